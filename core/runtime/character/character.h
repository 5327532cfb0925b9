#pragma once

#include "character/body.h"
#include "character/character_settings.h"

namespace sightline {

struct CharacterInput {
    Vec3 move = Vec3::Zero(); ///< Level, in world space. Its length, up to 1, scales the run speed.
    bool jump = false;        ///< Pressed on this tick.
    bool isCarried = false;   ///< Wings or steam have set its vertical speed, so gravity is left out.
};

struct CharacterState : BodyState {
    float coyoteLeft = 0.0f; ///< s in which a jump still works, after an edge.
    float jumpWish = 0.0f;   ///< s for which a press waits for the ground.
    float coasting = 0.0f;   ///< s for which it cannot steer in the air.
};

/// A character at rest, out of any surface and down on the ground if that is within a step.
[[nodiscard]] CharacterState placeCharacter(const CollisionWorld& world, const CharacterSettings& settings,
                                            const Vec3& feet, float yaw);

/// Returns whether it jumped.
bool tickCharacter(CharacterState& character, const CollisionWorld& world, const CharacterSettings& settings,
                   const CharacterInput& input);

/// Throws it into the air, where it cannot steer for `seconds`.
void launchCharacter(CharacterState& character, const Vec3& velocity, float seconds);

} // namespace sightline
