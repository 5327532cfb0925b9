#pragma once

#include "audit/floor_map.h"
#include "simulation/replay/run.h"

namespace sightline {

inline constexpr std::size_t maxFloorCells = 1'000'000;

/// Returns whether a point lies in the audited region of the level.
[[nodiscard]] bool isInRegion(const Scenario& scenario, const Vec3& point);

/// Estimates the area in m² of all walkable surfaces with headroom, reachable or not, from a coarse grid of rays.
[[nodiscard]] float estimateFloorArea(const Scenario& scenario);

/// Flood-fills the level from the spawn and the audit's start points, using the real character controller to walk, jump
/// and fall. It ignores actors, and runs in the caller's TBB arena. If cancelled, it returns `failAsCancelled()`.
[[nodiscard]] Result<FloorMap> findFloor(const Scenario& scenario, const Progress& progress = {});

/// Finds the floor that can be reached from the spawn within `radius`, whatever the project's audit settings are.
[[nodiscard]] Result<FloorMap> findFloorNearSpawn(Scenario scenario, float radius, const Progress& progress = {});

/// Walks toward `goal` in steps of about the capsule's radius, until it arrives, is blocked or leaves the ground. That
/// is cheaper than simulating every tick, and meets the same stairs and slopes.
[[nodiscard]] CharacterState walkToward(const CollisionWorld& world, const CharacterSettings& settings,
                                        CharacterState character, const Vec3& goal);

/// Returns whether `findFloor` would give the same result for both scenarios.
[[nodiscard]] bool haveSameFloor(const Scenario& a, const Scenario& b);

} // namespace sightline
