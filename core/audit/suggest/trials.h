#pragma once

#include "audit/suggest/search_work.h"
#include "audit/suggest/suggestion.h"

namespace sightline {

struct TrialTake {
    std::shared_ptr<const Take> take;
    /// Play from the spawn, or by the designer, is typical. Other tours only make sure that every place is visited.
    bool isTypical = true;
};

/// A moment of one of the takes.
struct TrialMoment {
    Vec3 feet;
    bool isTypical = true;
    std::uint32_t take = 0;
    bool isInScope = true; ///< Elsewhere the camera should stay as it is.
    bool wasOutside = false;
};

/// How the camera did at one moment.
struct CameraSample {
    float distance = 0.0f;
    float angle = 0.0f;     ///< Degrees down from the eye to the player's head.
    float departure = 0.0f; ///< See `departureOf`.
    bool isOutside = false;
};

struct TrialResult {
    std::vector<CameraSample> samples{}; ///< One for each moment.
    std::vector<Comfort> comfort{};      ///< One for each take.
};

/// Replays the same takes with one set of proposals after another, with the real runtime.
class Trials {
public:
    using Region = std::function<bool(const Vec3&)>;
    static constexpr std::size_t ticksPerMoment = 5;

    Trials(const Scenario& base, std::span<const TrialTake> takes, const Region& isInScope, SearchWork& work);

    [[nodiscard]] const std::vector<TrialMoment>& moments() const { return moments_; }
    [[nodiscard]] const TrialResult& unchanged() const { return unchanged_; }

    /// Both may be called from several threads at once. The second replays only the takes that enter `changed`, and
    /// takes the rest from `previous`.
    [[nodiscard]] TrialResult run(std::span<const Proposal> proposals) const;
    [[nodiscard]] TrialResult run(std::span<const Proposal> proposals, TrialResult previous, const Box3& changed) const;

    /// Sums the typical moments in scope, or all the moments within a shape.
    [[nodiscard]] CameraFigures figuresOf(const TrialResult& result, const VolumeShape* within = nullptr) const;

    /// Returns a cautious figure for the mean distance as a fraction of the unchanged one: what a few other takes would
    /// probably still reach. Cameras that differ much from place to place make it lower than the mean.
    [[nodiscard]] double cautiousDistanceRatio(const TrialResult& result) const;

    /// Sets each proposal's viewpoint to a moment within it at which the eye was outside and no longer is.
    void findViewpoints(std::span<Proposal> proposals) const;

private:
    struct Played {
        Run run;
        std::size_t firstMoment = 0;
    };

    std::shared_ptr<const Scenario> base_;
    std::vector<Played> played_;
    std::vector<TrialMoment> moments_;
    SearchWork* work_;
    TrialResult unchanged_;
};

} // namespace sightline
