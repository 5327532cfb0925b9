#pragma once

#include "audit/suggest/look_table.h"

namespace sightline {

/// The mean distance must stay above this fraction of the designer's.
inline constexpr double minDistanceRatio = 0.505;

/// Some drafts, and how they did.
struct Attempt {
    Drafts drafts;
    std::optional<std::size_t> site{}; ///< The site that differs from the current attempt, if only one does.
    TrialResult result{};
    CameraFigures figures{};
    double cost = 0.0;
};

/// Weighs the time outside against departing from the designer's camera, more volumes, lost distance and discomfort.
/// Costs are counted in moments with the eye outside.
class AttemptCosts {
public:
    AttemptCosts(const SearchSpace& space, const Trials& trials);

    /// Returns these costs with another price for departing from the designer's camera, as in `costOf`. `outside` is
    /// the fraction of time that is left to gain, and one more volume or preset must gain `volumeFraction` of that.
    [[nodiscard]] AttemptCosts atPrice(double price, double outside, double volumeFraction) const;

    /// `worth` is the fraction of time outside that the designer's whole distance is worth.
    [[nodiscard]] AttemptCosts payingForDistance(double worth) const;

    /// With these, peaks near the comfort limit cost too.
    [[nodiscard]] AttemptCosts countingNearJolts() const;

    /// With these, the time outside must not rise, and only a smaller departure is worth trying for. One more volume or
    /// preset must take `departureGain` off the mean departure.
    [[nodiscard]] AttemptCosts holdingTimeOutside(double departureGain) const;

    [[nodiscard]] double price() const { return price_; }
    [[nodiscard]] bool paysForDistance() const { return distanceWorth_ > 0.0; }

    /// The attempt must have been replayed.
    [[nodiscard]] double costOfAttempt(const Attempt& attempt) const;

    /// Returns whether an attempt costs clearly less than the current one, and keeps enough distance.
    [[nodiscard]] bool improvesOn(const Attempt& attempt, const Attempt& current) const;

    /// Returns what a forecast should gain after all costs. `drafts` are the current ones with its change.
    [[nodiscard]] double netGainOf(const Forecast& forecast, const Drafts& drafts, const Attempt& current) const;

private:
    [[nodiscard]] double costOfMoments(const TrialResult& result, double price) const;
    [[nodiscard]] double costOfDistance(double distance) const;

    const SearchSpace* space_;
    const Trials* trials_;
    CameraFigures unchanged_;
    double price_ = 0.0;
    double outsideAtPrice_ = 0.0; ///< The fraction of time outside when the price was last set.
    double volumeCost_ = 0.0;     ///< What one more volume or preset must gain.
    double distanceWorth_ = 0.0;
    bool countsNearJolts_ = false;
    bool holdsTimeOutside_ = false;
};

} // namespace sightline
