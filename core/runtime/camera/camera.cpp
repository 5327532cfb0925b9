#include "camera/camera.h"

namespace sightline {
namespace {

/// Near `lag` while that is small, and never past `limit`. A hard clamp would jolt the camera.
float softLimit(float lag, float limit) { return limit > 0.0f ? limit * std::tanh(lag / limit) : 0.0f; }

Vec3 softLimit(const Vec3& lag, float limit) {
    const float length = lag.norm();
    return length > 1e-6f ? Vec3(lag * (softLimit(length, limit) / length)) : lag;
}

/// The smoothed floor, kept near enough to the feet that the player stays in frame. The limit is measured from the
/// feet because they move continuously, while the floor steps on every landing.
float shownFloor(const CameraState& camera, const CameraSettings& settings) {
    const float feet = camera.circle.player.y();
    const float held = std::clamp(camera.floorHeight.value, feet - settings.jumpHeight, feet);
    return held + softLimit(camera.floorHeight.value - held, settings.maxLag);
}

CameraView viewOf(const CameraState& camera, const CameraSettings& settings, const CircleSettings& circle) {
    const float yaw = wrapDegrees(camera.circle.yaw + camera.yawLag.value);
    const float pitch = guidePitch(circle.pitch + camera.lookPitch, camera.guidance);
    const float floor = shownFloor(camera, settings);
    const Vec3 centre = flat(camera.circle.centre());
    const Vec3 pivot = centre + softLimit(camera.centreLag.value, settings.maxLag) + camera.shift.value +
                       camera.velocity.value * circle.lookAhead + up(floor + circle.height + circle.offsetUp) +
                       rightOf(yaw) * circle.offsetRight + forwardOf(yaw) * circle.offsetForward;
    const float distance = std::max(circle.distance - camera.zoom.value, 0.0f);
    const CameraPose pose{pivot - directionOf(yaw, pitch) * distance, wrapDegrees(yaw + camera.pan.value),
                          std::clamp(pitch + camera.tilt.value, -90.0f, 90.0f), circle.fov};
    return {.pose = framePoint(pose, flat(pivot) + up(floor), circle.radius, camera.guidance),
            .aim = {yaw, pitch, circle.height},
            .player = camera.circle.player,
            .centre = centre + up(camera.floor.height),
            .circleYaw = camera.circle.yaw,
            .radius = circle.radius,
            .runShare = camera.runShare.value,
            .kneeFloor = std::min(floor, camera.floor.height)};
}

void blendBySpeed(CameraState& camera, const CameraSettings& settings, const Vec3& velocity) {
    const float wanted = linearStep(settings.walkSpeed, settings.runSpeed, velocity.norm());
    const float seconds = wanted > camera.runShare.value ? settings.speedUpTime : settings.slowDownTime;
    camera.runShare.approach(wanted, SmoothingRate::settlingIn(seconds));
    camera.velocity.approach(velocity, SmoothingRate::settlingIn(settings.speedUpTime));
}

/// The floor catches up a whole jump's height when a flight or a ride begins, which would kick the smoothing.
void followFloor(CameraState& camera, const CameraSettings& settings, const CircleSettings& circle,
                 const CameraInput& input, float rise) {
    const PlayerFloor before = camera.floor;
    camera.floor = trackFloor(before, input.player.y(), input.ground, settings.jumpHeight);
    if (camera.floor.following || input.state == PlayerState::Ride) {
        constexpr float longestEase = 0.5f;
        camera.floorGap = easedToward(camera.floorGap + (camera.floor.height - before.height - rise), 0.0f,
                                      std::min(circle.heightSmoothing, longestEase));
    } else {
        camera.floorGap = 0.0f;
    }
    camera.floorHeight.approach(camera.floor.height - camera.floorGap,
                                SmoothingRate::settlingIn(circle.heightSmoothing));
}

/// Look input is not smoothed: a lagging mouse feels broken.
void applyLook(CameraState& camera, const CameraSettings& settings, const CircleSettings& circle, const Vec2& look,
               const Guidance& guidance) {
    const float turned = wrapDegrees(camera.circle.yaw + look.x());
    camera.circle.yaw = guideYaw(camera.circle.yaw, turned, camera.guidance, camera.guidance);

    // Looking on past a volume's limit must not wind up, to be let out on leaving it.
    const float pitch = circle.pitch + camera.lookPitch;
    const float room =
        std::clamp(look.y(), std::min(guidance.minPitch - pitch, 0.0f), std::max(guidance.maxPitch - pitch, 0.0f));
    camera.lookPitch =
        std::clamp(camera.lookPitch + mix(look.y(), room, guidance.pitchShare),
                   std::min(settings.minPitch - circle.pitch, 0.0f), std::max(settings.maxPitch - circle.pitch, 0.0f));
}

} // namespace

CameraState startCamera(const CameraSettings& settings, const CameraInput& input, float runShare,
                        const Guidance& guidance) {
    const CircleSettings circle = blendCircles(settings, runShare);
    CameraState camera;
    camera.circle = {.player = input.player,
                     .yaw = guideYaw(input.startYaw, wrapDegrees(input.startYaw), {}, guidance),
                     .radius = circle.radius};
    camera.guidance = guidance;
    camera.floor.height = input.ground.value_or(input.player.y());
    camera.floorHeight = Smoothed(camera.floor.height);
    camera.runShare = Smoothed(runShare);
    camera.view = viewOf(camera, settings, circle);
    camera.view.cut = true;
    return camera;
}

bool isTeleport(const CameraSettings& settings, const Vec3& from, const Vec3& to) {
    return (to - from).norm() > settings.teleportDistance;
}

void followPlayer(CameraState& camera, const CameraSettings& settings, const CameraInput& input,
                  const Guidance& guidance) {
    const Vec3 step = flat(input.player - camera.circle.player);
    blendBySpeed(camera, settings, step / tickSeconds);
    const CircleSettings circle = blendCircles(settings, camera.runShare.value);
    applyLook(camera, settings, circle, input.look, guidance);

    const CircleState before = camera.circle;
    camera.circle = pushCircle(before, circle, input.player);
    camera.circle.yaw = guideYaw(before.yaw, camera.circle.yaw, camera.guidance, guidance);
    camera.guidance = guidance;
    followFloor(camera, settings, circle, input, input.player.y() - before.player.y());
    const AppliedOffsets offsets = applyAxisOffsets(camera.circle, circle);

    const auto position = SmoothingRate::settlingIn(circle.positionSmoothing);
    camera.centreLag.shift(camera.circle.offset - before.offset - step);
    camera.centreLag.approach(Vec3::Zero(), position);
    camera.shift.approach(offsets.shift, position);
    camera.zoom.approach(offsets.zoom, position);

    const auto rotation = SmoothingRate::settlingIn(circle.rotationSmoothing);
    camera.yawLag.shift(wrapDegrees(before.yaw - camera.circle.yaw));
    camera.yawLag.approach(0.0f, rotation);
    camera.tilt.approach(offsets.tilt, rotation);
    camera.pan.approach(offsets.pan, rotation);

    camera.view = viewOf(camera, settings, circle);
}

void tickCamera(CameraState& camera, const CameraSettings& settings, const CameraInput& input) {
    if (isTeleport(settings, camera.circle.player, input.player)) {
        camera = startCamera(settings, input);
    } else {
        followPlayer(camera, settings, input);
    }
}

} // namespace sightline
