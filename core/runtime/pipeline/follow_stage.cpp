#include "camera/frame_limit.h"
#include "pipeline/camera_pipeline.h"

#include <bit>
#include <utility>

namespace sightline {
namespace {

/// Interpolates every setting from the walk circle to the run circle.
CircleSettings blendCircles(const CameraSettings& settings, float runWeight) {
    constexpr int count = sizeof(CircleSettings) / sizeof(float);
    using Numbers = Eigen::Array<float, count, 1>;
    auto blended = std::bit_cast<std::array<float, count>>(settings.walk);
    const auto run = std::bit_cast<std::array<float, count>>(settings.run);
    Eigen::Map<Numbers> numbers(blended.data());
    numbers += (Eigen::Map<const Numbers>(run.data()) - numbers) * runWeight;
    return std::bit_cast<CircleSettings>(blended);
}

Vec3 limitLag(const Vec3& lag, float limit) {
    const float length = lag.norm();
    return length > 1e-6f ? Vec3(lag * (softLimit(length, 0.0f, limit) / length)) : lag;
}

/// Returns the smoothed floor height, kept near enough to the feet that the player stays in frame. The limit is
/// measured from the feet because they move continuously, while the floor height jumps on every landing.
float smoothedFloor(const CameraState& camera, const CameraSettings& settings) {
    const float feet = camera.circle.player.y();
    const float held = std::clamp(camera.floorHeight.value, feet - settings.jumpHeight, feet);
    return held + softLimit(camera.floorHeight.value - held, 0.0f, settings.maxLag);
}

void updateView(CameraState& camera, const CameraSettings& settings, const CircleSettings& circle, float bodyHeight) {
    const float yaw = wrapDegrees(camera.circle.yaw + camera.yawLag.value);
    const float pitch = constrainPitch(circle.pitch + camera.lookPitch, camera.constraints);
    const float smoothed = smoothedFloor(camera, settings);
    const float floor = smoothed + camera.landing.lag.value;
    const Vec3 centre = flat(camera.circle.centre());
    const Vec3 pivot = centre + limitLag(camera.centreLag.value, settings.maxLag) + camera.shift.value +
                       camera.velocity.value * circle.lookAhead + up(floor + circle.height + circle.offsetUp) +
                       rightOf(yaw) * circle.offsetRight + forwardOf(yaw) * circle.offsetForward;
    const float distance = std::max(circle.distance - camera.zoom.value, 0.0f);
    const CameraPose pose{pivot - directionOf(yaw, pitch) * distance, wrapDegrees(yaw + camera.pan.value),
                          std::clamp(pitch + camera.tilt.value, -90.0f, 90.0f), circle.fov};
    const Vec3& feet = camera.circle.player;
    camera.chest = feet + up(std::clamp(floor - feet.y() + 0.7f * bodyHeight, 0.05f * bodyHeight, 0.9f * bodyHeight));
    camera.view = {.pose = framePoint(pose, flat(pivot) + up(floor), circle.radius, camera.constraints),
                   .aim = {yaw, pitch, circle.height},
                   .player = camera.circle.player,
                   .centre = centre + up(camera.floor.height),
                   .circleYaw = camera.circle.yaw,
                   .radius = circle.radius,
                   .runShare = camera.runWeight.value,
                   .kneeFloor = std::min(smoothed, camera.floor.height),
                   .holdsStick = settings.holdsStick && camera.turn.secondsLeft > 0.0f,
                   .lookYaw = camera.lookYaw};
}

void blendBySpeed(CameraState& camera, const CameraSettings& settings, const Vec3& velocity) {
    const float wanted = linearStep(settings.walkSpeed, settings.runSpeed, velocity.norm());
    const float seconds = wanted > camera.runWeight.value ? settings.speedUpTime : settings.slowDownTime;
    camera.runWeight.approach(wanted, SmoothingRate::settlingIn(seconds));
    camera.velocity.approach(velocity, SmoothingRate::settlingIn(settings.speedUpTime));
}

/// When a flight or a ride begins, the floor height jumps by a whole jump's height. That step is eased out separately,
/// because it would jolt the smoothing.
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

/// A landing takes over the rest of the descent from the height smoothing.
/// `floorBefore` is the last tick's `smoothedFloor`.
void softenLanding(CameraState& camera, const CameraSettings& settings, const CircleSettings& circle, float floorBefore,
                   bool hasLanded) {
    const float stepBefore = std::exchange(camera.floorStep, smoothedFloor(camera, settings) - floorBefore);
    const float height = floorBefore + camera.landing.lag.value;
    const float target = camera.floor.height - camera.floorGap;
    const Descent descent{.heightLeft = height - target,
                          .cameraStep = stepBefore + camera.landing.step,
                          .floorStepChange = camera.floorStep - stepBefore,
                          .hasLanded = hasLanded,
                          .isFollowingFeet = camera.floor.following};
    if (circle.heightSmoothing > 0.0f && needsLanding(descent, settings.landingDeceleration, settings.maxLag)) {
        camera.floorHeight = Smoothed(target);
        camera.floorStep = 0.0f;
        camera.landing = startLanding(height - smoothedFloor(camera, settings), descent.cameraStep,
                                      settings.landingDeceleration, settings.maxLag, circle.heightSmoothing);
    }
    tickLanding(camera.landing, circle.heightSmoothing);
}

/// Look input is not smoothed, because a lagging mouse feels broken.
void applyLook(CameraState& camera, const CameraSettings& settings, const CircleSettings& circle, const Vec2& look,
               const CameraConstraints& constraints) {
    const float pending = camera.turn.pending;
    const float turned = wrapDegrees(camera.circle.yaw + look.x());
    const float yaw = wrapDegrees(
        constrainYaw(camera.circle.yaw + pending, turned + pending, camera.constraints, camera.constraints) - pending);
    camera.lookYaw = wrapDegrees(camera.lookYaw + yaw - camera.circle.yaw);
    camera.circle.yaw = yaw;

    // Input beyond a volume's pitch limit is dropped. Otherwise it would build up and be released on leaving the
    // volume.
    const float pitch = circle.pitch + camera.lookPitch;
    const float room = std::clamp(look.y(), std::min(constraints.minPitch - pitch, 0.0f),
                                  std::max(constraints.maxPitch - pitch, 0.0f));
    camera.lookPitch =
        std::clamp(camera.lookPitch + mix(look.y(), room, constraints.pitchWeight),
                   std::min(settings.minPitch - circle.pitch, 0.0f), std::max(settings.maxPitch - circle.pitch, 0.0f));
}

void startFollowing(CameraRig& rig, const CameraScene& scene, const CameraInput& input, const CameraStart& start) {
    CameraSettings& settings = rig.mixed.camera;
    if (start.pitch) {
        settings.walk.pitch = settings.run.pitch = *start.pitch;
    }
    const CircleSettings circle = blendCircles(settings, start.runWeight);
    const CameraConstraints& constraints = rig.constraints;
    CameraState& camera = rig.camera = {};
    camera.circle = {.player = input.player,
                     .yaw = constrainYaw(input.startYaw, wrapDegrees(input.startYaw), {}, constraints),
                     .radius = circle.radius};
    camera.constraints = constraints;
    camera.floor.height = input.ground.value_or(input.player.y());
    camera.floorHeight = Smoothed(camera.floor.height);
    camera.runWeight = Smoothed(start.runWeight);
    updateView(camera, settings, circle, scene.player.height);
    camera.view.cut = true;
}

void followPlayer(CameraRig& rig, const CameraScene& scene, const CameraInput& input) {
    CameraState& camera = rig.camera;
    const CameraSettings& settings = rig.mixed.camera;
    const CameraConstraints& constraints = rig.constraints;
    const Vec3 step = flat(input.player - camera.circle.player);
    blendBySpeed(camera, settings, step / tickSeconds - flat(input.platformVelocity));
    const CircleSettings circle = blendCircles(settings, camera.runWeight.value);
    applyLook(camera, settings, circle, input.look * (1.0f - rig.placed.weight), constraints);

    const CircleState before = camera.circle;
    const float floorBefore = smoothedFloor(camera, settings);
    const bool wasFollowing = camera.floor.following;
    camera.circle = pushCircle(before, circle, input.player);
    camera.circle.yaw =
        constrainTurn(camera.turn, settings, before.yaw, camera.circle.yaw, camera.constraints, constraints);
    camera.constraints = constraints;
    followFloor(camera, settings, circle, input, input.player.y() - before.player.y());
    softenLanding(camera, settings, circle, floorBefore, wasFollowing && !camera.floor.following);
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

    updateView(camera, settings, circle, scene.player.height);
}

} // namespace

/// The roaming camera: the player pushes the circle, and the camera follows the circle with smoothing and offsets.
const CameraStage followStage{.start = startFollowing, .tick = followPlayer};

} // namespace sightline
