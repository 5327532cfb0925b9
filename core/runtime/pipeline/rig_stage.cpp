#include "pipeline/camera_pipeline.h"
#include "volumes/volume_blend.h"

#include <utility>

namespace sightline {
namespace {

/// The weights change speed abruptly where they reach a total of 1. A setting hides that, but an eye that is many
/// metres from the next would jolt. So the influences are eased, for a small part of the blend time.
SmoothingRate easingOf(const CameraRig& rig, const CameraScene& scene) {
    float longest = 0.0f;
    for (const PlacedCamera& camera : rig.placed.cameras) {
        if (const auto index = scene.volumes.indexOf(camera.volume)) {
            longest = std::max(longest, scene.volumes.entries()[*index].settings.blendTime);
        }
    }
    return SmoothingRate::settlingIn(std::min(0.25f * longest, 0.4f));
}

/// Starts, ticks and drops the volumes' cameras. Returns by how much their influences have changed.
float updateCameras(CameraRig& rig, const CameraScene& scene, bool isCut) {
    const PanGoal goal{rig.camera.chest, rig.framing.middle(rig.camera.chest), rig.camera.view.pose.fov,
                       rig.mixed.camera.maxTurnRate};
    auto& cameras = rig.placed.cameras;
    const Influences influences = findInfluences(scene.volumes, rig.weights, rigSlot);
    const std::size_t running = cameras.size();
    std::array<std::optional<float>, decltype(RigState::cameras)::capacity> wanted{};
    for (const Influence& influence : influences.volumes) {
        const VolumeSet::Entry& entry = scene.volumes.entries()[influence.index];
        const auto place =
            static_cast<std::size_t>(std::ranges::find(cameras, entry.id, &PlacedCamera::volume) - cameras.begin());
        if (place == wanted.size()) {
            continue;
        }
        if (place == cameras.size()) {
            cameras.push(startPlacedCamera(entry, goal));
        }
        wanted[place] = influence.weight;
    }
    const bool isSteady = std::ranges::all_of(cameras, [&](const PlacedCamera& camera) {
        return camera.influence == wanted[static_cast<std::size_t>(&camera - cameras.begin())];
    });
    const SmoothingRate rate = isCut || isSteady ? SmoothingRate() : easingOf(rig, scene);
    float change = 0.0f;
    for (std::size_t place = 0; place < cameras.size(); ++place) {
        PlacedCamera& camera = cameras[place];
        if (const auto index = scene.volumes.indexOf(camera.volume);
            index && place < running && scene.volumes.entries()[*index].claims[rigSlot]) {
            tickPlacedCamera(camera, scene.volumes.entries()[*index], goal);
        }
        // A camera that has no say yet will be reached the short way from where the mix is now.
        const float from = camera.influence < 1e-4f ? rig.placed.yawOffset : camera.yawOffset;
        camera.yawOffset = from + wrapDegrees(camera.yaw.value - rig.camera.view.pose.yaw - from);
        camera.eased.approach(wanted[place].value_or(0.0f), rate);
        change += std::abs(camera.eased.value - std::exchange(camera.influence, camera.eased.value));
        camera.isWanted = wanted[place].has_value();
    }
    cameras.keepIf([](const PlacedCamera& camera) { return camera.isWanted || camera.influence > 1e-5f; });
    return change;
}

/// Returns an offset in the axes of a yaw: right, up and forward. Applied twice, it gives the offset back.
Vec3 inYawSpace(const Vec3& offset, float yaw) {
    const Vec3 right = rightOf(yaw);
    return {offset.dot(right), offset.y(), offset.x() * right.z() - offset.z() * right.x()};
}

/// The eyes are mixed as each camera sees the player. A blend then swings around the player and keeps them in the
/// picture, where a straight line between opposite cameras would pass over them.
void mixCameras(CameraRig& rig) {
    RigState& placed = rig.placed;
    CameraView& view = rig.camera.view;
    const Vec3& anchor = rig.camera.chest;
    placed.weight = placed.yawOffset = 0.0f;
    Vec3 offset = Vec3::Zero();
    float pitch = 0.0f;
    for (const PlacedCamera& camera : placed.cameras) {
        placed.weight += camera.influence;
        placed.yawOffset += camera.yawOffset * camera.influence;
        offset += inYawSpace(camera.eye - anchor, camera.yaw.value) * camera.influence;
        pitch += std::clamp(camera.pitch.value, -90.0f, 90.0f) * camera.influence;
    }
    if (placed.weight <= 0.0f) {
        return;
    }
    const float following = 1.0f - placed.weight;
    if (following > 0.0f) {
        offset += inYawSpace(view.pose.eye - anchor, view.pose.yaw) * following;
    }
    view.pose.yaw = wrapDegrees(view.pose.yaw + placed.yawOffset);
    view.pose.pitch = pitch + view.pose.pitch * following;
    view.pose.eye = anchor + inYawSpace(offset, view.pose.yaw);
    view.aim.yaw =
        wrapDegrees(view.pose.yaw + following * wrapDegrees(view.aim.yaw + placed.yawOffset - view.pose.yaw));

    // While the following camera has no say, whole turns can be dropped, so that the way back is the short one.
    if (following < 1e-4f) {
        const float turns = placed.yawOffset - wrapDegrees(placed.yawOffset);
        placed.yawOffset -= turns;
        for (PlacedCamera& camera : placed.cameras) {
            camera.yawOffset -= turns;
        }
    }
}

void startRigs(CameraRig& rig, const CameraScene& scene, const CameraInput& /*input*/, const CameraStart& /*start*/) {
    rig.placed.cameras.clear();
    rig.placed.weight = rig.placed.yawOffset = rig.placed.holdLeft = 0.0f;
    if (rig.constraints.hasRig) {
        updateCameras(rig, scene, true);
        mixCameras(rig);
    }
}

void tickRigs(CameraRig& rig, const CameraScene& scene, const CameraInput& /*input*/) {
    RigState& placed = rig.placed;
    if (!rig.constraints.hasRig && placed.cameras.empty() && placed.holdLeft <= 0.0f) {
        return;
    }
    const float change = updateCameras(rig, scene, rig.constraints.isCut);
    mixCameras(rig);
    CameraView& view = rig.camera.view;
    if (rig.constraints.isCut && change > 0.01f) {
        view.cut = true;
        ++placed.cuts;
    }
    // On a rail the stick turns with the camera, so that holding it to one side follows a side-on path round a bend.
    const bool isPanning = std::ranges::any_of(
        placed.cameras, [&](const PlacedCamera& camera) { return !camera.isOnRail && camera.influence > 0.01f; });
    constexpr float holdTime = 0.2f; // A host that draws slowly must still see it after a cut.
    placed.holdLeft = change > 1e-4f || isPanning ? holdTime : countDown(placed.holdLeft);
    view.holdsStick |= rig.mixed.camera.holdsStick && placed.holdLeft > 0.0f;
}

} // namespace

/// Mixes the volumes' fixed and rail cameras over the following one. They stay where they were placed, so collision
/// comes before this.
const CameraStage rigStage{.start = startRigs, .tick = tickRigs};

} // namespace sightline
