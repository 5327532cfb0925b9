#include "frames/physics_steps.h"

#include <utility>

namespace sightline {
namespace {

constexpr int repeatsToBeSure = 2;

} // namespace

void PhysicsSteps::addStep(const FrameSample& frame) {
    constexpr double longestPeriod = 6.5; // Physics at 10 Hz, with some jitter.
    constexpr double forgetAfter = 30.0;
    constexpr int stepsInMean = 600;
    const double interval = frame.time - seenTime_;
    if (interval > longestPeriod) {
        stepTime_ = frame.time; // The player was standing still.
    } else {
        if (repeats_ > 0) {
            steps_ = std::min(steps_ + 1, stepsInMean);
            period_ += (interval - period_) / steps_;
        }
        sinceRepeat_ += interval;
        if (frameTime_ > seenTime_) {
            repeats_ = std::min(repeats_ + 1, repeatsToBeSure);
            sinceRepeat_ = 0.0;
        } else if (sinceRepeat_ > forgetAfter) {
            repeats_ = steps_ = 0;
        }
        // The step came between the last two frames. Within that, steps are evenly spaced.
        stepTime_ = repeats_ < repeatsToBeSure ? frame.time : std::clamp(stepTime_ + period_, frameTime_, frame.time);
    }
    // A blink or a ledge grab is one long step, which says nothing about the speed that follows.
    const Vec3 step = frame.player - position_;
    step_ = clampLength(step, 1.5f * std::exchange(stepLength_, step.norm()));
    position_ = frame.player;
    seenTime_ = frame.time;
}

FrameSample PhysicsSteps::smooth(FrameSample frame) {
    constexpr double overdue = 1.15; // After this many periods without a step, the player has stopped.
    if (frame.player != position_) {
        addStep(frame);
    }
    frameTime_ = frame.time;
    if (const double periods = (frame.time - stepTime_) / std::max(period_, 1e-3);
        repeats_ >= repeatsToBeSure && periods < overdue) {
        frame.player += (frame.ground ? flat(step_) : step_) * static_cast<float>(periods);
    }
    return frame;
}

} // namespace sightline
