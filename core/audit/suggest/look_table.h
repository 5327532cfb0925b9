#pragma once

#include "audit/suggest/drafts.h"
#include "audit/suggest/trials.h"

namespace sightline {

/// Returns what a camera costs at one moment: 1 if the eye is outside, plus its departure from the designer's at this
/// price.
[[nodiscard]] inline double costOf(const TrialMoment& moment, const CameraSample& sample, double price) {
    constexpr double untypicalWeight = 0.5;
    constexpr double outOfScopePrice = 0.5;
    const bool isOutside =
        sample.isOutside || (moment.wasOutside && !moment.isInScope); // Out of scope, nothing can be gained.
    return (moment.isTypical ? 1.0 : untypicalWeight) *
           ((isOutside ? 1.0 : 0.0) + (moment.isInScope ? price : std::max(price, outOfScopePrice)) * sample.departure);
}

/// What giving one site one look should change, if blends took no time.
struct Forecast {
    std::size_t site = 0;
    std::size_t look = 0;
    double gain = 0.0;
    double outsideGain = 0.0;    ///< The part of the gain that comes from less time outside.
    double distanceChange = 0.0; ///< Of the mean, in metres.
};

/// How each look does at each moment of the trials, when it is used everywhere.
class LookTable {
public:
    LookTable(const SearchSpace& space, const Trials& trials, SearchWork& work);

    /// Replays the looks that have been added to the space since the last call.
    void addNewLooks(const SearchSpace& space);

    /// Replays a look that is not in the space. The result is used again if that look is added later.
    const TrialResult& probe(const SearchSpace& space, const Look& look);

    [[nodiscard]] const std::vector<TrialResult>& byLook() const { return byLook_; }

    /// Returns a forecast for every site and look. `current` is the trials' result with these drafts.
    [[nodiscard]] std::vector<Forecast> forecast(const Drafts& drafts, const TrialResult& current, double price) const;

private:
    const Trials* trials_;
    SearchWork* work_;
    std::vector<TrialResult> byLook_;
    Overrides probed_;
    TrialResult probeResult_;
    std::vector<std::vector<std::uint32_t>> momentsOfSite_;
};

} // namespace sightline
