#include "camera/frame_limit.h"
#include "pipeline/camera_pipeline.h"

#include <utility>

namespace sightline {
namespace {

/// The rays lead away from the player, so they meet the ground from above. A ceiling or a wall does not count.
bool isGroundHit(const std::optional<Hit>& hit) { return hit && hit->normal.y() > 0.3f; }

/// Returns the height of a hit's plane over or under a point.
float planeHeightAt(const Hit& hit, const Vec3& point) {
    return hit.point.y() - flat(point - hit.point).dot(hit.normal) / hit.normal.y();
}

/// Returns how far the eye must rise to clear the ground, or `std::nullopt` if something hides that ground from the
/// rays. It casts one ray over open ground, and at most `2 + attempts`.
std::optional<float> measureLift(const CameraRig& rig, const CollisionWorld& world, int attempts) {
    constexpr float headroom = 0.5f;
    constexpr float highestTerrace = 1.0f; // Above the chest. What lies higher behind a wall may be an upper floor.
    const auto cast = [&](const Vec3& from, const Vec3& to) {
        return world.castRay(rayBetween(from, to, RayFilter::IgnoreActors));
    };
    const Vec3& chest = rig.camera.chest;
    const Vec3 lowest = rig.camera.view.pose.eye - up(rig.mixed.camera.groundClearance);
    std::optional<Hit> hit = cast(chest, lowest);
    if (!hit) {
        return 0.0f;
    }
    // Find a point in the open above the eye. A ray from higher up could land on a roof.
    Vec3 above = flat(lowest) + up(std::max(chest.y(), lowest.y() + headroom));
    if (isGroundHit(hit)) {
        above.y() = lowest.y() + rig.lift.height + headroom;
        for (int attempt = 0; attempt < attempts && isGroundHit(hit); ++attempt) {
            above.y() = std::max(above.y(), planeHeightAt(*hit, above)) + headroom;
            hit = cast(chest, above);
        }
        if (hit && !isGroundHit(hit)) {
            return std::nullopt;
        }
    } else if (lowest.y() >= chest.y() + highestTerrace) {
        return std::nullopt;
    }
    if (const auto ground = cast(above, lowest); isGroundHit(ground)) {
        return ground->point.y() - lowest.y();
    }
    // If even the point above is inside the hill, keep climbing.
    return isGroundHit(hit) && rig.lift.height > 0.0f ? above.y() - lowest.y() : 0.0f;
}

/// Raises the eye. A camera that looks down tilts to keep the player where they were in the picture. One that looks up
/// keeps doing so, for as long as the player stays in the picture.
void raiseEye(CameraRig& rig, const CameraScene& scene) {
    if (rig.lift.height <= 0.0f) {
        return;
    }
    CameraPose& pose = rig.camera.view.pose;
    const Vec3 centre = scene.playerCentre(rig.camera.view);
    const float pitchBefore = pitchOf(centre - pose.eye);
    pose.eye.y() += rig.lift.height;
    const float tilt = pitchOf(centre - pose.eye) - pitchBefore;
    const float room = std::max(0.4f * pose.fov - (pitchBefore - pose.pitch), 0.0f);
    const float skipped = softLimit(tilt * (1.0f - smoothStep(-5.0f, 15.0f, pose.pitch)), 0.7f * room, room);
    pose.pitch = std::min(pose.pitch + tilt - skipped, 90.0f);
}

void startLift(CameraRig& rig, const CameraScene& scene, const CameraInput& /*input*/, const CameraStart& /*start*/) {
    rig.lift = {.freeEyeY = rig.camera.view.pose.eye.y()};
    if (rig.mixed.camera.groundClearance > 0.0f && scene.world != nullptr) {
        rig.lift.height = measureLift(rig, *scene.world, 4).value_or(0.0f);
        raiseEye(rig, scene);
    }
}

void tickLift(CameraRig& rig, const CameraScene& scene, const CameraInput& /*input*/) {
    constexpr float maxRise = 0.2f; // Metres a tick, besides what the eye itself has dropped.
    constexpr float holdTime = 0.3f;
    constexpr float settleTime = 0.6f;
    GroundLift& lift = rig.lift;
    const float eyeY = rig.camera.view.pose.eye.y();
    const float eyeRise = eyeY - std::exchange(lift.freeEyeY, eyeY);
    const bool isOn = rig.mixed.camera.groundClearance > 0.0f && scene.world != nullptr;
    if (!isOn && lift.height <= 0.0f) {
        return;
    }
    const std::optional<float> needed = isOn ? measureLift(rig, *scene.world, 1) : 0.0f;
    lift.holdLeft = needed ? holdTime : countDown(lift.holdLeft);
    const float target = needed.value_or(lift.holdLeft > 0.0f ? lift.height : 0.0f);
    if (target >= lift.height) {
        lift.height = std::min(target, lift.height + maxRise + std::max(-eyeRise, 0.0f));
    } else {
        const float fall = std::clamp(lift.height - easedToward(lift.height, target, settleTime), 1e-3f, maxRise);
        lift.height = std::max(lift.height - std::max(fall, eyeRise), target);
    }
    raiseEye(rig, scene);
}

} // namespace

/// Ground clearance: lifts the eye out of the floor and out of hills.
const CameraStage groundStage{.start = startLift, .tick = tickLift, .usesWorld = true};

} // namespace sightline
