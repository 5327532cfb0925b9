#pragma once

#include "project/takes/take.h"

namespace sightline {

/// What the camera and the effects need to know about one tick of the game.
struct PlayerFrame {
    Vec3 feet = Vec3::Zero();
    float yaw = 0.0f;
    PlayerState state = PlayerState::Ground;
    bool respawned = false;
    bool onFloor = true; ///< The player is standing or riding.
    GlideEffects glide{};

    bool operator==(const PlayerFrame&) const = default;
};

[[nodiscard]] inline PlayerFrame playerFrame(const GameState& game, bool respawned = false) {
    return {game.character.feet,
            game.character.yaw,
            game.state(),
            respawned,
            game.character.grounded || game.ride.boulder.has_value(),
            game.glide.effects};
}

/// Fills in what a take's start leaves to the spawn.
[[nodiscard]] inline GameStart gameStartOf(const TakeStart& start, const GameSetup& setup) {
    return {start.position.value_or(setup.spawn), start.facing.value_or(start.yaw.value_or(setup.spawnYaw)),
            start.velocity};
}

} // namespace sightline
