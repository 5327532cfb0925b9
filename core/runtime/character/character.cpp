#include "character/character.h"

#include "character/capsule_mover.h"
#include "math/tick.h"

namespace sightline {
namespace {

Vec3 limited(const Vec3& vector, float length) {
    return vector.norm() > length ? Vec3(vector.normalized() * length) : vector;
}

void standOn(CharacterState& character, const std::optional<Footing>& footing) {
    character.grounded = footing.has_value();
    if (footing) {
        character.feet = footing->feet;
        character.contactHeight = footing->height;
        character.velocity.y() = 0.0f;
    }
}

void steer(CharacterState& character, const CharacterSettings& settings, const Vec3& move) {
    const Vec3 wanted = limited(flat(move), 1.0f) * settings.runSpeed;
    const float acceleration = character.grounded ? settings.acceleration : settings.airAcceleration;
    character.velocity += limited(wanted - flat(character.velocity), acceleration * tickSeconds);

    if (wanted.squaredNorm() > 1e-6f) {
        constexpr float turnPerTick = 900.0f * tickSeconds;
        const float turn = std::clamp(wrapDegrees(yawOf(wanted) - character.yaw), -turnPerTick, turnPerTick);
        character.yaw = wrapDegrees(character.yaw + turn);
    }
}

void moveOnGround(CharacterState& character, const CapsuleMover& mover, const CharacterSettings& settings) {
    const Slide slide = mover.walk({character.feet, character.contactHeight}, character.velocity);
    character.feet = slide.feet;
    character.velocity = slide.velocity;
    const float downhill = slide.velocity.norm() * tickSeconds * std::tan(radians(settings.maxSlope));
    standOn(character, mover.findFooting(slide.feet, std::max(settings.stepHeight, downhill) + 1e-2f));
}

void moveInAir(CharacterState& character, const CapsuleMover& mover, const CharacterSettings& settings) {
    // Half of gravity on each side of the move makes the arc exact, so the jump is as high as its setting.
    const auto fall = [&] {
        character.velocity.y() =
            std::max(character.velocity.y() - settings.gravity * tickSeconds / 2.0f, -settings.maxFallSpeed);
    };
    fall();
    const Vec3 before = character.velocity;
    const Slide slide = mover.fly(character.feet, before);
    character.feet = slide.feet;
    character.velocity = slide.velocity;
    fall();
    if (slide.velocity != before && (before.y() <= 0.0f || slide.velocity.y() > before.y())) {
        standOn(character, mover.findFooting(slide.feet, 0.05f));
        if (character.grounded && !slide.blocked) {
            character.velocity = flat(before); // Landing on a slope must not shove the player down it.
        }
    }
}

} // namespace

CharacterState placeCharacter(const CollisionWorld& world, const CharacterSettings& settings, const Vec3& feet,
                              float yaw) {
    const CapsuleMover mover(world, settings);
    CharacterState character{.feet = mover.freed(feet), .yaw = wrapDegrees(yaw)};
    standOn(character, mover.findFooting(character.feet, settings.stepHeight + 1e-2f));
    return character;
}

void tickCharacter(CharacterState& character, const CollisionWorld& world, const CharacterSettings& settings,
                   const CharacterInput& input) {
    const CapsuleMover mover(world, settings);
    character.feet = mover.freed(character.feet);
    steer(character, settings, input.move);
    if (input.jump && character.grounded) {
        character.velocity.y() = std::sqrt(2.0f * settings.gravity * settings.jumpHeight);
        character.grounded = false;
    }
    if (character.grounded) {
        moveOnGround(character, mover, settings);
    } else {
        moveInAir(character, mover, settings);
    }
}

} // namespace sightline
