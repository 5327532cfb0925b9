#pragma once

#include "collision/collision_world.h"

namespace sightline {

/// The height that the player last stood on. It holds through a jump and follows a fall or a flight.
struct PlayerFloor {
    float height = 0.0f;
    bool following = false;
};

[[nodiscard]] PlayerFloor trackFloor(PlayerFloor floor, float feet, std::optional<float> ground, float jumpHeight);

/// The height of the ground that the feet stand on, for a host that does not know. Nothing while in the air.
[[nodiscard]] std::optional<float> groundUnder(const CollisionWorld& world, const Vec3& feet);

} // namespace sightline
