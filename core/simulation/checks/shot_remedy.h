#pragma once

#include "simulation/stage/stage.h"

namespace sightline {

/// A shot to fire again with other settings.
struct AimedShot {
    Vec3 feet;
    Aim aim;
    std::span<const ActorState> actors;
};

/// One change of a trace setting that makes a shot hit its target.
struct ShotRemedy {
    const Property* setting = nullptr; ///< One of the project's.
    float value = 0.0f;
    std::vector<std::string> changedPins{}; ///< The names of the pinned shots whose results it changes.

    /// Returns words such as "set trace.max_step to 0.6".
    [[nodiscard]] std::string action() const;
};

/// Returns the nearest target that the character sees straight ahead, unless the shot hits a target or is aimed on
/// purpose.
[[nodiscard]] std::optional<std::size_t> findMissedTarget(const Stage& stage, const AimedShot& shot);

/// Tries each trace setting alone. It returns the change that alters the fewest pinned shots, and among those the
/// smallest.
[[nodiscard]] std::optional<ShotRemedy> findShotRemedy(const Project& project, const Stage& stage,
                                                       const AimedShot& shot, std::size_t target);

/// Says how to hit a missed target, and which pinned shots that changes.
[[nodiscard]] std::string explainRemedy(const std::optional<ShotRemedy>& remedy);

} // namespace sightline
