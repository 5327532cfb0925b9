#include "camera/placed_camera.h"

namespace sightline {
namespace {

/// The angles of a target, and the angles from the middle of the picture to its edge.
struct Sighting {
    Sighting(const PlacedCamera& camera, const PanGoal& goal) {
        const Vec3 toTarget = goal.target - camera.eye;
        yaw = camera.yaw.value + wrapDegrees(yawOf(toTarget) - camera.yaw.value);
        pitch = pitchOf(toTarget);
        halfHeight = goal.fov / 2.0f;
        // Looking steeply down, yaw hardly moves the target. So the camera need not spin as the player passes under it.
        const float levelness = flat(toTarget).norm() / std::max(toTarget.norm(), 1e-3f);
        halfWidth = std::min(1.5f * halfHeight, 70.0f) / std::max(levelness, 0.05f);
    }

    float yaw = 0.0f;
    float pitch = 0.0f;
    float halfWidth = 0.0f;
    float halfHeight = 0.0f;
};

/// The angle eases until the target is in the dead zone, and is pushed before the target leaves the picture.
void pan(Smoothed<float>& angle, float wanted, float halfSize, float deadZone, SmoothingRate rate, float maxStep) {
    const float before = angle.value;
    angle.approach(std::clamp(angle.lead, wanted - deadZone * halfSize, wanted + deadZone * halfSize), rate);
    const float limit = std::max(0.8f, deadZone) * halfSize;
    const float shown = std::clamp(angle.value, wanted - limit, wanted + limit);
    angle.shift(std::clamp(shown, before - maxStep, before + maxStep) - angle.value);
}

float placeFor(const VolumeSet::Entry& entry, float nearest) {
    return std::clamp(nearest + entry.settings.rig.railLead, 0.0f, entry.rail.length());
}

} // namespace

Vec2 restingAim(const VolumeSettings& volume, const Vec3& eye, const Vec3& target) {
    const RigSettings& rig = volume.rig;
    const Vec3 direction = (rig.aim == RigAim::Hold ? volume.shape.position : target) - eye;
    return {rig.yaw.value_or(yawOf(direction)), rig.pitch.value_or(pitchOf(direction))};
}

PlacedCamera startPlacedCamera(const VolumeSet::Entry& entry, const PanGoal& goal) {
    const RigSettings& rig = entry.settings.rig;
    PlacedCamera camera{.volume = entry.id, .eye = rig.eye};
    if (rig.kind == RigKind::Rail) {
        camera.nearest = entry.rail.nearest(goal.player);
        camera.isOnRail = true;
        camera.place = Smoothed(placeFor(entry, camera.nearest));
        camera.eye = entry.rail.at(camera.place.value);
    }
    const Vec2 aim = restingAim(entry.settings, camera.eye, goal.target);
    camera.yaw = Smoothed(wrapDegrees(aim.x()));
    camera.pitch = Smoothed(aim.y());
    if (rig.aim == RigAim::Pan) {
        const Sighting seen(camera, goal);
        pan(camera.yaw, seen.yaw, seen.halfWidth, rig.deadZone, {}, 360.0f);
        pan(camera.pitch, seen.pitch, seen.halfHeight, rig.deadZone, {}, 360.0f);
    }
    return camera;
}

void tickPlacedCamera(PlacedCamera& camera, const VolumeSet::Entry& entry, const PanGoal& goal) {
    const RigSettings& rig = entry.settings.rig;
    const SmoothingRate rate = SmoothingRate::settlingIn(rig.panTime);
    if (rig.kind == RigKind::Rail) {
        constexpr float fastestPlayer = 60.0f;
        camera.nearest = entry.rail.stepToward(goal.player, camera.nearest, fastestPlayer * tickSeconds);
        const float before = camera.place.value;
        const float maxStep = rig.railSpeed * tickSeconds;
        // The goal is kept near, so that the eye reaches its speed limit gently.
        const float reach = std::max(0.3f * rig.panTime, tickSeconds) * rig.railSpeed;
        camera.place.approach(std::clamp(placeFor(entry, camera.nearest), before - reach, before + reach), rate);
        camera.place.value = std::clamp(camera.place.value, before - maxStep, before + maxStep);
        camera.eye = entry.rail.at(camera.place.value);
    } else {
        camera.eye = rig.eye;
    }
    if (rig.aim == RigAim::Hold) {
        const Vec2 aim = restingAim(entry.settings, camera.eye, goal.target);
        camera.yaw = Smoothed(aim.x());
        camera.pitch = Smoothed(aim.y());
        return;
    }
    const Sighting seen(camera, goal);
    const float maxStep = 0.999f * goal.maxTurnRate * tickSeconds;
    pan(camera.yaw, seen.yaw, seen.halfWidth, rig.deadZone, rate, maxStep);
    pan(camera.pitch, seen.pitch, seen.halfHeight, rig.deadZone, rate, maxStep);
    camera.yaw.shift(wrapDegrees(camera.yaw.value) - camera.yaw.value);
}

} // namespace sightline
