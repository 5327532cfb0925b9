#pragma once

#include "character/character_settings.h"

namespace sightline {

struct CharacterInput {
    Vec3 move = Vec3::Zero(); ///< Level, in world space. Its length, up to 1, scales the run speed.
    bool jump = false;        ///< Pressed on this tick.
};

struct CharacterState {
    Vec3 feet = Vec3::Zero();
    Vec3 velocity = Vec3::Zero();
    float yaw = 0.0f;
    bool grounded = false;
    float contactHeight = 0.0f; ///< Of what it last stood on. Steps are measured from here.
};

/// A character at rest, out of any surface and down on the ground if that is within a step.
[[nodiscard]] CharacterState placeCharacter(const CollisionWorld& world, const CharacterSettings& settings,
                                            const Vec3& feet, float yaw);

void tickCharacter(CharacterState& character, const CollisionWorld& world, const CharacterSettings& settings,
                   const CharacterInput& input);

} // namespace sightline
