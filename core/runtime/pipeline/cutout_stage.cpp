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
    // An adapting hole has already cast the rays to the player.
    const bool opens = adaptsHole(settings) ? rig.surroundings.heldRadius > 0.0f
                                            : cutoutOpensFor(settings, *scene.world, rig.camera.view.pose.eye,
                                                             {input.player, scene.player.radius, scene.player.height});
    return opens ? 1.0f : 0.0f;
}

/// Tests one spot of each subject's body.
void lookAtSubjects(CameraRig& rig, const CameraScene& scene, std::size_t spot) {
    for (TrackedSubject& each : rig.framing.tracked) {
        each.hiddenSpots[spot] =
            scene.world == nullptr || isSpotHidden(*scene.world, rig.camera.view.pose.eye, each.subject.body,
                                                   rig.mixed.cutout.kneeHeight, spot, true);
    }
}

void startCutout(CameraRig& rig, const CameraScene& scene, const CameraInput& input, const CameraStart& /*start*/) {
    rig.openness = Smoothed(targetOpenness(rig, scene, input).value_or(rig.openness.value));
    for (std::size_t spot = 0; spot < bodySpots; ++spot) {
        lookAtSubjects(rig, scene, spot);
    }
    for (TrackedSubject& each : rig.framing.tracked) {
        each.hidden = Smoothed(each.hiddenSpots.any() ? 1.0f : 0.0f);
    }
}

void tickCutout(CameraRig& rig, const CameraScene& scene, const CameraInput& input) {
    if (const auto target = targetOpenness(rig, scene, input)) {
        rig.openness.settle(*target, *target > 0.0f ? rig.mixed.cutout.openTime : rig.mixed.cutout.closeTime);
    }
    lookAtSubjects(rig, scene, rig.ticks % bodySpots);
    for (TrackedSubject& each : rig.framing.tracked) {
        const bool isHidden = each.hiddenSpots.any();
        each.hidden.settle(isHidden ? 1.0f : 0.0f, isHidden ? rig.mixed.cutout.openTime : rig.mixed.cutout.closeTime);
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
    for (const TrackedSubject& each : rig.framing.tracked) {
        const float openness =
            each.hole.value * (frame.settings.opens == CutoutOpens::Always ? 1.0f : each.hidden.value);
        if (openness > 1e-3f && frame.settings.mode >= CutoutMode::Cone) {
            frame.others.push({each.subject.id, each.subject.body, each.floor, openness,
                               (1.0f - each.hidden.value) * frame.settings.adaptWeight()});
        }
    }
    return frame;
}

} // namespace sightline
