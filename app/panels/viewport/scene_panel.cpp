#include "panels/viewport/scene_panel.h"

#include "model/document.h"
#include "model/qt_text.h"
#include "panels/viewport/edit_overlay.h"
#include "panels/viewport/editor_picture.h"
#include "panels/viewport/game_overlay.h"
#include "panels/viewport/legend.h"
#include "panels/viewport/play_picture.h"
#include "panels/viewport/preview_bar.h"
#include "simulation/explain/explain_arm.h"
#include "simulation/explain/explain_rig.h"
#include "viewport/picture/aspect_guide.h"
#include "viewport/surface/viewport_window.h"
#include "widgets/actions.h"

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
    auto* bar = new PreviewBar(document, makeViewActions());
    bar_ = bar;
    viewActions_ << makeSeparator(this) << bar->storeyActions();
    layout->addWidget(bar);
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
    followFullScreen();
    connect(document_, &Document::changed, this, [this] {
        const LevelSource& level = document_->project().level;
        if (const auto units = std::pair(level.scale, level.up); std::exchange(levelUnits_, units) != units) {
            navigator_.lookAtPlayer(document_->stage().setup.spawn, document_->stage().setup.spawnYaw);
        }
    });
    levelUnits_ = {document_->project().level.scale, document_->project().level.up};
    restage();
    resetForNewProject();
}

void ScenePanel::followFullScreen() {
    const auto update = [this] {
        const bool fillsScreen = document_->workspace().state().fillsScreen;
        for (QWidget* strip : {static_cast<QWidget*>(bar_), static_cast<QWidget*>(legend_)}) {
            strip->setHidden(fillsScreen && !isEditing());
        }
        if (std::exchange(fillsScreen_, fillsScreen) != fillsScreen) {
            reclaimsFocusUntil_.setRemainingTime(1500);
        }
    };
    connect(&document_->workspace(), &Workspace::changed, this, update);
    connect(&document_->playback(), &Playback::startedOrStopped, this, update);
    // A window manager gives the keyboard to the outer window when that enters or leaves full screen.
    connect(qGuiApp, &QGuiApplication::focusWindowChanged, this, [this](const QWindow* focused) {
        if (isPlaying() && focused == window()->windowHandle() && !reclaimsFocusUntil_.hasExpired()) {
            viewport_->requestActivate();
        }
    });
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
            controlHeld_ != document_->workspace().state().snaps,
            isEditing() ? navigator_.camera().orthoHeight() : 0.0f};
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
    if (!camera().isOrthographic()) {
        document_->workspace().setEditorPose(camera().pose());
    }
    emit framePrepared();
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
    const View editorView{.pose = camera().pose(),
                          .layer = ViewLayer::Editor,
                          .slice = document_->filter().slice,
                          .orthoHeight = camera().orthoHeight()};
    Picture picture =
        isPlaying() ? playPicture(*session(), document_->stage(), state) : editorPicture(*document_, editorView, rig);
    picture.quality = state.quality;
    insets_.place(picture, viewport_->size());
    if (isPlaying() && !state.isClean) {
        picture.overlay.notes = state.showsControls ? document_->playback().controls().help(viewport_->height() < 480)
                                                    : std::vector<std::string>();
        drawPlacedObjects(picture.overlay, {project, document_->stage(), document_->selection(), document_->filter(),
                                            rig.weights, picture.main.pose.eye, true});
    }

    if (isEditing()) {
        tool().drawOverlay(picture.overlay, pointer());
    } else if (state.aspectGuide > 0.0f && !state.isClean && !picture.insetsFillFrame) {
        addAspectGuide(picture, aspect, state.aspectGuide);
    }
    return picture;
}

QString ScenePanel::status() {
    if (noteTimer_.isActive() && !document_->isDragging()) {
        return note_;
    }
    if (!isPlaying() && !isEditing()) {
        return (document_->workspace().state().view == ViewKind::Masks
                    ? tr("Pink stripes show what each mask would cut")
                    : tr("The game's view")) +
               tr(" · Space replays the take · Ctrl+H hides the overlays · F12 saves a picture · Esc goes back");
    }
    if (!isPlaying() && insets_.partAt(cursor_) != InsetDragger::Part::None && knownTool_.kind == ToolKind::Select) {
        return tr("Drag the inset to move it · G hides and shows it");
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
