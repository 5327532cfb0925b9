#pragma once

#include "audit/cell_batch.h"

namespace sightline {

/// A shot that stops short of an imaginary target, which the player can see straight ahead on reachable floor.
struct ShotMiss {
    Vec3 target; ///< Its feet.
    Hit stop;
};

/// Returns, for each cell, the nearest target that a real shot stops short of.
[[nodiscard]] std::vector<std::optional<ShotMiss>> findShotMisses(const CellBatch& batch, RayQueue& rays,
                                                                  Box3& queryBounds, std::size_t heading);

} // namespace sightline
