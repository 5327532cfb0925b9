#include "camera/camera_view.h"

namespace sightline {

Vec3 CameraPose::directionThrough(const Vec2& point, float aspect) const {
    const float spread = std::tan(radians(fov / 2.0f));
    return (forward() + right() * (point.x() * spread * aspect) + upward() * (point.y() * spread)).normalized();
}

Vec3 CameraPose::project(const Vec3& point, float aspect) const {
    const Vec3 offset = point - eye;
    const float depth = offset.dot(forward());
    const float spread = std::tan(radians(fov / 2.0f)) * std::max(std::abs(depth), 1e-6f);
    return {offset.dot(right()) / (spread * aspect), offset.dot(upward()) / spread, depth};
}

CameraView mixViews(const CameraView& from, const CameraView& to, float fraction) {
    if (to.cut) {
        return to;
    }
    return {.pose = {mix(from.pose.eye, to.pose.eye, fraction), mixYaw(from.pose.yaw, to.pose.yaw, fraction),
                     mix(from.pose.pitch, to.pose.pitch, fraction), mix(from.pose.fov, to.pose.fov, fraction),
                     mix(from.pose.roll, to.pose.roll, fraction)},
            .aim = {mixYaw(from.aim.yaw, to.aim.yaw, fraction), mix(from.aim.pitch, to.aim.pitch, fraction),
                    mix(from.aim.height, to.aim.height, fraction)},
            .player = mix(from.player, to.player, fraction),
            .centre = mix(from.centre, to.centre, fraction),
            .circleYaw = mixYaw(from.circleYaw, to.circleYaw, fraction),
            .radius = mix(from.radius, to.radius, fraction),
            .runShare = mix(from.runShare, to.runShare, fraction),
            .kneeFloor = mix(from.kneeFloor, to.kneeFloor, fraction),
            .holdsStick = to.holdsStick,
            .lookYaw = mixYaw(from.lookYaw, to.lookYaw, fraction)};
}

} // namespace sightline
