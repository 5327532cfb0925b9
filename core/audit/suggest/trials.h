#pragma once

#include "audit/floor_map.h"
#include "audit/suggest/search_work.h"
#include "audit/suggest/suggestion.h"

namespace sightline {

struct TrialTake {
    std::shared_ptr<const Take> take;
    /// Play from the spawn, or by the designer, is typical. Other tours only make sure that every place is visited.
    bool isTypical = true;
};

struct TrialResult {
    CameraFigures typical{};
    std::vector<CameraFigures> byPlace{}; ///< The last is for the floor that is in no place.
    Comfort comfort{};                    ///< The worst peaks, and the sums of the rest.

    /// Returns the time outside, plus the departure from the designer's camera at this price.
    [[nodiscard]] double cost(double price) const;
};

/// Replays the same takes with one set of proposals after another, with the real runtime.
class Trials {
public:
    /// `placeOfCell` gives each floor cell's place, or `places` if it has none.
    Trials(const Scenario& base, std::span<const TrialTake> takes, const FloorMap& floor,
           std::span<const std::size_t> placeOfCell, std::size_t places, SearchWork& work);

    [[nodiscard]] const TrialResult& unchanged() const { return unchanged_; }
    /// It may be called from several threads at once.
    [[nodiscard]] TrialResult run(std::span<const Proposal> proposals) const;

    /// Sets each proposal's viewpoint to a moment within it at which the eye was outside and no longer is.
    void findViewpoints(std::span<Proposal> proposals) const;

private:
    struct Played {
        Run run;
        bool isTypical = true;
        std::vector<std::uint32_t> placeOfSample{};
    };

    [[nodiscard]] TrialResult measure(const Played& played, const Run& run) const;

    std::shared_ptr<const Scenario> base_;
    std::vector<Played> played_;
    std::size_t places_;
    SearchWork* work_;
    TrialResult unchanged_;
};

} // namespace sightline
