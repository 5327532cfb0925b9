#include "actors/pickup.h"
#include "actors/target.h"
#include "game/game_tick.h"

namespace sightline {
namespace {

void explode(const GameTick& tick, std::uint32_t index, const TurtleSettings& settings) {
    GameState& game = tick.game;
    const ActorState& turtle = game.actors[index];
    tick.report(EventKind::Explode, index);
    for (std::uint32_t other = 0; other < tick.world.actors().size(); ++other) {
        if (game.actors[other].isStandingTarget() &&
            turtleReaches(turtle, settings.blastRadius, tick.world, game.actors[other].body())) {
            tick.hit(other, settings.damage);
        }
    }
    if (!turtleReaches(turtle, settings.blastRadius, tick.world, tick.body())) {
        return;
    }
    tick.report(EventKind::Hurt, index);
    game.damage += settings.damage;
    if (settings.knockBack <= 0.0f) {
        return;
    }
    if (game.ride.boulder) {
        tick.report(EventKind::Dismount, game.ride.boulder);
        game.ride = {.left = game.ride.boulder};
    }
    game.dash.ticksLeft = 0;
    constexpr float helplessSeconds = 0.4f;
    launchCharacter(game.character,
                    (forwardOf(yawOf(game.character.feet - turtle.feet)) * 0.8f + up(0.6f)) * settings.knockBack,
                    helplessSeconds);
}

/// An edit during play may have moved the actor, resized it, or put another in its place in the list.
void followEdit(const GameTick& tick, std::uint32_t index) {
    ActorState& actor = tick.game.actors[index];
    const ActorSettings& placed = tick.setup.actors[index];
    const float radius = tick.settings.boulder.radius;
    const bool fell = actor.feet.y() < tick.setup.killHeight && !actor.asleep && tick.game.ride.boulder != index &&
                      tick.game.carry.pickup != index;
    if (actor.kind != placed.kind || actor.home != placed.feet || fell) {
        actor = startActor(placed, radius);
        // One that was placed over nothing would fall for ever.
        actor.asleep = fell;
        tick.game.carry = tick.game.carry.pickup == index ? CarryState() : tick.game.carry;
        tick.game.ride = tick.game.ride.boulder == index ? RideState() : tick.game.ride;
    } else if (actor.kind == ActorKind::Boulder && actor.radius != radius) {
        actor.radius = radius;
        actor.height = 2.0f * radius;
        actor.asleep = false;
    }
}

/// A body that leans on an actor cannot sleep, but it need not move until that actor or the player does.
bool leansOnWhatIsStill(const GameTick& tick, const ActorState& actor) {
    const auto isNear = [&](const Capsule& body) {
        return flat(body.feet - actor.feet).norm() < body.radius + actor.radius + 0.1f;
    };
    if (!actor.grounded || !actor.onActor || !actor.velocity.isZero() || isNear(tick.body())) {
        return false;
    }
    bool leans = false;
    for (std::size_t index = 0; index < tick.world.actors().size(); ++index) {
        if (const ActorState& other = tick.game.actors[index];
            &other != &actor && other.isSolid() && isNear(other.body())) {
            if (!other.velocity.isZero() ||
                (other.kind == ActorKind::Turtle && !tick.setup.actors[index].route.empty())) {
                return false;
            }
            leans = true;
        }
    }
    return leans;
}

void tickOneTurtle(const GameTick& tick, std::uint32_t index) {
    const ActorSettings& placed = tick.setup.actors[index];
    const TurtleSettings settings = tick.settings.turtle.of(placed);
    ActorState& turtle = tick.game.actors[index];
    turtle.yaw = placed.route.empty() ? placed.yaw : turtle.yaw;
    const auto began = tickTurtle(turtle, placed, settings, tick.world, tick.body());
    if (began == TurtlePhase::WindingUp) {
        tick.report(EventKind::WindUp, index);
    } else if (began == TurtlePhase::CoolingDown) {
        explode(tick, index, settings);
    }
}

} // namespace

void GameTick::hit(std::uint32_t target, float damage) const {
    damageTarget(game.actors[target].target, setup.actors[target].health, damage);
    report(EventKind::Hit, target);
}

void tickActors(const GameTick& tick) {
    GameState& game = tick.game;
    const std::size_t count = tick.world.actors().size();
    game.carry = game.carry.pickup >= count ? CarryState() : game.carry;
    game.ride = game.ride.boulder >= count ? RideState() : game.ride;

    for (std::uint32_t index = 0; index < count; ++index) {
        followEdit(tick, index);
        ActorState& actor = game.actors[index];
        if (actor.asleep || game.carry.pickup == index || game.ride.boulder == index ||
            leansOnWhatIsStill(tick, actor)) {
            continue;
        }
        switch (actor.kind) {
        case ActorKind::Target:
            actor.yaw = tick.setup.actors[index].yaw;
            tickTarget(actor.target);
            break;
        case ActorKind::Pickup:
            if (const auto struck = tickPickup(actor, tick.world, tick.settings.character); struck && *struck < count) {
                tick.hit(*struck, tick.settings.carry.damage);
            }
            break;
        case ActorKind::Boulder: {
            // The rider who has just left it still touches its top.
            const ActorWorld around = tick.world.without(index);
            tickBoulder(actor, game.ride.left == index ? around : around.withPlayer(tick.body()), tick.settings.boulder,
                        tick.settings.character, std::nullopt);
            break;
        }
        case ActorKind::Turtle:
            tickOneTurtle(tick, index);
            break;
        }
    }
}

} // namespace sightline
