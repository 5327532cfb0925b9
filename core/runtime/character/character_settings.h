#pragma once

#include "collision/collision_world.h"

namespace sightline {

struct CharacterSettings {
    float radius = 0.35f;          ///< m
    float height = 1.8f;           ///< m
    float runSpeed = 6.0f;         ///< m/s at full input.
    float acceleration = 45.0f;    ///< m/s² on the ground, for starting and stopping.
    float airAcceleration = 15.0f; ///< m/s². 0 commits the player to a jump.
    float jumpHeight = 1.2f;       ///< m
    float gravity = 22.0f;         ///< m/s². Earth's feels floaty.
    float maxFallSpeed = 40.0f;    ///< m/s
    float stepHeight = 0.4f;       ///< m
    float maxSlope = 45.0f;        ///< Degrees.
    float turnSpeed = 900.0f;      ///< Degrees a second.
    float coyoteTime = 0.12f;      ///< s after an edge in which a jump still works.
    float jumpBuffer = 0.12f;      ///< s before landing in which a press still counts.
    float reach = 1.5f;            ///< m from the body to a pickup or a boulder.
    float health = 100.0f;
    float recovery = 4.0f; ///< Health a second.

    [[nodiscard]] Capsule bodyAt(const Vec3& feet) const { return {feet, radius, height}; }

    bool operator==(const CharacterSettings&) const = default;
};

} // namespace sightline
