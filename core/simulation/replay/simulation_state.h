#pragma once

#include "game/camera_cues.h"
#include "simulation/stage/stage.h"

namespace sightline {

/// Playing, replaying and scrubbing all use the steps in this file, so they cannot disagree.

/// What a game's own code told its camera on one tick of a capture.
struct HostCues {
    float startYaw = 0.0f; ///< The yaw to take if the camera cuts.
    Vec3 platformVelocity = Vec3::Zero();
    std::vector<std::pair<VolumeId, std::optional<float>>> forced{};
};

/// What the camera is told on one tick, besides where the player is.
struct CameraCues {
    std::span<const Subject> actors{};
    std::span<const Signal> fired{};
    /// The tick at which the stage's teammates are taken. Without it, there are none.
    std::optional<int> tick{};
    const Take* played = nullptr; ///< A take is not its own teammate.
    const HostCues* host = nullptr;
};

/// Teammates' subject ids count up from this, by their index in the stage.
inline constexpr SubjectId firstTeammateId = 0x8000'0000U;
/// A capture's subject that is not one of the project's actors has the game's id, added to this.
inline constexpr SubjectId firstHostSubjectId = 0x4000'0000U;

/// Returns the signals of a tick's events, followed by those that its take sends.
[[nodiscard]] GameSignals signalsOf(const GameEvents& events, const GameState& game, const GameSetup& setup,
                                    std::span<const TakeSignal> sent);

[[nodiscard]] GameState startTake(const Stage& stage, const TakeStart& start);
[[nodiscard]] CameraRig startTakeCamera(const Stage& stage, const TakeStart& start, const PlayerFrame& player,
                                        const CameraCues& cues = {});
void tickTakeCamera(CameraRig& rig, const Stage& stage, const PlayerFrame& player, const TakeInput& input,
                    const CameraCues& cues = {});

/// A teammate's own camera.
struct TeamRig {
    std::size_t teammate = 0; ///< Its index in the stage.
    CameraRig rig;
};

/// Gives each teammate a camera of their own if the project has separate cameras, and runs those for a tick. The player
/// is a teammate to them.
void tickTeamCameras(std::vector<TeamRig>& rigs, const Stage& stage, const PlayerFrame& player, const CameraCues& cues);

/// The game and its camera after a whole number of ticks.
struct SimulationState {
    int tick = 0;
    GameState game;
    CameraRig rig;
    std::vector<TeamRig> teamRigs{};
    const Take* played = nullptr; ///< It is only compared, to leave this take out of the teammates.
};

[[nodiscard]] SimulationState initialState(const Stage& stage, const TakeStart& start);
GameEvents advance(SimulationState& state, const Stage& stage, const TakeInput& input,
                   std::span<const TakeSignal> fired = {});

} // namespace sightline
