#include "game/game.h"

#include "trace/gun_trace.h"

namespace sightline {
namespace {

void fireGun(GameState& game, const GameSetup& setup, const CollisionWorld& world, const Aim& aim, GameEvents& events) {
    const GameSettings& settings = setup.settings;
    const Shot& shot = events.shot.emplace(traceShot(world, settings.trace, game.character.feet, aim));
    events.list.push({EventKind::Fire});
    game.character.yaw = wrapDegrees(aim.yaw);
    game.reloadTicks = static_cast<int>(std::lround(settings.gun.interval * ticksPerSecond));
    if (shot.hit && isTarget(shot.hit) &&
        shot.hit->object.index < std::min(game.targets.size(), setup.targets.size())) {
        const std::uint32_t index = shot.hit->object.index;
        damageTarget(game.targets[index], setup.targets[index], settings.gun.damage);
        events.list.push({EventKind::Hit, index});
    }
}

} // namespace

GameState startGame(const GameSetup& setup, const CollisionWorld& level, const std::optional<GameStart>& start) {
    const GameStart from = start.value_or(GameStart{setup.spawn, setup.spawnYaw});
    GameState game;
    game.targets.resize(setup.targets.size());
    game.character =
        placeCharacter(WorldWithTargets(level, setup.targets), setup.settings.character, from.feet, from.yaw);
    game.character.velocity = from.velocity;
    if (from.velocity.y() != 0.0f) {
        game.character.feet = from.feet;
        game.character.grounded = false;
    }
    return game;
}

GameEvents tickGame(GameState& game, const GameSetup& setup, const CollisionWorld& level, const GameInput& input) {
    const WorldWithTargets world(level, setup.targets, game.targets);
    GameEvents events;
    for (TargetState& target : game.targets) {
        tickTarget(target);
    }

    const bool wasGrounded = game.character.grounded;
    const bool jumps = input.jump && !game.jumpHeld;
    tickCharacter(game.character, world, setup.settings.character, {input.move, jumps});
    game.jumpHeld = input.jump;
    if (wasGrounded ? jumps : game.character.grounded) {
        events.list.push({wasGrounded ? EventKind::Jump : EventKind::Land});
    }
    events.respawned = game.character.feet.y() < setup.killHeight;
    if (events.respawned) {
        game.character = placeCharacter(world, setup.settings.character, setup.spawn, setup.spawnYaw);
        events.list.push({EventKind::Respawn});
    }

    game.reloadTicks = std::max(game.reloadTicks - 1, 0);
    if (input.fire && game.reloadTicks == 0) {
        fireGun(game, setup, world, input.aim.value_or(Aim{game.character.yaw}), events);
    }
    return events;
}

bool playTheSame(const GameSetup& a, const GameSetup& b) {
    GameSettings settings = a.settings;
    settings.view = b.settings.view;
    return settings == b.settings && a.spawn == b.spawn && a.spawnYaw == b.spawnYaw && a.killHeight == b.killHeight &&
           a.targets == b.targets;
}

} // namespace sightline
