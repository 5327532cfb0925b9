#pragma once

#include "actors/actor_world.h"

namespace sightline {

struct TurtleSettings {
    float noticeRadius = 9.0f; ///< m within which it watches the player.
    float neckYaw = 70.0f;     ///< Degrees to either side.
    float neckPitch = 35.0f;   ///< Degrees up or down.
    float headSpeed = 120.0f;  ///< Degrees a second.
    float attackRadius = 2.5f; ///< m. 0 turns the attack off.
    float windUp = 1.1f;       ///< s of warning.
    float blastRadius = 3.2f;  ///< m. The blast reaches at least as far as the attack radius.
    float damage = 30.0f;
    float knockBack = 9.0f;   ///< m/s
    float cooldown = 3.0f;    ///< s
    float steamRadius = 2.0f; ///< m
    float steamHeight = 8.0f; ///< m from its feet.
    float steamSpeed = 8.0f;  ///< m/s upward.
    float steamOn = 3.0f;     ///< s of each cycle.
    float steamOff = 0.0f;    ///< s of each cycle. 0 is always on.
    float strollSpeed = 0.8f; ///< m/s

    /// With what one turtle has of its own.
    [[nodiscard]] TurtleSettings of(const ActorSettings& turtle) const {
        TurtleSettings own = *this;
        own.steamHeight = turtle.steamHeight.value_or(steamHeight);
        own.attackRadius = turtle.attackRadius.value_or(attackRadius);
        own.blastRadius = std::max(blastRadius, own.attackRadius);
        return own;
    }

    bool operator==(const TurtleSettings&) const = default;
};

/// Returns the phase that began on this tick. Cooling down begins with the explosion.
[[nodiscard]] std::optional<TurtlePhase> tickTurtle(ActorState& turtle, const ActorSettings& placed,
                                                    const TurtleSettings& settings, const ActorWorld& world,
                                                    const Capsule& player);

/// Whether a body's axis is within `radius` of the turtle's middle, with no wall between.
[[nodiscard]] bool turtleReaches(const ActorState& turtle, float radius, const ActorWorld& world, const Capsule& body);

/// The vertical speed that its steam gives a body in the air. Nothing outside the steam, or behind a floor or wall.
[[nodiscard]] std::optional<float> steamSpeedAt(const ActorState& turtle, const TurtleSettings& settings,
                                                const ActorWorld& world, const Capsule& body);

} // namespace sightline
