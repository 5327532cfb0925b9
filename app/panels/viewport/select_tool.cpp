#include "panels/viewport/select_tool.h"

#include "base/text/numbers.h"
#include "editing/cutout_handles.h"
#include "editing/volume_handles.h"
#include "model/document.h"
#include "model/editor_message.h"
#include "model/qt_text.h"
#include "model/shown_shot.h"
#include "panels/viewport/edit_overlay.h"
#include "project/document/overrides.h"
#include "simulation/explain/explain_value.h"

namespace sightline {
namespace {

bool editsTheProject(const Handle& handle) { return handle.role != HandleRole::StandIn; }

} // namespace

void SelectTool::addProbeHandles(std::vector<Handle>& handles) const {
    Workspace* workspace = &document_->workspace();
    const auto probe = workspace->state().showsProbe ? shownShot(*document_) : std::nullopt;
    if (!probe) {
        return;
    }
    const TraceSegment& sight = probe->shot.segments[0];
    const auto aimAt = [workspace, from = sight.from, height = probe->aim.height](const Vec3& point,
                                                                                  const Pointer& pointer) {
        const Aim aim{pointer.snapped(yawOf(point - from), snapAngle), pitchOf(point - from), height};
        workspace->change([&](WorkState& state) {
            state.aim = aim;
            state.standInYaw = aim.yaw;
        });
        return "Yaw " + formatRounded(aim.yaw, 1) + "°, pitch " + formatRounded(aim.pitch, 1) + "°";
    };
    handles.push_back({"aim the probe",
                       HandleRole::StandIn,
                       {sight.to},
                       HandleTip::None,
                       [aimAt, end = sight.to, &stage = document_->stage(),
                        filter = document_->filter()](Project&, const Pointer&, const Pointer& to) {
                           const auto surface = pickSurface(stage, filter, to.ray());
                           return aimAt(surface ? surface->point : to.atDepthOf(end), to);
                       }});

    // The end of a long shot is often off screen.
    constexpr float nearDistance = 5.0f;
    if ((sight.to - sight.from).norm() > 2.0f * nearDistance) {
        const Vec3 point = sight.from + (sight.to - sight.from).normalized() * nearDistance;
        handles.push_back(
            {"swing the probe",
             HandleRole::StandIn,
             {point},
             HandleTip::None,
             [aimAt, point](Project&, const Pointer&, const Pointer& to) { return aimAt(to.atDepthOf(point), to); }});
    }
}

void SelectTool::addStandInHandles(std::vector<Handle>& handles) const {
    const Stage& stage = document_->stage();
    Workspace* workspace = &document_->workspace();
    const CameraRig rig = workspace->shownRig(stage);
    const Vec3 feet = rig.camera.view.player;
    const Capsule body = stage.setup.settings.character.bodyAt(feet);

    handles.push_back(
        {"move the stand-in",
         HandleRole::StandIn,
         {feet + up(0.1f), body.highCentre()},
         HandleTip::None,
         [workspace, feet, &stage, filter = document_->filter()](Project&, const Pointer& from, const Pointer& to) {
             Pointer atFeet = to;
             atFeet.at += from.toScreen(feet).value_or(from.at) - from.at;
             const Vec3 moved = pickFloor(stage, filter, atFeet.ray()).value_or(atFeet.onPlane(feet.y()));
             workspace->change([&](WorkState& state) { state.standIn = moved; });
             return "Stand-in at " + formatRounded(moved.x(), 1) + ", " + formatRounded(moved.y(), 1) + ", " +
                    formatRounded(moved.z(), 1);
         }});
    handles.back().grabRadius = body.radius;
    const Vec3 ahead = forwardOf(rig.camera.view.circleYaw);
    const float rim = std::max(rig.mixed.camera.walk.radius, rig.mixed.camera.run.radius);
    handles.push_back({"turn the stand-in",
                       HandleRole::StandIn,
                       {feet + ahead * (rim + 0.2f), feet + ahead * (rim + 1.4f)},
                       HandleTip::Arrow,
                       [workspace, feet](Project&, const Pointer&, const Pointer& to) {
                           const float yaw = to.snapped(yawOf(to.onPlane(feet.y()) - feet), snapAngle);
                           workspace->change([&](WorkState& state) {
                               state.standInYaw = yaw;
                               if (state.aim) {
                                   state.aim->yaw = yaw;
                               }
                           });
                           return formatRounded(yaw, 0) + "°";
                       }});

    addProbeHandles(handles);

    const Volume* selected = onlyVolume(document_->project(), document_->selection());
    const SourceOf sourceOf = [&](const Property& property) {
        return selected != nullptr && weightOf(rig.weights, selected->identity.id) > 0.5f
                   ? std::optional(selected->identity.id)
                   : strongestSource(
                         explainValue(stage.setup.settings.view, stage.setup.volumes, rig.weights, property));
    };
    for (const bool run : {false, true}) {
        handles.push_back(
            rimHandle(run, rig.camera.view.centre, (run ? rig.mixed.camera.run : rig.mixed.camera.walk).radius,
                      sourceOf(*schemaOf<ViewSettings>().find(run ? "camera.run.radius" : "camera.walk.radius"))));
    }
    if (workspace->state().showsCutout) {
        const std::vector<Handle> more = cutoutHandles(cutoutOf(rig, rig.camera.view, body), sourceOf);
        handles.insert(handles.end(), more.begin(), more.end());
    }
}

std::vector<Handle> SelectTool::handles(const Pointer& view) const {
    const Project& project = document_->project();
    const Stage& stage = document_->stage();
    const ViewFilter& filter = document_->filter();
    const GizmoMode mode = document_->workspace().state().gizmo;

    Selection movable = unlocked(document_->selection(), project);
    std::erase_if(movable, [&](const ObjectRef& object) { return !filter.shows(object); });
    const std::vector<Placed> placed = placedObjects(project, stage, movable);
    std::vector<Handle> all = gizmoHandles(mode, placed, stage, filter, view);
    const auto add = [&](const std::vector<Handle>& more) { all.insert(all.end(), more.begin(), more.end()); };
    const Volume* volume = onlyVolume(project, movable);
    if (placed.size() == 1 && (volume != nullptr || mode == GizmoMode::Resize)) {
        // Drop face handles that overlap the move gizmo's arrows, because they would steal the drag. The resize gizmo
        // keeps them.
        std::vector<Handle> faces = faceHandles(placed.front());
        std::erase_if(faces, [&](const Handle& face) {
            const auto at = view.toScreen(face.path.front());
            return mode == GizmoMode::Move && at && handleUnder(all, {view.pose, view.viewSize, *at}) != nullptr;
        });
        add(faces);
    }
    if (movable.size() == 1 && placed.size() == 1 && kindOf(placed.front()).handles != nullptr) {
        add(kindOf(placed.front()).handles(project, stage, filter, placed.front().ref));
    }
    addStandInHandles(all);
    return all;
}

void SelectTool::press(const Pointer& pointer, bool adds) {
    const std::vector<Handle> all = handles(pointer);
    const Handle* handle = handleUnder(all, pointer);
    gesture_ = {pointer, handle != nullptr ? std::optional(*handle) : std::nullopt, document_->workspace().state(),
                adds};
}

void SelectTool::move(const Pointer& pointer) {
    if (!gesture_ || (!gesture_->moved && (pointer.at - gesture_->from.at).norm() < clickPixels)) {
        return;
    }
    const bool starts = !std::exchange(gesture_->moved, true);
    if (!gesture_->handle) {
        return;
    }
    const Handle& handle = *gesture_->handle;
    const auto drag = [&](Project& project) { gesture_->statusText = handle.drag(project, gesture_->from, pointer); };
    if (!editsTheProject(handle)) {
        Project unused;
        drag(unused);
        return;
    }
    if (starts) {
        const bool isRim = handle.role >= HandleRole::Cutout;
        document_->beginDrag(qText(
            isRim ? handle.name : handle.name + " (" + describe(document_->selection(), document_->project()) + ")"));
    }
    if (const auto updated = document_->updateDrag(drag); !document_->isDragging()) {
        gesture_.reset();
    } else if (!updated) {
        gesture_->statusText = "Not allowed: " + editorMessage(updated.error().cause).text.toStdString();
    }
}

void SelectTool::release(const Pointer& pointer) {
    const auto gesture = std::exchange(gesture_, std::nullopt);
    if (!gesture) {
        return;
    }
    if (!gesture->moved) {
        // The stand-in and its circles are always shown, so a click passes through them.
        if (!gesture->handle || gesture->handle->role >= HandleRole::WalkRim ||
            gesture->handle->role == HandleRole::Whole) {
            click(pointer, gesture->adds);
        }
    } else if (!gesture->handle) {
        Selection picked =
            pickInRectangle(document_->project(), document_->stage(), document_->filter(), pointer, gesture->from.at);
        if (gesture->adds) {
            picked.merge(Selection(document_->selection()));
        }
        document_->workspace().select(std::move(picked));
    } else if (editsTheProject(*gesture->handle)) {
        document_->endDrag();
    }
}

void SelectTool::click(const Pointer& pointer, bool adds) {
    const std::vector<ObjectRef> under =
        pickObjects(document_->project(), document_->stage(), document_->filter(), pointer);
    Selection selection = document_->selection();
    if (adds) {
        if (!under.empty() && selection.erase(under.front()) == 0) {
            selection.insert(under.front());
        }
    } else if (under.empty()) {
        selection.clear();
    } else {
        const auto current =
            selection.size() == 1 ? std::find(under.begin(), under.end(), *selection.begin()) : under.end();
        selection = {under.end() - current > 1 ? *(current + 1) : under.front()};
    }
    document_->workspace().select(std::move(selection));
}

void SelectTool::doubleClick(const Pointer& pointer) {
    const std::vector<Handle> all = handles(pointer);
    if (const Handle* handle = handleUnder(all, pointer); handle != nullptr && handle->remove) {
        gesture_.reset();
        document_->edit(QObject::tr("remove a point"), handle->remove);
    }
}

bool SelectTool::cancel() {
    const auto gesture = std::exchange(gesture_, std::nullopt);
    if (gesture && gesture->handle) {
        document_->cancelDrag();
        document_->workspace().change([&](WorkState& state) {
            state.standIn = gesture->before.standIn;
            state.standInYaw = gesture->before.standInYaw;
            state.aim = gesture->before.aim;
        });
    }
    return gesture.has_value();
}

void SelectTool::drawOverlay(Overlay& overlay, const Pointer& pointer) const {
    if (gesture_ && gesture_->moved && !gesture_->handle) {
        drawRectangle(overlay, pointer, gesture_->from.at);
        return;
    }
    const std::vector<Handle> all = handles(pointer);
    const Handle* hot = gesture_ && gesture_->handle ? &*gesture_->handle : handleUnder(all, pointer);
    for (const Handle& handle : all) {
        drawHandle(overlay, handle, pointer, hot != nullptr && hot->name == handle.name);
    }
}

QString SelectTool::status(const Pointer& pointer) const {
    if (gesture_ && gesture_->moved) {
        return gesture_->handle ? qText(gesture_->statusText) + QObject::tr(" · Ctrl snaps · Esc cancels")
                                : QObject::tr("Selects objects that are completely inside · Shift adds");
    }
    const std::vector<Handle> all = handles(pointer);
    if (const Handle* handle = handleUnder(all, pointer)) {
        return QObject::tr("Drag to %1").arg(qText(handle->name)) +
               (handle->remove ? QObject::tr(" · double-click to remove it") : QString());
    }
    return document_->selection().empty()
               ? QObject::tr("F5 play · right mouse + WASD fly · middle or Alt orbit · drag "
                             "the player to preview · F1 shortcuts")
               : QObject::tr("W move · E rotate · R resize · F frame · Ctrl+D duplicate · End "
                             "drop to the floor · click again for what is behind");
}

} // namespace sightline
