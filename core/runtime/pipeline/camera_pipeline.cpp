#include "pipeline/camera_pipeline.h"

namespace sightline {

void startCamera(CameraRig& rig, const CameraScene& scene, const CameraInput& input, const CameraStart& start) {
    rig.ticks = 0;
    for (const CameraStage* stage : cameraStages) {
        if (stage->start != nullptr) {
            stage->start(rig, scene, input, start);
        }
    }
}

void startView(CameraRig& rig, const CameraScene& scene, const CameraInput& input, const CameraStart& start) {
    for (const CameraStage* stage : cameraStages) {
        if (stage->movesCamera) {
            stage->start(rig, scene, input, start);
        }
    }
}

void startWorldStages(CameraRig& rig, const CameraScene& scene, const CameraInput& input) {
    // These stages expect the following camera's pose, which a placed camera has replaced.
    const bool isPlaced = rig.placed.weight > 0.0f;
    for (const CameraStage* stage : cameraStages) {
        if (stage->usesWorld && stage->start != nullptr && !(isPlaced && stage->movesCamera)) {
            stage->start(rig, scene, input, {});
        }
    }
}

void tickCamera(CameraRig& rig, const CameraScene& scene, const CameraInput& input) {
    if (isTeleport(rig.mixed.camera, rig.camera.circle.player, input.player)) {
        startCamera(rig, scene, input);
    } else {
        stepCamera(rig, scene, input);
    }
}

void stepCamera(CameraRig& rig, const CameraScene& scene, const CameraInput& input) {
    ++rig.ticks;
    for (const CameraStage* stage : cameraStages) {
        stage->tick(rig, scene, input);
    }
}

void previewCamera(CameraRig& rig, const CameraScene& scene, const CameraInput& input) {
    for (const CameraStage* stage : cameraStages) {
        if (stage->movesCamera) {
            stage->tick(rig, scene, input);
        }
    }
}

} // namespace sightline
