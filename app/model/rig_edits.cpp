#include "model/rig_edits.h"

#include "editing/rig_handles.h"
#include "model/document.h"

namespace sightline {

void fixCameraAtView(Document& document) {
    Workspace& workspace = document.workspace();
    if (countOf(document.selection(), ObjectType::Volume) == 0) {
        document.report(
            {"", "", "a fixed camera belongs to a volume. Select or draw the volume that it watches first."});
        return;
    }
    document.edit(QObject::tr("fix the camera"), [&](Project& project) {
        forSelected<Volume>(project, document.selection(),
                            [&](Volume& volume) { fixCamera(volume.settings, workspace.editorPose()); });
    });
    if (const Volume* volume = onlyVolume(document.project(), document.selection());
        volume != nullptr && volume->settings.signal.empty() &&
        weightOf(workspace.liveRig().weights, volume->identity.id) < 0.99f) {
        workspace.change(
            [&](WorkState& state) { state.standIn = standingPlaceIn(volume->settings.shape, document.stage()); });
    }
}

} // namespace sightline
