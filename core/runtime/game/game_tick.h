#pragma once

#include "game/game.h"

namespace sightline {

/// The context that the parts of one tick share.
struct GameTick {
    GameState& game;
    const GameSetup& setup;
    const CollisionWorld& level;
    const GameInput& input;
    GameEvents& events;
    const GameSettings& settings;
    ActorWorld world{level, std::span(game.actors).first(std::min(game.actors.size(), setup.actors.size()))};

    [[nodiscard]] bool pressed(bool GameInput::*button) const { return input.*button && !(game.lastInput.*button); }
    [[nodiscard]] Capsule body() const { return settings.character.bodyAt(game.character.feet); }
    [[nodiscard]] Aim aim() const { return input.aim.value_or(Aim{game.character.yaw}); }
    void report(EventKind kind, std::optional<std::uint32_t> actor = {}) const { events.list.push({kind, actor}); }
};

/// Runs the player's current move, and the transitions between moves.
void movePlayer(const GameTick& tick);

} // namespace sightline
