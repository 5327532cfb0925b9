#include "camera/frame_limit.h"
#include "pipeline/camera_pipeline.h"

namespace sightline {
namespace {

void keepPlayerInFrame(CameraRig& rig, const CameraScene& scene, const CameraInput& /*input*/) {
    if (const float limit = rig.mixed.camera.frameLimit; limit > 0.0f) {
        CameraView& view = rig.camera.view;
        backAwayFrom(view.pose, scene.playerCentre(view));
        slideToShow(view.pose, scene.playerCentre(view), 0.8f * limit, limit);
    }
}

void startFrame(CameraRig& rig, const CameraScene& scene, const CameraInput& input, const CameraStart& /*start*/) {
    keepPlayerInFrame(rig, scene, input);
}

} // namespace

/// The soft frame limit: whatever the circle's settings, the eye gives way before the player leaves the picture.
const CameraStage frameStage{.start = startFrame, .tick = keepPlayerInFrame};

} // namespace sightline
