#pragma once

#include "simulation/stage/stage.h"

namespace sightline {

/// Returns the fraction of the player's capsule above the knee that is visible through the cutout. It casts a grid of
/// rays, `across` wide and twice that high. Holes in textures count as solid.
[[nodiscard]] float playerVisibility(const Stage& stage, const CutoutFrame& frame, int across = 12);

/// Returns the player's surroundings: the points of a grid, `surroundingsHeight` above the floor, that the character
/// can see within `radius`.
[[nodiscard]] std::vector<Vec3> findSurroundings(const Stage& stage, const Vec3& feet, float radius, float spacing);

/// Returns the visible fraction of those points that lie in a 16:9 picture, or 1 if none does.
[[nodiscard]] float pointsVisibility(const Stage& stage, const CutoutFrame& frame, const CameraPose& pose,
                                     std::span<const Vec3> points);

} // namespace sightline
