#include "actors/actor.h"

namespace sightline {

ActorState startActor(const ActorSettings& settings, float boulderRadius) {
    ActorState actor{{.feet = settings.feet, .yaw = settings.yaw}};
    actor.kind = settings.kind;
    actor.home = settings.feet;
    actor.turtle.floor = settings.feet.y();
    if (settings.kind != ActorKind::Target) {
        constexpr float pickupRadius = 0.22f;
        constexpr float turtleRadius = 0.6f;
        actor.radius = settings.kind == ActorKind::Boulder  ? boulderRadius
                       : settings.kind == ActorKind::Pickup ? pickupRadius
                                                            : turtleRadius;
        actor.height = 2.0f * actor.radius;
    }
    return actor;
}

CharacterSettings ballOf(const ActorState& actor, const CharacterSettings& character) {
    return {.radius = actor.radius,
            .height = actor.height,
            .gravity = character.gravity,
            .maxFallSpeed = character.maxFallSpeed,
            .stepHeight = 0.35f * actor.radius};
}

} // namespace sightline
