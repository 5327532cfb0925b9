#pragma once

#include "viewport/picture/picture.h"

namespace sightline {

/// Returns the mesh instances of the player, then their wings, then the actors at their placed positions.
[[nodiscard]] std::vector<MeshInstance> actorInstances(const Stage& stage, const Vec3& player, float playerYaw);

/// Returns the same instances for a running game. `player` may be interpolated between ticks, and whatever the player
/// carries or rides moves with it. `frames` end at `tick`, and pose the stage's model: see `posePlayer`.
[[nodiscard]] std::vector<MeshInstance> actorInstances(const Stage& stage, const Vec3& player, float playerYaw,
                                                       const GameState& game, int tick,
                                                       std::span<const PlayerFrame> frames = {});

/// Returns a teammate's mesh instances at a tick, which are paler than the player's.
[[nodiscard]] std::vector<MeshInstance> teammateInstances(const Stage& stage, const Teammate& teammate, int tick);

} // namespace sightline
