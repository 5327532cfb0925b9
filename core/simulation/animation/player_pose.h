#pragma once

#include "level/animation/character_model.h"
#include "simulation/stage/player_frame.h"

namespace sightline {

struct PlayerPose {
    Pose joints;
    ByMotion<float> weights; ///< They add up to 1.
};

/// Returns the pose of the player's model at `tick`. `frames` are the player's, oldest first and ending at that tick.
/// The pose depends on nothing else, so scrubbing gives what playing gave. The feet's rhythm is counted from the last
/// time that they stopped, so the frames should reach back that far. Without frames, the player stands.
[[nodiscard]] PlayerPose posePlayer(const CharacterModel& model, const GameSettings& settings,
                                    std::span<const PlayerFrame> frames, int tick);

} // namespace sightline
