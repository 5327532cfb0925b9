#include "volumes/camera_rig.h"

#include "cutout/sight.h"

namespace sightline {

CameraRig startRig(const ViewSettings& base, const VolumeSet& volumes, const CameraInput& input, float runShare,
                   const VolumeWeights& forced) {
    VolumeWeights weights = forced;
    settleWeights(weights, volumes, input.player, input.state);
    ViewSettings mixed;
    const Guidance guidance = mixVolumes(base, volumes, weights, input.player, mixed);
    return {startCamera(mixed.camera, input, runShare, guidance), weights, mixed};
}

void followWithRig(CameraRig& rig, const ViewSettings& base, const VolumeSet& volumes, const CameraInput& input) {
    tickWeights(rig.weights, volumes, input.player, input.state);
    const Guidance guidance = mixVolumes(base, volumes, rig.weights, rig.camera.circle.centre(), rig.mixed);
    followPlayer(rig.camera, rig.mixed.camera, input, guidance);
}

void tickRig(CameraRig& rig, const ViewSettings& base, const VolumeSet& volumes, const CameraInput& input) {
    if (isTeleport(rig.mixed.camera, rig.camera.circle.player, input.player)) {
        rig = startRig(base, volumes, input, 0.0f, rig.weights);
    } else {
        followWithRig(rig, base, volumes, input);
    }
}

void tickOpenness(CameraRig& rig, const CollisionWorld& seen, const Capsule& body) {
    const CutoutSettings& settings = rig.mixed.cutout;
    const CameraView& view = rig.camera.view;
    const float wanted =
        settings.opens == CutoutOpens::Always || isHidden(seen, view.pose.eye, body, settings.kneeHeight) ? 1.0f : 0.0f;
    if (view.cut || std::abs(rig.openness.value - wanted) + std::abs(rig.openness.lead - wanted) < 1e-4f) {
        rig.openness = Smoothed(wanted);
    } else {
        rig.openness.approach(wanted,
                              SmoothingRate::settlingIn(wanted > 0.0f ? settings.openTime : settings.closeTime));
    }
}

CutoutFrame cutoutOf(const CameraRig& rig, const CameraView& view, const Capsule& body) {
    CutoutFrame frame = frameCutout(rig.mixed.cutout, view.pose.eye, body, view.kneeFloor);
    frame.openness = rig.openness.value;
    return frame;
}

} // namespace sightline
