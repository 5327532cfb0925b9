#pragma once

#include "character/capsule_mover.h"

namespace sightline {

/// A capsule under gravity: the character, a boulder or a pickup.
struct BodyState {
    Vec3 feet = Vec3::Zero();
    Vec3 velocity = Vec3::Zero(); ///< Level while it is on the ground.
    float yaw = 0.0f;
    bool grounded = false;
    bool onActor = false;       ///< What it stands on may move away.
    float contactHeight = 0.0f; ///< Of what it last stood on. Steps are measured from here.
    Vec3 groundNormal = Vec3::UnitY();
};

void standOn(BodyState& body, const std::optional<Footing>& footing);

/// Out of any surface, and down on the ground if that is within a step.
void settleBody(BodyState& body, const CapsuleMover& mover);

/// One tick at its velocity, along the ground or through the air.
void moveBody(BodyState& body, const CapsuleMover& mover, float gravity);

} // namespace sightline
