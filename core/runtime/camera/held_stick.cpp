#include "camera/held_stick.h"

namespace sightline {

Vec3 HeldStick::direction(const Vec2& stick, const CameraView& view) {
    constexpr float releasedBelow = 0.05f;
    constexpr float movedBeyond = 20.0f; // Degrees. A thumb wobbles by less.
    const float angle = degrees(std::atan2(stick.x(), stick.y()));
    const float steadyYaw = view.aim.yaw - view.lookYaw;
    if (!isHeld_ || std::abs(wrapDegrees(angle - stickAngle_)) > movedBeyond) {
        stickAngle_ = angle;
        offset_ = 0.0f;
    } else if (view.holdsStick) {
        offset_ = wrapDegrees(offset_ + steadyYaw_ - steadyYaw);
    }
    isHeld_ = stick.norm() > releasedBelow;
    steadyYaw_ = steadyYaw;
    return rightOf(view.aim.yaw + offset_) * stick.x() + forwardOf(view.aim.yaw + offset_) * stick.y();
}

} // namespace sightline
