#include "actors/actor.h"

#include "game/game_tick.h"

namespace sightline {
namespace {

/// Restarts an actor that fell out of the level, and catches up with an edit during play, which may have moved or
/// resized the actor or put another at its index.
void syncWithSetup(const GameTick& tick, std::uint32_t index) {
    GameState& game = tick.game;
    ActorState& actor = game.actors[index];
    const ActorSettings& placed = tick.setup.actors[index];
    const bool fell = actor.feet.y() < tick.setup.killHeight && !actor.asleep && game.ride.boulder != index &&
                      game.carry.pickup != index;
    if (actor.removed && placed.removed) {
        return;
    }
    if (actor.removed != placed.removed || actor.kind() != placed.kind || actor.home != placed.feet || fell) {
        actor = startActor(placed, tick.settings);
        // An actor that was placed over empty space would otherwise fall for ever.
        actor.asleep = actor.asleep || fell;
        if (game.carry.pickup == index) {
            game.carry = {};
        }
        if (game.ride.boulder == index) {
            game.ride = {};
        }
    } else if (const ActorSize size = typeOf(placed.kind).size(tick.settings); actor.radius != size.radius) {
        actor.radius = size.radius;
        actor.height = size.height;
        actor.asleep = false;
    }
}

/// A body that rests against another actor cannot sleep, but it need not move until that actor or the player does.
bool restsOnStillActor(const GameTick& tick, const ActorState& actor) {
    const auto isNear = [&](const Capsule& body) {
        return flat(body.feet - actor.feet).norm() < body.radius + actor.radius + 0.1f;
    };
    if (!actor.grounded || !actor.onActor || !actor.velocity.isZero() || isNear(tick.body())) {
        return false;
    }
    bool rests = false;
    for (std::size_t index = 0; index < tick.world.actors().size(); ++index) {
        if (const ActorState& other = tick.game.actors[index];
            &other != &actor && other.solid && isNear(other.body())) {
            if (!other.velocity.isZero() ||
                (typeOf(other.kind()).followsRoute && !tick.setup.actors[index].route.empty())) {
                return false;
            }
            rests = true;
        }
    }
    return rests;
}

} // namespace

ActorState startActor(const ActorSettings& placed, const GameSettings& settings) {
    const ActorType& type = typeOf(placed.kind);
    const ActorSize size = type.size(settings);
    ActorState actor{{.feet = placed.feet, .yaw = placed.yaw}, size.radius, size.height};
    actor.home = placed.feet;
    if (placed.removed) {
        actor.solid = false;
        actor.asleep = actor.removed = true;
    } else {
        type.start(actor);
    }
    return actor;
}

void tickActors(const GameTick& tick) {
    GameState& game = tick.game;
    const std::size_t count = tick.world.actors().size();
    if (game.carry.pickup >= count) {
        game.carry = {};
    }
    if (game.ride.boulder >= count) {
        game.ride = {};
    }
    for (std::uint32_t index = 0; index < count; ++index) {
        syncWithSetup(tick, index);
        const ActorState& actor = game.actors[index];
        if (!actor.asleep && game.carry.pickup != index && game.ride.boulder != index &&
            !restsOnStillActor(tick, actor)) {
            typeOf(actor.kind()).tick(tick, index);
        }
    }
}

CharacterSettings ballSettings(const ActorState& actor, const CharacterSettings& character) {
    return {.radius = actor.radius,
            .height = actor.height,
            .gravity = character.gravity,
            .maxFallSpeed = character.maxFallSpeed,
            .stepHeight = 0.35f * actor.radius};
}

} // namespace sightline
