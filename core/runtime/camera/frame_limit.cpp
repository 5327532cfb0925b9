#include "camera/frame_limit.h"

namespace sightline {

void slideToShow(CameraPose& pose, const Vec3& point, float start, float limit) {
    const Vec3 right = pose.right();
    const Vec3 forward = pose.forward();
    const Vec3 offset = point - pose.eye;
    const float halfHeight = std::max(offset.dot(forward), 0.0f) * std::tan(radians(pose.fov / 2.0f));
    for (const auto& [axis, halfSize] :
         {std::pair(right, halfHeight * 16.0f / 9.0f), {right.cross(forward), halfHeight}}) {
        const float along = offset.dot(axis);
        pose.eye += axis * (along - softLimit(along, start * halfSize, limit * halfSize));
    }
}

void backAwayFrom(CameraPose& pose, const Vec3& point) {
    constexpr float startDepth = 2.0f;
    constexpr float minDepth = 1.4f;
    const Vec3 forward = pose.forward();
    if (const float shortfall = startDepth - (point - pose.eye).dot(forward); shortfall > 0.0f) {
        pose.eye -= forward * (shortfall - softLimit(shortfall, 0.0f, startDepth - minDepth));
    }
}

} // namespace sightline
