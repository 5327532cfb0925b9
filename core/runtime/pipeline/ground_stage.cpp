#include "camera/frame_limit.h"
#include "pipeline/camera_pipeline.h"

#include <utility>

namespace sightline {
namespace {

/// The limits of the eased part of the lift: 6 m/s and 60 m/s², in metres and ticks.
constexpr float maxSpeed = 6.0f * tickSeconds;
constexpr float liftAcceleration = 60.0f * tickSeconds * tickSeconds;

/// The rays lead away from the player, so they meet the ground from above. A ceiling or a wall does not count.
bool isGroundHit(const std::optional<Hit>& hit) { return hit && hit->normal.y() > 0.3f; }

/// Returns how much a plane rises along the horizontal part of a move.
float riseAlong(const Vec3& move, const Vec3& normal) { return -flat(move).dot(normal) / normal.y(); }

/// Returns the height of a hit's plane over or under a point.
float planeHeightAt(const Hit& hit, const Vec3& point) {
    return hit.point.y() + riseAlong(point - hit.point, hit.normal);
}

struct NeededLift {
    float height = 0.0f;    ///< How far the eye must rise to clear the ground.
    Vec3 normal = up(1.0f); ///< The normal of that ground.
};

/// Returns `std::nullopt` if something hides the ground from the rays. It casts one ray over open ground, and at most
/// `2 + attempts`.
std::optional<NeededLift> measureLift(const CameraRig& rig, const CollisionWorld& world, int attempts) {
    constexpr float headroom = 0.5f;
    constexpr float highestTerrace = 1.0f; // Above the chest. What lies higher behind a wall may be an upper floor.
    const auto cast = [&](const Vec3& from, const Vec3& to) {
        return world.castRay(rayBetween(from, to, RayFilter::IgnoreActors));
    };
    const Vec3& chest = rig.camera.chest;
    const Vec3 lowest = rig.camera.view.pose.eye - up(rig.mixed.camera.groundClearance);
    std::optional<Hit> hit = cast(chest, lowest);
    if (!hit) {
        return NeededLift{};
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
        return NeededLift{ground->point.y() - lowest.y(), ground->normal};
    }
    // If even the point above is inside the hill, keep climbing.
    return isGroundHit(hit) && rig.lift.height > 0.0f ? NeededLift{above.y() - lowest.y(), hit->normal} : NeededLift{};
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
    rig.lift = {.freeEye = rig.camera.view.pose.eye};
    if (rig.mixed.camera.groundClearance > 0.0f && scene.world != nullptr) {
        rig.lift.height = measureLift(rig, *scene.world, 4).value_or(NeededLift{}).height;
        raiseEye(rig, scene);
    }
}

/// Returns the lift's next speed while it is to rise. If it is still sinking, it brakes first, twice as hard.
float acceleratedUp(float speed) {
    return std::min(speed + 2.0f * liftAcceleration, std::max(speed, 0.0f) + liftAcceleration);
}

/// Follows a slope, and the eye's own drop, at once. A step in the ground is eased, or the picture would jump.
void climb(GroundLift& lift, const NeededLift& needed, const Vec3& eyeMove) {
    const float slopeRise = riseAlong(eyeMove, needed.normal);
    const float followed = lift.height + std::clamp(slopeRise, 0.0f, maxSpeed) + std::max(-eyeMove.y(), 0.0f);
    const float brakingSpeed = std::sqrt(2.0f * liftAcceleration * std::max(needed.height - followed, 0.0f));
    lift.speed = std::min({acceleratedUp(lift.speed), brakingSpeed, maxSpeed});
    lift.height = std::clamp(followed + lift.speed, 0.0f, std::max(needed.height, 0.0f));
}

/// Eases the lift down to `target`. While the eye itself rises, the lift shrinks by at least as much.
void settle(GroundLift& lift, float target, float eyeRise) {
    constexpr float settleTime = 0.6f;
    const float eased = std::clamp(lift.height - easedToward(lift.height, target, settleTime), 1e-3f, maxSpeed);
    lift.speed = std::max(-acceleratedUp(-lift.speed), -eased);
    const float change = eyeRise > 0.0f ? std::min(lift.speed, -eyeRise) : lift.speed;
    lift.height = std::max(lift.height + change, target);
}

void tickLift(CameraRig& rig, const CameraScene& scene, const CameraInput& /*input*/) {
    constexpr float holdTime = 0.3f;
    GroundLift& lift = rig.lift;
    const Vec3& eye = rig.camera.view.pose.eye;
    const Vec3 eyeMove = eye - std::exchange(lift.freeEye, eye);
    const bool isOn = rig.mixed.camera.groundClearance > 0.0f && scene.world != nullptr;
    if (!isOn && lift.height <= 0.0f) {
        return;
    }
    const std::optional<NeededLift> measured = isOn ? measureLift(rig, *scene.world, 1) : NeededLift{};
    lift.holdLeft = measured ? holdTime : countDown(lift.holdLeft);
    const NeededLift needed = measured.value_or(NeededLift{lift.holdLeft > 0.0f ? lift.height : 0.0f});
    if (needed.height >= lift.height) {
        climb(lift, needed, eyeMove);
    } else {
        settle(lift, needed.height, eyeMove.y());
    }
    raiseEye(rig, scene);
}

} // namespace

/// Ground clearance: lifts the eye out of the floor and out of hills.
const CameraStage groundStage{.start = startLift, .tick = tickLift, .usesWorld = true};

} // namespace sightline
