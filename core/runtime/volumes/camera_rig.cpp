#include "volumes/camera_rig.h"

namespace sightline {

CameraRig startRig(const ViewSettings& base, const VolumeSet& volumes, const CameraInput& input, float runShare,
                   const VolumeWeights& forced) {
    VolumeWeights weights = forced;
    settleWeights(weights, volumes, input.player);
    ViewSettings mixed;
    const Guidance guidance = mixVolumes(base, volumes, weights, input.player, mixed);
    return {startCamera(mixed.camera, input, runShare, guidance), weights, mixed};
}

void followWithRig(CameraRig& rig, const ViewSettings& base, const VolumeSet& volumes, const CameraInput& input) {
    tickWeights(rig.weights, volumes, input.player);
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

} // namespace sightline
