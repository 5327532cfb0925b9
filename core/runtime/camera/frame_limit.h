#pragma once

#include "camera/camera_view.h"

namespace sightline {

/// Limits `value` smoothly: up to `start` it passes unchanged, and it never exceeds `limit`. A hard clamp would jolt
/// the camera.
[[nodiscard]] inline float softLimit(float value, float start, float limit) {
    const float excess = std::abs(value) - start;
    if (excess <= 0.0f) {
        return value;
    }
    const float room = limit - start;
    return std::copysign(start + (room > 0.0f ? room * std::tanh(excess / room) : 0.0f), value);
}

/// Slides the eye sideways and up or down, without turning it, to keep a point in a 16:9 picture. `start` and `limit`
/// are as in `softLimit`, where 1 is the picture's edge. The point must be in front of the eye.
void slideToShow(CameraPose& pose, const Vec3& point, float start, float limit);

/// Backs the eye away from a point that it would otherwise come very near to, or pass.
void backAwayFrom(CameraPose& pose, const Vec3& point);

/// How far from the picture's middle the player can get after the ground or the arm has moved the eye.
inline constexpr float outerFrameLimit = 0.97f;

} // namespace sightline
