#include "camera/frame_limit.h"
#include "pipeline/camera_pipeline.h"

#include <utility>

namespace sightline {
namespace {

/// Metres that the calm arm's correction may change by in one tick. A faster change would be seen as a pop.
constexpr float maxCorrectionStep = 0.2f;
constexpr float maxAcceleration = 70.0f; ///< m/s²

/// Moves the eye along the arm, which leaves the chest where it is in the picture and the direction as it is.
void shortenArm(CameraRig& rig, const CameraScene& scene) {
    if (rig.arm.correction <= 0.0f) {
        return;
    }
    CameraView& view = rig.camera.view;
    view.pose.eye -= rig.arm.freeArm.normalized() * rig.arm.correction;
    if (const float limit = rig.mixed.camera.frameLimit; limit > 0.0f) {
        slideToShow(view.pose, scene.playerCentre(view), limit, outerFrameLimit);
    }
}

/// The limit falls at once, and rises only after the way has been clear for the hold time.
void updateLimit(ArmState& arm, const CameraCollisionSettings& settings) {
    constexpr float tolerance = 0.1f;
    const float clear = (settings.mode == CollisionMode::Calm ? arm.tightest() : Clearance()).length;
    arm.holdLeft = countDown(arm.holdLeft);
    if (clear < arm.limit + tolerance && clear < unlimitedArm) {
        arm.limit = std::min(arm.limit, clear);
        arm.holdLeft = settings.holdTime;
    } else if (arm.holdLeft <= 0.0f) {
        arm.limit = clear;
    }
    arm.limit = std::max(arm.limit, settings.minDistance);
}

/// Moves the arm's length toward its limit as a critically damped spring. Unlike `Smoothed`, this keeps the speed
/// continuous when the time changes between pulling in and easing out.
void easeArm(ArmState& arm, const CameraCollisionSettings& settings, float lengthBefore) {
    const float freeLength = arm.freeArm.norm();
    const float target = std::min(arm.limit, freeLength);
    const float length = arm.correction > 0.0f ? std::min(lengthBefore, freeLength) : freeLength;
    const float gap = length - target;
    // An arm that is still moving in brakes as hard as it accelerated, or it would coast far past its target.
    const SmoothingRate rate =
        SmoothingRate::settlingIn(gap > 0.0f || arm.speed < -0.01f ? settings.pullInTime : settings.easeOutTime);
    const float stiffness = rate.keep > 0.0f ? rate.carry / rate.keep / tickSeconds : 0.0f;
    const float push = (arm.speed + stiffness * gap) * tickSeconds;
    float eased = target + (gap + push) * rate.keep;
    const float speed = (arm.speed - stiffness * push) * rate.keep;
    // A spring starts hardest when it has farthest to go, which would feel like a jolt.
    if (const float fastest = std::max(arm.speed - maxAcceleration * tickSeconds, -maxCorrectionStep / tickSeconds);
        speed < fastest) {
        eased = length + fastest * tickSeconds;
        arm.speed = fastest;
    } else {
        arm.speed = std::min(speed, maxCorrectionStep / tickSeconds);
    }

    // A spring arm may have left the arm shorter than the minimum, and then it eases out from there.
    const float shortest = std::min(settings.minDistance, lengthBefore);
    const float wanted = freeLength - std::max(eased, shortest);
    arm.correction = std::clamp(wanted, arm.correction - maxCorrectionStep, arm.correction + maxCorrectionStep);
    arm.correction = std::min(arm.correction, freeLength - shortest);
    if (arm.correction < (target < freeLength ? 0.0f : 2e-3f)) {
        arm.correction = arm.speed = 0.0f;
    }
}

void startArm(CameraRig& rig, const CameraScene& scene, const CameraInput& /*input*/, const CameraStart& /*start*/) {
    const CameraCollisionSettings& settings = rig.mixed.camera.collision;
    const Vec3 eye = rig.camera.view.pose.eye;
    ArmState& arm = rig.arm = {};
    arm.chest = rig.camera.chest;
    arm.freeArm = eye - arm.chest;
    if (settings.mode == CollisionMode::Off || scene.world == nullptr) {
        return;
    }
    if (settings.mode == CollisionMode::SpringArm) {
        arm.now = {measureSpringArm(*scene.world, settings, arm.chest, eye, arm.feelers)};
    } else {
        arm.now.update(measureCalmArm(*scene.world, settings, arm.chest, eye, Fan::Wide, arm.feelers));
        if (arm.now.wasBlocked) {
            arm.now.update(measureCalmArm(*scene.world, settings, arm.chest, eye, Fan::Narrow, arm.feelers));
        }
    }
    arm.limit = arm.now.length;
    arm.correction = std::max(arm.freeArm.norm() - arm.limit, 0.0f);
    shortenArm(rig, scene);
}

void tickArm(CameraRig& rig, const CameraScene& scene, const CameraInput& /*input*/) {
    const CameraCollisionSettings& settings = rig.mixed.camera.collision;
    ArmState& arm = rig.arm;
    const Vec3 eye = rig.camera.view.pose.eye;
    const Vec3 chestStep = rig.camera.chest - std::exchange(arm.chest, rig.camera.chest);
    const Vec3 freeArmBefore = std::exchange(arm.freeArm, eye - arm.chest);
    if (settings.mode == CollisionMode::Off && arm.correction <= 0.0f) {
        arm.now = arm.ahead = {};
        arm.limit = unlimitedArm;
        arm.feelers.clear();
        return;
    }
    constexpr float velocityBlend = 0.25f;
    arm.chestVelocity = mix(arm.chestVelocity, chestStep / tickSeconds, velocityBlend);
    arm.freeArmVelocity = mix(arm.freeArmVelocity, (arm.freeArm - freeArmBefore) / tickSeconds, velocityBlend);

    if (settings.mode == CollisionMode::SpringArm) {
        if (scene.world != nullptr) {
            arm.now = arm.ahead = {measureSpringArm(*scene.world, settings, arm.chest, eye, arm.feelers), true};
        }
        arm.limit = arm.now.length;
        arm.speed = 0.0f;
        arm.correction = std::max(arm.freeArm.norm() - arm.limit, 0.0f);
    } else {
        // This also eases the arm out after a volume has turned collision off.
        updateLimit(arm, settings);
        easeArm(arm, settings, freeArmBefore.norm() - arm.correction);
    }
    shortenArm(rig, scene);
}

/// Measures the clearance of the arm as it will be after the look-ahead time, if the player keeps going.
Clearance measureAhead(ArmState& arm, const CollisionWorld& world, const CameraCollisionSettings& settings,
                       float bodyRadius, Fan fan) {
    Vec3 step = flat(arm.chestVelocity) * settings.lookAhead;
    const Vec3 swing = clampLength(arm.freeArmVelocity * settings.lookAhead, 0.5f * arm.freeArm.norm());
    if (step.norm() + swing.norm() < 0.05f) {
        return {};
    }
    if (const auto wall =
            world.castRay({arm.chest, step.normalized(), step.norm() + bodyRadius, RayFilter::IgnoreActors})) {
        step = clampLength(step, std::max(wall->distance - bodyRadius, 0.0f));
    }
    Feelers feelers;
    return measureCalmArm(world, settings, arm.chest + step, arm.chest + step + arm.freeArm + swing, fan, feelers);
}

/// The two measurements take turns on the even ticks, which leaves the odd ticks' rays to the cutout.
void tickFeelers(CameraRig& rig, const CameraScene& scene, const CameraInput& /*input*/) {
    const CameraCollisionSettings& settings = rig.mixed.camera.collision;
    if (settings.mode != CollisionMode::Calm || scene.world == nullptr) {
        return;
    }
    ArmState& arm = rig.arm;
    const Fan fan = rig.ticks / 4 % 2 == 0 ? Fan::Narrow : Fan::Wide;
    if (rig.ticks % 4 == 0) {
        arm.now.update(measureCalmArm(*scene.world, settings, arm.chest, arm.chest + arm.freeArm, fan, arm.feelers));
    } else if (rig.ticks % 4 == 2) {
        arm.ahead.update(measureAhead(arm, *scene.world, settings, scene.player.radius, fan));
    }
}

} // namespace

/// Camera collision: shortens the arm between the player and the eye.
const CameraStage armStage{.start = startArm, .tick = tickArm, .usesWorld = true};

/// Casts the calm arm's feelers. The arm reacts on the next tick, so a frame between ticks need not cast them.
const CameraStage feelerStage{.tick = tickFeelers, .movesCamera = false, .usesWorld = true};

} // namespace sightline
