#include "game/game.h"

#include "trace/gun_trace.h"

namespace sightline {
namespace {

CameraInput cameraInputOf(const CharacterState& character, const GameSetup& setup, const Vec2& look) {
    return {.player = character.feet,
            .ground = character.grounded ? std::optional(character.feet.y()) : std::nullopt,
            .look = look,
            .startYaw = setup.spawnYaw};
}

void spawnPlayer(GameState& game, const GameSetup& setup, const CollisionWorld& world) {
    game.character = placeCharacter(world, setup.settings.character, setup.spawn, setup.spawnYaw);
    game.rig = startRig(setup.settings.view, setup.volumes, cameraInputOf(game.character, setup, Vec2::Zero()), 0.0f,
                        game.rig.weights);
}

Shot fireGun(GameState& game, const GameSetup& setup, const CollisionWorld& world) {
    const GameSettings& settings = setup.settings;
    const Aim& aim = game.rig.camera.view.aim;
    Shot shot = traceShot(world, settings.trace, game.character.feet, aim);
    game.character.yaw = aim.yaw;
    game.reloadTicks = static_cast<int>(std::lround(settings.gun.interval * ticksPerSecond));
    if (shot.hit && isTarget(shot.hit) &&
        shot.hit->object.index < std::min(game.targets.size(), setup.targets.size())) {
        const std::size_t index = shot.hit->object.index;
        damageTarget(game.targets[index], setup.targets[index], settings.gun.damage);
    }
    return shot;
}

} // namespace

GameState startGame(const GameSetup& setup, const CollisionWorld& level) {
    GameState game;
    game.targets.resize(setup.targets.size());
    spawnPlayer(game, setup, WorldWithTargets(level, setup.targets));
    return game;
}

GameEvents tickGame(GameState& game, const GameSetup& setup, const CollisionWorld& level, const GameInput& input) {
    const WorldWithTargets world(level, setup.targets, game.targets);
    GameEvents events;
    for (TargetState& target : game.targets) {
        tickTarget(target);
    }

    tickCharacter(game.character, world, setup.settings.character, {input.move, input.jump && !game.jumpHeld});
    game.jumpHeld = input.jump;
    events.respawned = game.character.feet.y() < setup.killHeight;
    if (events.respawned) {
        spawnPlayer(game, setup, world);
    } else {
        tickRig(game.rig, setup.settings.view, setup.volumes, cameraInputOf(game.character, setup, input.look));
    }

    game.reloadTicks = std::max(game.reloadTicks - 1, 0);
    if (input.fire && game.reloadTicks == 0) {
        events.shot = fireGun(game, setup, world);
    }
    return events;
}

} // namespace sightline
