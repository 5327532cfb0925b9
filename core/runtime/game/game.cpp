#include "game/game.h"

#include "game/game_tick.h"
#include "math/tick.h"
#include "trace/gun_trace.h"

namespace sightline {
namespace {

void useGun(const GameTick& tick) {
    GameState& game = tick.game;
    constexpr float rounding = 1e-3f;
    game.reloadTicks = game.reloadTicks > rounding ? game.reloadTicks - 1.0f : 0.0f;
    game.hasThrown = game.hasThrown && tick.input.fire;
    if (!tick.input.fire || game.reloadTicks > rounding || game.hasThrown || game.carry.pickup) {
        return;
    }
    const Aim aim = tick.aim();
    const Shot& shot = tick.events.shot.emplace(traceShot(tick.world, tick.settings.trace, game.character.feet, aim));
    tick.report(EventKind::Fire);
    if (game.state() <= PlayerState::Air) {
        game.character.yaw = wrapDegrees(aim.yaw);
    }
    game.reloadTicks += std::max(tick.settings.gun.interval * ticksPerSecond, 1.0f);
    if (isTarget(shot.hit)) {
        hitTarget(tick, shot.hit->object.index, tick.settings.gun.damage);
    }
}

void respawn(const GameTick& tick) {
    GameState& game = tick.game;
    for (const auto& [kind, actor] :
         {std::pair(EventKind::Drop, game.carry.pickup), {EventKind::Dismount, game.ride.boulder}}) {
        if (actor) {
            game.actors[*actor] = startActor(tick.setup.actors[*actor], tick.settings);
            tick.report(kind, actor);
        }
    }
    static_cast<Player&>(game) = {
        placeCharacter(tick.world, tick.settings.character, tick.setup.spawn, tick.setup.spawnYaw)};
    tick.events.respawned = true;
    tick.report(EventKind::Respawn);
}

} // namespace

PlayerState Player::state() const {
    if (ride.boulder || dash.isActive()) {
        return ride.boulder ? PlayerState::Ride : PlayerState::Dash;
    }
    return character.grounded ? PlayerState::Ground : glide.active ? PlayerState::Glide : PlayerState::Air;
}

void syncActors(std::vector<ActorState>& actors, const GameSetup& setup) {
    actors.resize(std::min(actors.size(), setup.actors.size()));
    while (actors.size() < setup.actors.size()) {
        actors.push_back(startActor(setup.actors[actors.size()], setup.settings));
    }
}

GameState startGame(const GameSetup& setup, const CollisionWorld& level, const std::optional<GameStart>& start) {
    const GameStart from = start.value_or(GameStart{setup.spawn, setup.spawnYaw});
    GameState game;
    syncActors(game.actors, setup);
    game.character = placeCharacter(ActorWorld(level, game.actors), setup.settings.character, from.feet, from.yaw);
    game.character.velocity = from.velocity;
    if (from.velocity.y() != 0.0f) {
        game.character.feet = from.feet;
        game.character.grounded = false;
    }
    return game;
}

GameEvents tickGame(GameState& game, const GameSetup& setup, const CollisionWorld& level, const GameInput& input) {
    return tickGame(game, setup, setup.settings, level, input);
}

GameEvents tickGame(GameState& game, const GameSetup& setup, const GameSettings& settings, const CollisionWorld& level,
                    const GameInput& input) {
    GameEvents events;
    const GameTick tick{game, setup, level, input, events, settings};
    const CharacterSettings& character = settings.character;
    game.damage = std::max(game.damage - character.recovery * tickSeconds, 0.0f);
    tickActors(tick);
    const float fallSpeed = std::max(-game.character.velocity.y(), 0.0f);
    const auto earlier = static_cast<std::ptrdiff_t>(events.list.size());
    const bool wasDashing = game.dash.isActive();
    movePlayer(tick);
    const auto moveCaused = [&](EventKind kind) {
        return std::ranges::count(events.list.begin() + earlier, events.list.end(), kind, &GameEvent::kind) > 0;
    };
    constexpr float hardDrop = 2.5f; // m
    events.landedHard = moveCaused(EventKind::Land) && fallSpeed * fallSpeed > 2.0f * character.gravity * hardDrop;
    events.dashHit = moveCaused(EventKind::Hit) && (wasDashing || moveCaused(EventKind::Dash));
    events.pressedLock = input.lock && !game.lastInput.lock;
    events.pressedSwitch = input.switchTarget && !game.lastInput.switchTarget;
    if (game.character.feet.y() < setup.killHeight || game.damage >= character.health) {
        respawn(tick);
    }
    useGun(tick);
    game.lastInput = input;
    return events;
}

void shiftGame(Player& player, std::span<ActorState> actors, const Vec3& offset) {
    const auto shiftBody = [&](BodyState& body) {
        body.feet += offset;
        body.contactHeight += offset.y();
    };
    shiftBody(player.character);
    for (ActorState& actor : actors) {
        shiftBody(actor);
        actor.home += offset;
        if (auto* turtle = actor.as<TurtleState>()) {
            turtle->floor += offset.y();
        }
    }
}

DashIntent dashIntentOf(const CharacterState& character, const GameSettings& settings, const GameInput& input) {
    const Aim aim = input.aim.value_or(Aim{character.yaw});
    const bool deliberate =
        input.aim && (aim.pitch < std::min(settings.trace.minPitch, 0.0f) || aim.pitch > settings.trace.maxPitch);
    const bool moves = flat(input.move).norm() > 0.1f;
    const float yaw = moves ? yawOf(input.move) : aim.yaw;
    // The aim's pitch does not apply to a dash to the side or back.
    const bool tilts = deliberate && std::abs(wrapDegrees(yaw - aim.yaw)) < 45.0f;
    return {character.feet + up(settings.character.height / 2.0f),
            directionOf(yaw, tilts ? std::clamp(aim.pitch, -89.0f, 89.0f) : 0.0f)};
}

bool sameGameplay(const GameSetup& a, const GameSetup& b) {
    GameSettings settings = a.settings;
    settings.view = b.settings.view;
    return settings == b.settings && a.spawn == b.spawn && a.spawnYaw == b.spawnYaw && a.killHeight == b.killHeight &&
           a.actors == b.actors && a.actorNames == b.actorNames && a.framedActors == b.framedActors;
}

} // namespace sightline
