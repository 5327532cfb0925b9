#include "view/editor_picture.h"

#include "editor/document.h"
#include "view/edit_marks.h"
#include "view/marks.h"

namespace sightline {

Picture editorPicture(const Document& document, const CameraPose& pose, const CameraRig& rig) {
    const Project& project = document.project();
    const Stage& stage = document.stage();
    const ViewFilter& filter = document.filter();
    const CameraView& view = rig.camera.view;

    Picture picture{.main = {.pose = pose, .isEditors = true, .slice = filter.slice},
                    .figures = figuresOf(project, view.player, view.aim.yaw)};
    for (std::size_t index = 0; index < project.actors.size(); ++index) {
        picture.figures[index + 1].hidden = !filter.shows(refOf(project.actors[index]));
    }
    Overlay& overlay = picture.overlay;
    markVolumes(overlay, project, {document.selection(), filter, rig.weights, pose.eye});
    markShadow(overlay, stage, view.player);
    markCircles(overlay, rig.mixed.camera, view);
    if ((view.pose.eye - pose.eye).norm() > 0.5f) {
        markFrustum(overlay, view.pose);
    }
    markSpawn(overlay, stage, document.selection().contains(spawnRef()));
    markSelection(overlay, project, stage, document.selection());
    return picture;
}

} // namespace sightline
