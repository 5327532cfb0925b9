#pragma once

#include "camera/camera_view.h"

namespace sightline {

/// Turns the movement stick into a direction in the world. Forward is where the camera aims, except that a volume
/// which turns or cuts the camera does not turn a stick that is being held.
class HeldStick {
public:
    /// Call this once for each frame or tick. The stick's x is right and its y is forward. The result has its length.
    [[nodiscard]] Vec3 direction(const Vec2& stick, const CameraView& view);

private:
    bool isHeld_ = false;
    float stickAngle_ = 0.0f; ///< The stick's direction when it was pushed or last moved.
    float offset_ = 0.0f;     ///< The yaw that counts as forward, minus the camera's.
    float steadyYaw_ = 0.0f;  ///< The previous view's yaw, without look input.
};

} // namespace sightline
