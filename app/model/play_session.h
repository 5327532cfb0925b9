#pragma once

#include "model/input/play_controls.h"
#include "simulation/replay/simulation_state.h"

#include <deque>

namespace sightline {

struct FiredShot {
    Shot shot;
    std::string hitName; ///< This is a copy of the name, because the object may be deleted during play.
    float age = 0.0f;    ///< Seconds since the shot was fired.
};

/// One session of play. It feeds the controls to the runtime at a fixed tick rate and records them as a take.
class PlaySession {
public:
    /// Continues from `state`, which must be the state at the end of `take`.
    PlaySession(SimulationState state, Take take)
        : state_(std::move(state)), take_(std::move(take)), viewBefore_(state_.rig.camera.view),
          yawBefore_(state_.game.character.yaw), trail_{playerFrame(state_.game)} {}

    /// Turns the camera right and down, in degrees.
    void look(const Vec2& turn) { look_ += turn; }
    /// Sends a signal on the next tick.
    void send(const std::string& signal) { take_.fired.push_back({take_.ticks, signal}); }
    void advance(float seconds, PlayControls& controls, const Project& project, const Stage& stage);

    /// These return the camera and the character's yaw between the last two ticks, for smooth drawing.
    [[nodiscard]] CameraView interpolatedView() const;
    [[nodiscard]] float interpolatedYaw() const;
    /// Returns the player's frames since this session began.
    [[nodiscard]] std::span<const PlayerFrame> trail() const { return trail_; }
    [[nodiscard]] const SimulationState& state() const { return state_; }
    [[nodiscard]] const Take& take() const { return take_; }
    [[nodiscard]] bool isFull() const { return take_.ticks >= maxTakeSeconds * ticksPerSecond; }
    /// Returns the last few shots, oldest first.
    [[nodiscard]] const std::deque<FiredShot>& shots() const { return shots_; }

private:
    [[nodiscard]] float tickFraction() const { return saturate(spareSeconds_ / tickSeconds); }

    SimulationState state_;
    Take take_;
    CameraView viewBefore_;
    float yawBefore_ = 0.0f;
    float spareSeconds_ = 0.0f;
    Vec2 look_ = Vec2::Zero();
    std::deque<FiredShot> shots_;
    std::vector<PlayerFrame> trail_;
};

} // namespace sightline
