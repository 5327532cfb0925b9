#include "panels/viewport/scene_panel.h"

#include "editing/volume_handles.h"
#include "model/document.h"
#include "model/qt_text.h"
#include "model/rig_edits.h"
#include "panels/viewport/controls_dialog.h"
#include "panels/viewport/edit_overlay.h"
#include "panels/viewport/editor_picture.h"
#include "panels/viewport/game_overlay.h"
#include "panels/viewport/legend.h"
#include "panels/viewport/play_picture.h"
#include "panels/viewport/preview_bar.h"
#include "simulation/explain/explain_arm.h"
#include "simulation/explain/explain_rig.h"
#include "viewport/picture/aspect_guide.h"
#include "viewport/surface/png_file.h"
#include "viewport/surface/snapshot.h"
#include "viewport/surface/viewport_window.h"
#include "widgets/actions.h"
#include "widgets/file_dialogs.h"
#include "widgets/view_options.h"

#include <QGuiApplication>
#include <QVBoxLayout>

namespace sightline {

ScenePanel::ScenePanel(Document& document)
    : document_(&document), viewport_(new ViewportWindow([this] {
          prepareFrame();
          return picture(viewport_->aspect());
      })),
      container_(createWindowContainer(viewport_)), legend_(new Legend), navigator_(document), selectTool_(document),
      drawTool_(document) {
    container_->setMinimumSize(320, 180);
    container_->setFocusPolicy(Qt::StrongFocus);
    setFocusProxy(container_);
    makePlayActions();
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(new PreviewBar(document, makeViewActions()));
    layout->addWidget(container_, 1);
    layout->addWidget(legend_);
    viewport_->installEventFilter(this);
    container_->installEventFilter(this);
    noteTimer_.setSingleShot(true);
    noteTimer_.setInterval(5000);
    connect(&noteTimer_, &QTimer::timeout, viewport_, &ViewportWindow::requestFrame);
    followDocument();
    sinceFrame_.start();
}

ScenePanel::~ScenePanel() { delete container_; }

QWindow& ScenePanel::window3d() const { return *viewport_; }

const PlaySession* ScenePanel::session() const { return document_->playback().session(); }

void ScenePanel::followDocument() {
    const Workspace* workspace = &document_->workspace();
    const auto restage = [this] {
        viewport_->setStage(document_->stage(), document_->meshes(), document_->filter().hidden);
    };
    const auto resetForNewProject = [this] {
        tool().cancel();
        navigator_.lookAtPlayer(document_->stage().setup.spawn, document_->stage().setup.spawnYaw);
    };
    connect(document_, &Document::changed, this, restage);
    connect(document_, &Document::filterChanged, this, restage);
    connect(document_, &Document::replaced, this, resetForNewProject);
    connect(document_, &Document::noted, this, &ScenePanel::showNote);
    connect(workspace, &Workspace::liveRigChanged, viewport_, &ViewportWindow::requestFrame);
    connect(workspace, &Workspace::viewFocusChanged, this, &ScenePanel::followViewFocus);
    connect(&document_->replay(), &Replay::runChanged, viewport_, &ViewportWindow::requestFrame);
    connect(&document_->playback(), &Playback::startedOrStopped, this, &ScenePanel::showPlayState);
    connect(workspace, &Workspace::changed, this, [this, workspace] {
        if (const Tool& now = workspace->state().tool; std::exchange(knownTool_, now) != now) {
            selectTool_.cancel();
            drawTool_.cancel();
            if (now.kind != ToolKind::Select) {
                document_->workspace().change([](WorkState& state) { state.view = ViewKind::Editor; });
                viewport_->requestActivate();
            }
            viewport_->setCursor(now.kind == ToolKind::Select ? Qt::ArrowCursor : Qt::CrossCursor);
        }
        viewport_->requestFrame();
    });
    restage();
    resetForNewProject();
}

void ScenePanel::followViewFocus() {
    const ViewFocus& focus = document_->workspace().viewFocus();
    switch (focus.kind) {
    case ViewFocus::Kind::SelectedObjects:
        navigator_.frameSelection();
        break;
    case ViewFocus::Kind::StandIn: {
        const CameraView view = document_->workspace().standInRig(document_->stage()).camera.view;
        navigator_.lookAtPlayer(view.player, view.aim.yaw);
        break;
    }
    case ViewFocus::Kind::Region:
        navigator_.bringIntoView(focus.region, viewport_->aspect());
        break;
    }
    viewport_->requestFrame();
}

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
    QAction* through = add("gameView", tr("Go to the game's &view"), Qt::Key_C, [this](bool) {
        const CameraView& view = document_->workspace().liveRig().camera.view;
        camera().adopt(view.pose, std::max((view.player + up(view.aim.height) - view.pose.eye).norm(), 1.0f));
    });
    through->setIconText(tr("Game's view"));
    through->setToolTip(tr("Put the editor's camera where the game's is (C)"));
    QAction* use = add("useView", tr("&Use this view"), Qt::Key_U, [this](bool) { useThisView(); });
    use->setToolTip(tr("Give the selected volume this view's distance, pitch and field of view (U). Ctrl and the wheel "
                       "set the field of view."));
    add("fixCamera", tr("Fi&x the volume's camera at this view"), QKeySequence("Shift+U"), [this](bool) {
        document_->workspace().setEditorPose(camera().pose());
        fixCameraAtView(*document_);
    });
    showInset_ = add("inset", tr("&Game camera inset"), Qt::Key_G, [](bool) {});
    QAction* volumes = add("showVolumes", tr("V&olumes"), Qt::Key_V, [this](bool on) {
        document_->workspace().change([&](WorkState& state) { state.showsVolumes = on; });
    });
    connect(&document_->workspace(), &Workspace::changed, volumes,
            [this, volumes] { volumes->setChecked(document_->workspace().state().showsVolumes); });
    add("escape", tr("Go &back, or deselect"), Qt::Key_Escape, [this](bool) { escape(); });
    const QList<QAction*> options = makeViewOptions(*document_, *this);
    viewActions_ << makeSeparator(this) << options;
    add("savePicture", tr("&Save the view as a picture…"), Qt::Key_F12, [this](bool) { savePicture(); });
    for (QAction* toggle : {showInset_, volumes}) {
        toggle->setCheckable(true);
        toggle->setChecked(true);
    }
    return {options.front(), through, use};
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

void ScenePanel::showNote(const QString& text) {
    note_ = text;
    noteTimer_.start();
    viewport_->requestFrame();
}

Pointer ScenePanel::pointer() const {
    const float guide = document_->workspace().state().aspectGuide;
    return {isEditing() ? navigator_.camera().pose()
                        : widenedToFit(document_->workspace().liveRig().camera.view.pose, viewport_->aspect(), guide),
            toVec2(QPointF(viewport_->width(), viewport_->height())).cwiseMax(1.0f), cursor_,
            controlHeld_ != document_->workspace().state().snaps};
}

std::optional<Vec3> ScenePanel::floorUnderCursor() {
    Pointer under = pointer();
    const QPoint cursor = viewport_->mapFromGlobal(QCursor::pos());
    under.at = QRect({}, viewport_->size()).contains(cursor) ? toVec2(cursor) : Vec2(under.viewSize / 2.0f);
    auto feet =
        !isEditing()
            ? pickFloor(document_->stage(), {}, under.ray(),
                        gameView(document_->stage().setup.settings.character, document_->workspace().liveRig()).cutout)
            : pickFloor(document_->stage(), document_->filter(), under.ray());
    if (!feet) {
        document_->report({"", "", "there is nothing to stand on under the cursor. Point at a floor and try again."});
    }
    return feet;
}

ViewTool& ScenePanel::tool() {
    if (document_->workspace().state().tool.kind == ToolKind::Select) {
        return selectTool_;
    }
    return drawTool_;
}

void ScenePanel::showPlayState() {
    if (isPlaying()) {
        tool().cancel();
        viewport_->requestActivate();
    }
    playActions_.front()->setText(isPlaying() ? tr("Sto&p") : tr("&Play"));
    playActions_.front()->setIcon(iconNamed(isPlaying() ? "stop" : "play"));

    flyKeys_.clear();
    viewport_->requestFrame();
}

bool ScenePanel::isEditing() const { return !isPlaying() && document_->workspace().state().view == ViewKind::Editor; }

void ScenePanel::prepareFrame() {
    const float seconds = std::min(static_cast<float>(sinceFrame_.nsecsElapsed()) * 1e-9f, 0.25f);
    sinceFrame_.restart();
    if (isMouseLooking_ && !isPlaying()) {
        navigator_.fly(flyKeys_, seconds);
        viewport_->requestFrame();
    }
    document_->workspace().setEditorPose(camera().pose());
    const Replay& replay = document_->replay();
    const WorkState& state = document_->workspace().state();
    const bool showsPaths = !isPlaying() && replay.isInUse() && replay.run() != nullptr;

    legend_->showFor(isPlaying() || state.showsProbe || state.showsFan || replay.recentShot(), showsPaths,
                     showsPaths && replay.runA() != nullptr,
                     isEditing() && state.showsFeelers && !document_->workspace().liveRig().arm.feelers.empty());
    legend_->setStatus(status());
    const bool explains = state.showsFeelers && !noteTimer_.isActive() && (isPlaying() || state.view <= ViewKind::Game);
    const CameraRig& rig = document_->workspace().liveRig();
    const std::string directed = explainRig(rig, document_->project(), document_->stage());
    legend_->setExplanation(
        !explains ? QString()
                  : qText(directed.empty() ? explainArm(rig, document_->project(), document_->stage()) : directed));
}

Picture ScenePanel::picture(float aspect) {
    const Project& project = document_->project();
    const CameraRig& rig = document_->workspace().liveRig();
    const WorkState& state = document_->workspace().state();
    Picture picture = isPlaying() ? playPicture(*session(), document_->stage(), state.explainsDash)
                                  : editorPicture(*document_, camera().pose(), rig, showInset_->isChecked());
    picture.quality = state.quality;
    if (isPlaying()) {
        picture.overlay.notes = state.showsControls ? document_->playback().controls().help(viewport_->height() < 480)
                                                    : std::vector<std::string>();
        drawPlacedObjects(picture.overlay, {project, document_->stage(), document_->selection(), document_->filter(),
                                            rig.weights, picture.main.pose.eye, true});
    }

    if (isEditing()) {
        tool().drawOverlay(picture.overlay, pointer());
    } else if (state.aspectGuide > 0.0f && !picture.insetsFillFrame) {
        addAspectGuide(picture, aspect, state.aspectGuide);
    }
    return picture;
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

QString ScenePanel::status() {
    if (noteTimer_.isActive() && !document_->isDragging()) {
        return note_;
    }
    if (!isPlaying() && !isEditing()) {
        return (document_->workspace().state().view == ViewKind::Masks
                    ? tr("Pink stripes show what each mask would cut")
                    : tr("The game's view")) +
               tr(" · Space replays the take · F12 saves a picture · Esc goes back");
    }
    if (!isPlaying()) {
        return isMouseLooking_ ? tr("WASD fly · Q E down and up · Shift faster · wheel sets the speed (%1 m/s)")
                                     .arg(navigator_.flySpeed(), 0, 'f', 1)
                               : tool().status(pointer());
    }
    if (QGuiApplication::focusWindow() != viewport_ && !container_->hasFocus()) {
        return tr("Still playing. Click the viewport to control the player again.");
    }
    return playStatus(*session(), document_->project(), document_->stage(), document_->playback().controls());
}

} // namespace sightline
