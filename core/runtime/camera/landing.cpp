#include "camera/landing.h"

namespace sightline {
namespace {

/// Makes the damping carry on at the speed of the last tick, or at the most from which it would not overshoot.
void keepSpeed(Landing& landing, SmoothingRate rate) {
    const float ahead = rate.carry > 0.0f ? landing.step * rate.keep / rate.carry : 0.0f;
    landing.lag.lead = std::max(landing.lag.value + ahead, std::min(landing.lag.value, 0.0f));
}

} // namespace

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
