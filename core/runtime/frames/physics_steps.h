#pragma once

#include "frames/frame_path.h"

namespace sightline {

/// Smooths the path of a game that draws more often than its physics moves the player, so that positions repeat.
/// Without this the player would seem to stop and sprint by turns. Any other path passes through unchanged.
class PhysicsSteps {
public:
    PhysicsSteps() = default;
    explicit PhysicsSteps(const FrameSample& start)
        : position_(start.player), frameTime_(start.time), seenTime_(start.time) {}

    /// Returns the frame with the player carried on from their last step, at that step's velocity.
    [[nodiscard]] FrameSample smooth(FrameSample frame);

    void shift(const Vec3& offset) { position_ += offset; }

private:
    void addStep(const FrameSample& frame);

    // Times are in ticks.
    Vec3 position_ = Vec3::Zero();
    Vec3 step_ = Vec3::Zero(); ///< The movement that the next step is expected to make.
    float stepLength_ = 0.0f;  ///< The length of the last step.
    double frameTime_ = 0.0;
    double seenTime_ = 0.0;    ///< The first frame that showed the last step.
    double stepTime_ = 0.0;    ///< When that step is thought to have happened.
    double period_ = 1.0;      ///< The mean time between steps.
    int steps_ = 0;            ///< The number of steps in that mean.
    int repeats_ = 0;          ///< Recent steps whose position was repeated. One alone may be a real stop.
    double sinceRepeat_ = 0.0; ///< The time spent moving since the last of those.
};

} // namespace sightline
