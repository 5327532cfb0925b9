#include "camera/landing.h"

namespace sightline {
namespace {

/// Makes the damping carry on at the speed of the last tick, or at the most from which it would not overshoot.
void keepSpeed(Landing& landing, SmoothingRate rate) {
    const float ahead = rate.carry > 0.0f ? landing.step * rate.keep / rate.carry : 0.0f;
    landing.lag.lead = std::max(landing.lag.value + ahead, std::min(landing.lag.value, 0.0f));
}

} // namespace

bool needsLanding(const Descent& descent, float deceleration, float maxLag) {
    if (deceleration <= 0.0f || descent.heightLeft <= 0.0f) {
        return false;
    }
    const float suddenChange = 2.0f * deceleration * tickSeconds * tickSeconds;
    const bool hasStopped = descent.cameraStep < 0.0f && (descent.hasLanded || descent.floorStepChange > suddenChange);
    // The bound keeps the lag from growing in a dash down a long flight of stairs.
    const bool hasSnappedDown =
        descent.floorStepChange < -suddenChange && !descent.isFollowingFeet && descent.heightLeft < 2.0f * maxLag;
    return hasStopped || hasSnappedDown;
}

Landing startLanding(float lag, float step, float deceleration, float maxDip, float settleTime) {
    const float room = std::max(lag + std::min(lag, maxDip), 1e-3f);
    Landing landing{Smoothed(lag), step,
                    std::max(deceleration * tickSeconds * tickSeconds, step * step / (2.0f * room))};
    keepSpeed(landing, SmoothingRate::settlingIn(settleTime));
    return landing;
}

void tickLanding(Landing& landing, float settleTime) {
    const float before = landing.lag.value;
    const float slowestStep = landing.step + landing.maxBraking;
    landing.lag.settle(0.0f, settleTime);
    landing.step = landing.lag.value - before;
    if (slowestStep < 0.0f && landing.step > slowestStep) {
        landing.step = slowestStep;
        landing.lag.value = before + slowestStep;
        keepSpeed(landing, SmoothingRate::settlingIn(settleTime));
    }
}

} // namespace sightline
