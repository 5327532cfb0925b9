// This file has the viewport's menu commands.

#include "editing/volume_handles.h"
#include "model/document.h"
#include "model/qt_text.h"
#include "model/rig_edits.h"
#include "panels/viewport/controls_dialog.h"
#include "panels/viewport/scene_panel.h"
#include "viewport/surface/png_file.h"
#include "viewport/surface/snapshot.h"
#include "viewport/surface/viewport_window.h"
#include "widgets/actions.h"
#include "widgets/file_dialogs.h"
#include "widgets/view_options.h"

#include <QActionGroup>
#include <QMenu>

namespace sightline {

void ScenePanel::makePlayActions() {
    playActions_ = {makeAction(this, "play", tr("&Play"), Qt::Key_F5,
                               [this] {
                                   const GameSetup& setup = document_->stage().setup;
                                   if (isPlaying()) {
                                       document_->playback().stop();
                                   } else {
                                       document_->playback().playFrom(setup.spawn, setup.spawnYaw);
                                   }
                               }),
                    makeAction(this, "playHere", tr("Play from under the &cursor"), Qt::Key_F6,
                               [this] {
                                   if (const auto feet = floorUnderCursor()) {
                                       document_->playback().playFrom(*feet, pointer().pose.yaw);
                                   }
                               }),
                    makeAction(this, "standHere", tr("Put the &stand-in under the cursor"), Qt::Key_T,
                               [this] {
                                   if (const auto feet = floorUnderCursor()) {
                                       document_->workspace().change([&](WorkState& state) { state.standIn = feet; });
                                   }
                               }),
                    makeAction(this, "controls", tr("C&ontrols…"), {},
                               [this] { ControlsDialog(document_->playback().controls().bindings(), this).exec(); })};
}

QList<QAction*> ScenePanel::makeViewActions() {
    const auto add = [this](const QString& name, const QString& text, const QKeySequence& keys,
                            const std::function<void(bool)>& run) {
        viewActions_ << makeAction(this, name, text, keys, [this, run](bool on) {
            run(on);
            viewport_->requestFrame();
        });
        return viewActions_.back();
    };
    add("frame", tr("&Frame the selection, or the player"), Qt::Key_F, [this](bool) { navigator_.frameSelection(); });
    add("frameAll", tr("Frame the &whole level"), Qt::Key_Home, [this](bool) { navigator_.frameLevel(); });
    QAction* projections = makeProjectionMenu();
    viewActions_ << projections;
    add("gameView", tr("Fly to the game camera's position"), Qt::Key_C, [this](bool) {
        const CameraView& view = document_->workspace().liveRig().camera.view;
        camera().adopt(view.pose, std::max((view.player + up(view.aim.height) - view.pose.eye).norm(), 1.0f));
    });
    QAction* use = add("useView", tr("Copy this view to the vol&ume's camera"), Qt::Key_U, [this](bool) {
        if (checkPerspective()) {
            useThisView();
        }
    });

    use->setToolTip(tr("Give the selected volume this view's distance, pitch and field of view (U). Ctrl and the wheel "
                       "set the field of view."));
    add("fixCamera", tr("Fi&x the volume's camera at this view"), QKeySequence("Shift+U"), [this](bool) {
        if (checkPerspective()) {
            document_->workspace().setEditorPose(camera().pose());
            fixCameraAtView(*document_);
        }
    });
    add("moveInset", tr("Move the &inset to the next corner"), QKeySequence("Shift+G"),
        [this](bool) { insets_.moveToNextCorner(); });
    add("escape", tr("Go &back, or deselect"), Qt::Key_Escape, [this](bool) { escape(); });
    const QList<QAction*> options = makeViewOptions(*document_, *this);
    viewActions_ << makeSeparator(this) << options;
    add("savePicture", tr("&Save the view as a picture…"), Qt::Key_F12, [this](bool) { savePicture(); });
    return {projections, options[0], options[1]};
}

QAction* ScenePanel::makeProjectionMenu() {
    auto* menu = new QMenu(tr("Projection"), this);
    auto* group = new QActionGroup(menu);
    const std::array names{std::pair("viewPerspective", tr("Perspective")), std::pair("viewTop", tr("Top")),
                           std::pair("viewFront", tr("Front")), std::pair("viewSide", tr("Side"))};
    for (int index = 0; const auto& [name, text] : names) {
        const auto projection = static_cast<Projection>(index++);
        QAction* action = makeAction(this, name, text, QKeySequence(QString("Alt+%1").arg(index)), [this, projection] {
            navigator_.setProjection(projection);
            document_->workspace().change([](WorkState& state) { state.view = ViewKind::Editor; });
            viewport_->requestFrame();
        });
        action->setCheckable(true);
        menu->addAction(group->addAction(action));
    }
    const auto update = [this, menu, group] {
        QAction* current = group->actions().at(static_cast<int>(camera().projection()));
        current->setChecked(true);
        menu->menuAction()->setIconText(current->text());
    };
    connect(this, &ScenePanel::framePrepared, menu, update);
    update();
    return menu->menuAction();
}

bool ScenePanel::checkPerspective() {
    if (camera().isOrthographic()) {
        showNote(tr("A game camera needs a perspective view. Press Alt+1 first."));
    }
    return !camera().isOrthographic();
}

void ScenePanel::useThisView() {
    // The game camera looks at the pivot above the player. If that is out of view, the middle of the view is used
    // instead.
    Workspace& workspace = document_->workspace();
    if (const Volume* chosen = onlyVolume(document_->project(), document_->selection());
        chosen != nullptr && weightOf(workspace.liveRig().weights, chosen->identity.id) < 0.5f) {
        workspace.change([&](WorkState& state) {
            state.standIn = standingPlaceIn(chosen->settings.shape, document_->stage())
                                .value_or(workspace.liveRig().camera.view.player);
        });
    }
    const CameraRig rig = isPlaying() ? workspace.liveRig() : workspace.shownRig(document_->stage());
    const CameraView& player = rig.camera.view;
    const Vec3 pivot = player.player + up(player.aim.height);
    CameraPose pose = camera().pose();
    const Vec3 seen = pose.project(pivot, viewport_->aspect());
    navigator_.focusOnViewCentre();
    const bool showsPlayer = seen.z() > 0.0f && seen.head<2>().cwiseAbs().maxCoeff() < 1.0f;
    const float distance = ((showsPlayer ? pivot : camera().focus()) - pose.eye).norm();

    if (showsPlayer && rig.camera.constraints.pointWeight > 0.5f) {
        // A point of interest tilts the view, so the pitch sets only the camera's position.
        pose.pitch = pitchOf(pivot - pose.eye);
    }

    const bool both = workspace.state().linksCircles;
    const bool running = workspace.state().runWeight > 0.5f;
    const Selection& selection = document_->selection();
    const bool onBase = !hasOverriders(selection);
    document_->edit(tr("use this view"), [&](Project& project) {
        useView(project, selection, pose, distance, both || !running, both || running);
    });
    workspace.change([&](WorkState& state) { state.standInYaw = pose.yaw; });
    const Volume* volume = onlyVolume(document_->project(), selection);
    const bool turnsFreely = volume != nullptr && volume->settings.heading == Heading::Free;
    showNote((tr("%1: distance %2 m, pitch %3°, field of view %4°.") +
              (turnsFreely ? tr(" Set Heading to Fixed to hold this direction.") : QString()))
                 .arg(onBase ? tr("No volume is selected, so the base camera changed")
                             : qText(describe(selection, document_->project())),
                      QString::number(distance, 'f', 1), QString::number(pose.pitch, 'f', 0),
                      QString::number(pose.fov, 'f', 0)));
}

void ScenePanel::savePicture() {
    const Picture shown = picture(16.0f / 9.0f);
    if (const auto file = askWhereToSave(this, tr("Save the view"), pathFromQt(document_->title() + ".png"),
                                         {tr("Pictures (*.png)")})) {
        Snapshots snapshots({1920, 1080});
        snapshots.setStage(document_->stage(), document_->meshes(), document_->filter().hidden);
        const auto saved = snapshots.take(shown).and_then([&](const QImage& image) { return writePng(image, *file); });
        if (saved) {
            showNote(tr("Saved %1.").arg(qPath(file->filename())));
        } else {
            document_->report(saved.error());
        }
    }
}

} // namespace sightline
