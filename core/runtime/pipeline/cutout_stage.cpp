#include "cutout/sight.h"
#include "pipeline/camera_pipeline.h"

namespace sightline {
namespace {

/// Returns 1 if the cutout should be open and 0 if not, or `std::nullopt` if that takes rays and there is no world.
std::optional<float> targetOpenness(const CameraRig& rig, const CameraScene& scene, const CameraInput& input) {
    const CutoutSettings& settings = rig.mixed.cutout;
    if (settings.opens == CutoutOpens::Always) {
        return 1.0f;
    }
    if (scene.world == nullptr) {
        return std::nullopt;
    }
    const auto opensFor = [&](const Capsule& body) {
        return cutoutOpensFor(settings, *scene.world, rig.camera.view.pose.eye, body);
    };
    // An adapting hole has already cast the rays to the player.
    const bool forPlayer = adaptsHole(settings) ? rig.surroundings.heldRadius > 0.0f
                                                : opensFor({input.player, scene.player.radius, scene.player.height});
    const bool opens = forPlayer || std::any_of(scene.otherSubjects.begin(), scene.otherSubjects.end(), opensFor);
    return opens ? 1.0f : 0.0f;
}

void startCutout(CameraRig& rig, const CameraScene& scene, const CameraInput& input, const CameraStart& /*start*/) {
    rig.openness = Smoothed(targetOpenness(rig, scene, input).value_or(rig.openness.value));
}

void tickCutout(CameraRig& rig, const CameraScene& scene, const CameraInput& input) {
    if (const auto target = targetOpenness(rig, scene, input)) {
        rig.openness.settle(*target, *target > 0.0f ? rig.mixed.cutout.openTime : rig.mixed.cutout.closeTime);
    }
}

} // namespace

/// Eases the cutout open while a subject is hidden, and closed again afterwards.
const CameraStage cutoutStage{.start = startCutout, .tick = tickCutout, .movesCamera = false, .usesWorld = true};

CutoutFrame cutoutOf(const CameraRig& rig, const CameraView& view, const Capsule& body) {
    CutoutFrame frame = frameCutout(rig.mixed.cutout, view.pose.eye, body, view.kneeFloor);
    frame.openness = rig.openness.value;
    frame.grownRadius = rig.surroundings.radius.value * frame.settings.adaptWeight();
    frame.narrowing = rig.surroundings.narrowing.value * frame.settings.adaptWeight();
    frame.isUnderRoof = rig.surroundings.roofed.value > 0.2f;
    frame.darkness = rig.surroundings.roofed.value * frame.settings.darkOutside;
    return frame;
}

} // namespace sightline
