#pragma once

#include "actors/actor.h"

namespace sightline {

struct BoulderSettings {
    float radius = 0.8f;       ///< m
    float speed = 11.0f;       ///< m/s that steering reaches. A slope can double it.
    float acceleration = 9.0f; ///< m/s². It also decides how steep a slope can be climbed.
    float friction = 0.8f;     ///< m/s² with a rider.
    float idleFriction = 3.5f; ///< m/s² without one. Low values let a boulder roll off where it was placed.
    float mountTime = 0.7f;    ///< s. Much less is a snap.
    float leaveTime = 0.2f;    ///< s over which the rider pushes off.

    bool operator==(const BoulderSettings&) const = default;
};

/// One tick. With `steering` it has a rider, and needs room for both. `world` must not hold the boulder itself.
void tickBoulder(ActorState& boulder, const CollisionWorld& world, const BoulderSettings& settings,
                 const CharacterSettings& character, const std::optional<Vec3>& steering);

} // namespace sightline
