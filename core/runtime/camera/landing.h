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

/// How the camera is coming down to the floor that it follows. A step is the rise in one tick.
struct Descent {
    float heightLeft = 0.0f;
    float cameraStep = 0.0f;
    float floorStepChange = 0.0f; ///< The smoothed floor's step on this tick, less its step on the last.
    bool hasLanded = false;
    bool isFollowingFeet = false; ///< The player is in a fall or a flight.
};

/// Returns whether a fall has ended or the descent has otherwise changed suddenly, as when the feet snap down a ledge.
[[nodiscard]] bool needsLanding(const Descent& descent, float deceleration, float maxLag);

/// Starts a landing for a camera that is `lag` above the floor and rose by `step` on the last tick. It brakes at up to
/// `deceleration`, or harder if it would otherwise dip below the floor by more than `lag` or `maxDip`.
[[nodiscard]] Landing startLanding(float lag, float step, float deceleration, float maxDip, float settleTime);

void tickLanding(Landing& landing, float settleTime);

} // namespace sightline
