#include "pipeline/camera_pipeline.h"

namespace sightline {
namespace {

void hearShakes(CameraRig& rig, const CameraScene& scene, const CameraInput& input) {
    for (const Signal& signal : input.fired) {
        for (const ShakeSettings& shake : scene.shakes) {
            if (SignalName::of(shake.event).hears(signal.name)) {
                rig.shake.start(shake, (signal.position.value_or(input.player) - input.player).norm());
            }
        }
    }
}

void startShakes(CameraRig& rig, const CameraScene& scene, const CameraInput& input, const CameraStart& /*start*/) {
    if (rig.shake.isPlaying() || rig.shake.strength() > 0.0f) {
        rig.shake = {};
    }
    hearShakes(rig, scene, input);
}

void tickShakes(CameraRig& rig, const CameraScene& scene, const CameraInput& input) {
    hearShakes(rig, scene, input);
    if (rig.shake.isPlaying() || rig.shake.strength() > 0.0f) {
        rig.shake.apply(rig.camera.view.pose, rig.mixed.camera);
    }
}

} // namespace

/// Shakes the pose. It is the last stage that moves the camera, so nothing that follows or aims can feel it.
const CameraStage shakeStage{.start = startShakes, .tick = tickShakes};

} // namespace sightline
