#include "panels/viewport/editor_camera.h"

namespace sightline {

CameraPose EditorCamera::pose() const {
    if (!isOrthographic()) {
        return pose_;
    }
    const bool isTop = projection_ == Projection::Top;
    CameraPose pose{
        .yaw = projection_ == Projection::Side ? -90.0f : 0.0f, .pitch = isTop ? 90.0f : 0.0f, .fov = pose_.fov};
    pose.eye = focus() - pose.forward() * (isTop ? 1000.0f : 1.0f);
    return pose;
}

float EditorCamera::heightAtFocus() const { return 2.0f * focusDistance_ * std::tan(radians(pose_.fov / 2.0f)); }

void EditorCamera::lookAt(const Vec3& point, float yaw, float pitch, float distance) {
    pose_ = {point - directionOf(yaw, pitch) * distance, yaw, pitch, pose_.fov};
    focusDistance_ = distance;
}

void EditorCamera::frame(const Box3& box) {
    const float radius = std::max(box.diagonal().norm() / 2.0f, 2.5f);
    lookAt(box.center(), pose_.yaw, pose_.pitch, radius / std::sin(radians(pose_.fov / 2.0f)));
}

void EditorCamera::adopt(const CameraPose& pose, float focusDistance) {
    pose_ = pose;
    projection_ = Projection::Perspective;
    focusDistance_ = focusDistance;
}

void EditorCamera::widen(float by) { pose_.fov = std::clamp(std::round(pose_.fov + by), 15.0f, 120.0f); }

void EditorCamera::look(const Vec2& turn) {
    pose_.yaw = wrapDegrees(pose_.yaw + turn.x());
    pose_.pitch = std::clamp(pose_.pitch + turn.y(), -89.0f, 89.0f);
}

void EditorCamera::orbit(const Vec2& turn) {
    const Vec3 centre = focus();
    look(turn);
    lookAt(centre, pose_.yaw, pose_.pitch, focusDistance_);
}

void EditorCamera::focusAtDepthOf(const Vec3& point) {
    focusDistance_ = std::max((point - pose_.eye).dot(pose_.forward()), 1.0f);
}

void EditorCamera::pan(const Vec2& shift) {
    const CameraPose shown = pose();
    pose_.eye += (shown.upward() * shift.y() - shown.right() * shift.x()) * heightAtFocus();
}

void EditorCamera::zoom(float notches, const Vec3& direction) {
    // The minimum step lets the camera pass through a wall instead of approaching it for ever.
    const float step = std::clamp(focusDistance_, 3.0f, 2000.0f) * (1.0f - std::pow(0.85f, notches));
    pose_.eye += direction * step;
    focusDistance_ = std::max(focusDistance_ - step, 1.0f);
}

void EditorCamera::magnify(float notches, const Vec3& fixed) {
    const float distance = std::clamp(focusDistance_ * std::pow(0.85f, notches), 1.0f, 20'000.0f);
    const Vec3 forward = pose().forward();
    const Vec3 offset = fixed - focus();
    const Vec3 shift = (offset - forward * offset.dot(forward)) * (1.0f - distance / focusDistance_);
    lookAt(focus() + shift, pose_.yaw, pose_.pitch, distance);
}

void EditorCamera::fly(const Vec3& direction) {
    const CameraPose shown = pose();
    const Vec3 ahead = projection_ == Projection::Top ? shown.upward() : shown.forward();
    pose_.eye += shown.right() * direction.x() + up(direction.y()) + ahead * direction.z();
}

} // namespace sightline
