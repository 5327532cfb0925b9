#pragma once

#include "simulation/replay/run.h"
#include "viewport/picture/picture.h"

/// These return what a player would see, with no overlay. The editor, `render` and videos all start from them.
namespace sightline {

/// Returns the picture of a player who stands where the rig has them, among the actors as they are placed.
[[nodiscard]] Picture standInPicture(const Stage& stage, const CameraRig& rig);

/// `view` and `yaw` may be interpolated between ticks. The last of `frames` is the player at the state's tick.
[[nodiscard]] Picture playedPicture(const Stage& stage, const SimulationState& state, const CameraView& view, float yaw,
                                    std::span<const PlayerFrame> frames);

/// Returns the player's frames up to and including a tick.
[[nodiscard]] std::span<const PlayerFrame> framesUpTo(const Run& run, int tick);

/// Returns the picture at a moment of a take, which may lie between two ticks.
[[nodiscard]] Picture takePicture(const Run& run, double tick);

} // namespace sightline
