#include "camera/constraints.h"
#include "math/tick.h"

namespace sightline {
namespace {

/// Returns the signed angle by which `yaw` lies outside the allowed range.
float yawExcess(float yaw, const CameraConstraints& constraints) {
    const float off = wrapDegrees(yaw - constraints.yaw);
    return off - std::clamp(off, -constraints.yawRange, constraints.yawRange);
}

} // namespace

float constrainYaw(float before, float free, const CameraConstraints& was, const CameraConstraints& now) {
    if (now.yawWeight <= 0.0f) {
        return free;
    }
    const float freedom = 1.0f - saturate(now.yawWeight);
    const float excess = yawExcess(free, now);
    const float excessBefore = yawExcess(before, was.yawWeight > 0.0f ? was : now);

    // Turning away from the range is resisted in proportion to the weight, unless the yaw has just wrapped round.
    float allowed = excess;
    if (std::abs(excess) > std::abs(excessBefore) && std::abs(excess - excessBefore) < 180.0f - now.yawRange) {
        allowed = mix(excessBefore, excess, freedom);
    }
    // As the weight rises, the excess shrinks in proportion to the remaining freedom.
    const float freedomBefore = 1.0f - saturate(was.yawWeight);
    if (freedom < freedomBefore || freedom < 1e-4f) {
        allowed *= freedom / std::max(freedomBefore, 1e-4f);
    }
    return wrapDegrees(free - excess + allowed);
}

float constrainTurn(VolumeTurn& turn, const CameraSettings& settings, float before, float free,
                    const CameraConstraints& was, const CameraConstraints& now) {
    turn.secondsLeft = countDown(turn.secondsLeft);
    if (now.yawWeight <= 0.0f && turn.pending == 0.0f) {
        return free;
    }
    // Slightly under the limit, so that rounding never exceeds it.
    const float maxStep = 0.999f * settings.maxTurnRate * tickSeconds;
    const bool headingJumps = now.isNearPoint || (now.yawCanJump && was.yawWeight > 0.0f &&
                                                  std::abs(wrapDegrees(now.yaw - was.yaw)) > maxStep);
    const bool isLimited = !now.isCut && (settings.limitsEveryTurn || headingJumps || turn.pending != 0.0f);

    float yaw = wrapDegrees(constrainYaw(before + turn.pending, free + turn.pending, was, now));
    const float step = wrapDegrees(yaw - before);
    const float allowed = std::max(maxStep, std::abs(wrapDegrees(free - before)));
    turn.pending = isLimited ? step - std::clamp(step, -allowed, allowed) : 0.0f;
    yaw = wrapDegrees(yaw - turn.pending);
    if (std::abs(wrapDegrees(yaw - free)) > 0.01f) {
        // The camera follows the circle's turn only after its smoothing.
        turn.secondsLeft = std::max(settings.walk.rotationSmoothing, settings.run.rotationSmoothing) + 0.1f;
    }
    return yaw;
}

float constrainPitch(float pitch, const CameraConstraints& constraints) {
    return mix(pitch, std::clamp(pitch, constraints.minPitch, std::max(constraints.minPitch, constraints.maxPitch)),
               constraints.pitchWeight);
}

CameraPose framePoint(CameraPose pose, const Vec3& centre, float radius, const CameraConstraints& constraints) {
    if (constraints.pointWeight <= 0.0f) {
        return pose;
    }
    constexpr float headHeight = 2.0f;
    constexpr float screenFraction = 0.75f;
    constexpr float widest = 120.0f;
    const float toPoint = pitchOf(constraints.point - pose.eye);
    const Vec3 ahead = forwardOf(pose.yaw) * radius;
    const float top = std::min(toPoint, pitchOf(centre + ahead + up(headHeight) - pose.eye));
    const float bottom = std::max(toPoint, pitchOf(centre - ahead - pose.eye));
    const float fov = std::max(pose.fov, std::min((bottom - top) / screenFraction, widest));
    // If even the widest view cannot show both, keep the player in frame.
    const float pitch =
        std::max((top + bottom) / 2.0f, pitchOf(centre - ahead - pose.eye) - fov * screenFraction / 2.0f);
    pose.pitch = mix(pose.pitch, pitch, constraints.pointWeight);
    pose.fov = mix(pose.fov, fov, constraints.pointWeight);
    return pose;
}

} // namespace sightline
