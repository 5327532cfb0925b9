#include "camera/guidance.h"

namespace sightline {
namespace {

/// Degrees outside the allowed range, with the sign of the side.
float excessOf(float yaw, const Guidance& guidance) {
    const float off = wrapDegrees(yaw - guidance.yaw);
    return off - std::clamp(off, -guidance.yawRange, guidance.yawRange);
}

} // namespace

float guideYaw(float before, float free, const Guidance& was, const Guidance& now) {
    if (now.yawShare <= 0.0f) {
        return free;
    }
    const float freedom = 1.0f - saturate(now.yawShare);
    const float excess = excessOf(free, now);
    const float excessBefore = excessOf(before, was.yawShare > 0.0f ? was : now);

    // Turning away is resisted by the share, unless the yaw has just gone round the far side.
    float allowed = excess;
    if (std::abs(excess) > std::abs(excessBefore) && std::abs(excess - excessBefore) < 180.0f - now.yawRange) {
        allowed = mix(excessBefore, excess, freedom);
    }
    // As the share grows, the excess shrinks in step with the freedom that is left.
    const float freedomBefore = 1.0f - saturate(was.yawShare);
    if (freedom < freedomBefore || freedom < 1e-4f) {
        allowed *= freedom / std::max(freedomBefore, 1e-4f);
    }
    return wrapDegrees(free - excess + allowed);
}

float guidePitch(float pitch, const Guidance& guidance) {
    return mix(pitch, std::clamp(pitch, guidance.minPitch, std::max(guidance.minPitch, guidance.maxPitch)),
               guidance.pitchShare);
}

CameraPose framePoint(CameraPose pose, const Vec3& centre, float radius, const Guidance& guidance) {
    if (guidance.pointShare <= 0.0f) {
        return pose;
    }
    constexpr float headHeight = 2.0f;
    constexpr float shareOfPicture = 0.75f;
    constexpr float widest = 120.0f;
    const float toPoint = pitchOf(guidance.point - pose.eye);
    const Vec3 ahead = forwardOf(pose.yaw) * radius;
    const float top = std::min(toPoint, pitchOf(centre + ahead + up(headHeight) - pose.eye));
    const float bottom = std::max(toPoint, pitchOf(centre - ahead - pose.eye));
    const float fov = std::max(pose.fov, std::min((bottom - top) / shareOfPicture, widest));
    // If even the widest view cannot hold both, the player comes first.
    const float pitch =
        std::max((top + bottom) / 2.0f, pitchOf(centre - ahead - pose.eye) - fov * shareOfPicture / 2.0f);
    pose.pitch = mix(pose.pitch, pitch, guidance.pointShare);
    pose.fov = mix(pose.fov, fov, guidance.pointShare);
    return pose;
}

} // namespace sightline
