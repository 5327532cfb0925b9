#include "pipeline/camera_pipeline.h"
#include "volumes/volume_blend.h"

namespace sightline {
namespace {

void hearSignals(CameraRig& rig, const CameraScene& scene, const CameraInput& input) {
    for (const Signal& signal : input.fired) {
        signalVolumes(rig.weights, scene.volumes, signal.name);
    }
}

void startVolumes(CameraRig& rig, const CameraScene& scene, const CameraInput& input, const CameraStart& /*start*/) {
    if (!scene.holdVolumes) {
        settleWeights(rig.weights, scene.volumes, input.player, input.state);
        hearSignals(rig, scene, input);
        rig.constraints = blendVolumes(scene.settings, scene.volumes, rig.weights, input.player, rig.mixed);
    }
}

void tickVolumes(CameraRig& rig, const CameraScene& scene, const CameraInput& input) {
    if (!scene.holdVolumes) {
        hearSignals(rig, scene, input);
        const bool isCut = tickWeights(rig.weights, scene.volumes, input.player, input.state);
        rig.constraints =
            blendVolumes(scene.settings, scene.volumes, rig.weights, rig.camera.circle.centre(), rig.mixed);
        rig.constraints.isCut = isCut;
    }
}

} // namespace

/// Updates the volumes' weights, and blends their overrides into the settings that the later stages use.
const CameraStage volumeStage{.start = startVolumes, .tick = tickVolumes};

} // namespace sightline
