#pragma once

#include "math/smoothed.h"

namespace sightline {

/// Brings the camera to rest after a fall. In a fall it trails the feet by nearly a fixed height, so without this it
/// would stop as abruptly as they do.
struct Landing {
    Smoothed<float> lag{0.0f}; ///< The camera's height above the floor that it follows. It is negative in a dip.
    float step = 0.0f;         ///< The change of `lag` on the last tick.
    float maxBraking = 0.0f;   ///< How much less it may sink on one tick than on the one before.
};

/// Starts a landing for a camera that is `lag` above the floor and rose by `step` on the last tick. It brakes at up to
/// `deceleration`, or harder if it would otherwise dip below the floor by more than `lag` or `maxDip`.
[[nodiscard]] Landing startLanding(float lag, float step, float deceleration, float maxDip, float settleTime);

void tickLanding(Landing& landing, float settleTime);

} // namespace sightline
