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

CameraView mixViews(const CameraView& from, const CameraView& to, float share) {
    if (to.cut) {
        return to;
    }
    return {.pose = {mix(from.pose.eye, to.pose.eye, share), mixYaw(from.pose.yaw, to.pose.yaw, share),
                     mix(from.pose.pitch, to.pose.pitch, share), mix(from.pose.fov, to.pose.fov, share)},
            .aim = {mixYaw(from.aim.yaw, to.aim.yaw, share), mix(from.aim.pitch, to.aim.pitch, share),
                    mix(from.aim.height, to.aim.height, share)},
            .player = mix(from.player, to.player, share),
            .centre = mix(from.centre, to.centre, share),
            .circleYaw = mixYaw(from.circleYaw, to.circleYaw, share),
            .radius = mix(from.radius, to.radius, share),
            .runShare = mix(from.runShare, to.runShare, share),
            .kneeFloor = mix(from.kneeFloor, to.kneeFloor, share)};
}

} // namespace sightline
