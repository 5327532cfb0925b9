#pragma once

#include "simulation/stage/player_frame.h"

#include <memory>

namespace sightline {

/// A take that plays beside the player. It is a ghost: it has its own copy of the actors, and never changes the game.
struct Teammate {
    std::string name;
    std::shared_ptr<const Take> take;
    std::shared_ptr<const std::vector<PlayerFrame>> frames;

    /// After the end of its take, it stands still.
    [[nodiscard]] PlayerFrame at(int tick) const {
        PlayerFrame frame = (*frames)[std::min(static_cast<std::size_t>(tick), frames->size() - 1)];
        frame.respawned = frame.respawned && tick < std::ssize(*frames);
        return frame;
    }
};

/// Simulates the first ten minutes of a take at most, because every edit to the level does this again.
[[nodiscard]] std::vector<PlayerFrame> playAsTeammate(const Take& take, const GameSetup& setup,
                                                      const CollisionWorld& level);

} // namespace sightline
