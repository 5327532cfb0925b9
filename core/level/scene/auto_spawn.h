#pragma once

#include "character/character_settings.h"
#include "level/scene/collision_scene.h"

namespace sightline {

/// Finds a spawn point on a large, flat, connected floor near the level's detail, with room to move and a view along
/// `yaw`. Returns `std::nullopt` if the character cannot stand anywhere.
[[nodiscard]] std::optional<Vec3> findSpawn(const CollisionScene& scene, const CharacterSettings& character, float yaw);

/// Returns the floor under a level's own spawn marker, or `std::nullopt` if the character cannot stand there.
[[nodiscard]] std::optional<Vec3> spawnAtMarker(const CollisionScene& scene, const CharacterSettings& character,
                                                const Vec3& marker);

} // namespace sightline
