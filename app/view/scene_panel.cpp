#include "view/scene_panel.h"

#include "editor/actions.h"
#include "editor/document.h"
#include "editor/qt_text.h"
#include "shots/shot_words.h"
#include "surface/viewport_window.h"
#include "view/legend.h"
#include "view/marks.h"

#include <QGuiApplication>
#include <QMouseEvent>
#include <QVBoxLayout>

namespace sightline {
namespace {

constexpr float degreesPerPixel = 0.25f;

QString describeShot(const FiredShot& fired, const TraceSettings& settings) {
    const Shot& shot = fired.shot;
    QStringList steps;
    for (const TraceSegment& segment : shot.segments) {
        const bool decides =
            segment.kind != TraceKind::Ramp && (segment.kind != TraceKind::Ground || shot.result == TraceKind::Direct);
        if (decides) {
            steps << qText(nameOf(segment.kind)) + ": " + qText(explainSegment(segment, shot, settings));
        }
    }
    return QObject::tr("%1 shot, hit %2.  %3")
        .arg(qText(labelOf(nameOf(shot.result))), shot.hit ? qText(fired.hitName) : QObject::tr("nothing"),
             steps.join("  ▸  "));
}

} // namespace

ScenePanel::ScenePanel(Document& document)
    : document_(&document), viewport_(new ViewportWindow([this] { return nextPicture(); })),
      container_(createWindowContainer(viewport_)), legend_(new Legend) {
    container_->setMinimumSize(320, 180);
    container_->setFocusPolicy(Qt::StrongFocus);
    setFocusProxy(container_);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(container_, 1);
    layout->addWidget(legend_);
    viewport_->installEventFilter(this);
    container_->installEventFilter(this);
    makeActions();

    const auto follow = [this] { viewport_->setStage(document_->stage(), document_->images()); };
    connect(&document, &Document::changed, this, follow);
    connect(&document, &Document::replaced, this, [this] {
        stop();
        lastShots_.clear();
        resetView();
    });
    follow();
    resetView();
    clock_.start();
}

ScenePanel::~ScenePanel() { delete container_; }

QWindow& ScenePanel::window3d() const { return *viewport_; }

void ScenePanel::makeActions() {
    playActions_ = {
        makeAction(this, "play", tr("&Play"), Qt::Key_F5, [this] { session_ ? stop() : play(std::nullopt); }),
        makeAction(this, "playHere", tr("Play from under the &cursor"), Qt::Key_F6, [this] {
            const QPoint cursor = viewport_->mapFromGlobal(QCursor::pos());
            const QRect area({}, viewport_->size());
            if (const auto hit =
                    document_->stage().scene->castRay(rayAt(area.contains(cursor) ? cursor : area.center()))) {
                play(hit->point + hit->normal * document_->project().game.character.radius);
            } else {
                document_->report(
                    {"", "", "there is nothing to stand on under the cursor. Point at a floor and press F6."});
            }
        })};
    showInset_ = makeAction(this, "inset", tr("&Game camera inset"), Qt::Key_G, [this] { viewport_->requestFrame(); });
    showInset_->setCheckable(true);
    showInset_->setChecked(true);
    viewActions_ = {makeAction(this, "frame", tr("&Frame the player"), Qt::Key_F, [this] { resetView(); }),
                    makeAction(this, "frameAll", tr("Frame the &whole level"), Qt::Key_Home,
                               [this] {
                                   camera_.frame(document_->stage().bounds());
                                   viewport_->requestFrame();
                               }),
                    showInset_};
}

void ScenePanel::resetView() {
    // Indoors, stop short of the ceiling or the wall behind.
    const Stage& stage = document_->stage();
    const Vec3 chest = stage.setup.spawn + up(1.2f);
    float farthest = 0.0f;
    for (const float pitch : {30.0f, 18.0f, 8.0f}) {
        for (const float turn : {-28.0f, 28.0f, -60.0f, 60.0f}) {
            constexpr float wanted = 17.0f;
            const float yaw = stage.setup.spawnYaw + turn;
            const auto wall = stage.scene->castRay({chest, -directionOf(yaw, pitch), wanted});
            if (const float distance = std::max(wall ? wall->distance - 0.8f : wanted, 2.0f);
                distance > farthest * 1.25f) {
                farthest = distance;
                camera_.lookAt(chest, yaw, pitch, distance);
            }
        }
    }
    viewport_->requestFrame();
}

void ScenePanel::play(std::optional<Vec3> start) {
    document_->cancelDrag();
    const float yaw = session_ ? session_->game().rig.camera.view.aim.yaw : camera_.pose().yaw;
    session_ = std::make_unique<PlaySession>(document_->stage(), start, yaw);
    viewport_->requestActivate();
    showPlayState();
}

void ScenePanel::stop() {
    if (session_) {
        lastShots_ = session_->shots();
        session_.reset();
        showPlayState();
    }
}

void ScenePanel::showPlayState() {
    playActions_.front()->setText(session_ ? tr("Sto&p") : tr("&Play"));
    playActions_.front()->setIcon(iconNamed(session_ ? "stop" : "play"));
    keys_.clear();
    clock_.restart();
    viewport_->requestFrame();
}

Picture ScenePanel::nextPicture() {
    // A stall slows the game instead of making it leap.
    const float seconds = std::min(static_cast<float>(clock_.nsecsElapsed()) * 1e-9f, 0.25f);
    clock_.restart();
    if (session_) {
        session_->advance(seconds, keys_, document_->project(), document_->stage());
    } else if (looking_) {
        const Vec3 way(keys_.axis(Qt::Key_A, Qt::Key_D), keys_.axis(Qt::Key_Q, Qt::Key_E),
                       keys_.axis(Qt::Key_S, Qt::Key_W));
        camera_.fly(way * flySpeed_ * seconds * (keys_.has(Qt::Key_Shift) ? 3.0f : 1.0f));
        keys_.settle();
    }
    if (session_ || looking_) {
        viewport_->requestFrame();
    }
    legend_->setStatus(status());
    return session_ ? session_->picture(document_->project(), document_->stage()) : editorPicture();
}

Picture ScenePanel::editorPicture() const {
    const Project& project = document_->project();
    const Stage& stage = document_->stage();
    const CameraRig rig = rigAtRest(stage.setup, stage.setup.spawn, stage.setup.spawnYaw);
    const CameraView& view = rig.camera.view;
    Picture picture{.main = {camera_.pose()}, .figures = figuresOf(project, view.player, view.aim.yaw)};
    if (showInset_->isChecked()) {
        picture.inset = gameView(project.game.character, rig);
    }
    markShadow(picture.overlay, stage, view.player);
    markCircles(picture.overlay, rig.mixed.camera, view);
    markFrustum(picture.overlay, view.pose);
    for (const FiredShot& fired : lastShots_) {
        markShot(picture.overlay, fired.shot, &fired == &lastShots_.back() ? 1.0f : 0.4f);
    }
    return picture;
}

QString ScenePanel::status() const {
    if (!session_) {
        return looking_ ? tr("WASD fly · Q E down and up · Shift faster · wheel sets the speed (%1 m/s)")
                              .arg(flySpeed_, 0, 'f', 1)
                        : tr("F5 play · F6 play from the cursor · right mouse + WASD fly · middle or Alt orbit · wheel "
                             "zoom · F frame");
    }
    if (QGuiApplication::focusWindow() != viewport_ && !container_->hasFocus()) {
        return tr("Still playing. Click the viewport to take the controls back.");
    }
    if (const auto& shots = session_->shots(); !shots.empty() && shots.back().age < 6.0f) {
        return describeShot(shots.back(), document_->project().game.trace);
    }
    return tr("WASD run · Shift walk · Space jump · left mouse or F fire · right mouse or arrows turn · Esc stop");
}

Ray ScenePanel::rayAt(QPointF position) const {
    const CameraPose& pose = session_ ? session_->game().rig.camera.view.pose : camera_.pose();
    return {pose.eye, pose.directionThrough(viewport_->pictureAt(position), viewport_->aspect()), 10'000.0f};
}

bool ScenePanel::eventFilter(QObject* watched, QEvent* event) {
    if (auto* key = dynamic_cast<QKeyEvent*>(event)) {
        return keyChanged(*key);
    }
    if (watched != viewport_) {
        return false;
    }
    if (const auto* mouse = dynamic_cast<QMouseEvent*>(event)) {
        if (event->type() == QEvent::MouseButtonPress) {
            mousePressed(*mouse);
        } else if (event->type() == QEvent::MouseButtonRelease) {
            mouseReleased(*mouse);
        } else if (event->type() == QEvent::MouseMove) {
            mouseMoved(*mouse);
        }
    } else if (const auto* wheel = dynamic_cast<QWheelEvent*>(event)) {
        wheelTurned(*wheel);
    } else if (event->type() == QEvent::FocusOut) {
        keys_.clear();
    }
    return false;
}

bool ScenePanel::keyChanged(QKeyEvent& event) {
    // While flying or playing, plain keys steer instead of being shortcuts.
    const bool isPlain = !event.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier) &&
                         (event.key() < Qt::Key_F1 || event.key() > Qt::Key_F35);
    const bool steers = isPlain && (session_ || looking_);
    if (event.type() == QEvent::ShortcutOverride) {
        event.setAccepted(steers);
    } else if (event.isAutoRepeat()) {
        return steers;
    } else if (event.type() == QEvent::KeyRelease) {
        keys_.release(event.key());
    } else if (steers && event.key() == Qt::Key_Escape) {
        stop();
    } else if (steers) {
        keys_.press(event.key());
    }
    return steers;
}

void ScenePanel::mousePressed(const QMouseEvent& event) {
    viewport_->requestActivate(); // Focusing the container instead would pass the focus on to the next widget.
    pointer_ = event.position();
    if (event.button() == Qt::RightButton) {
        looking_ = true;
        viewport_->setCursor(Qt::BlankCursor);
        if (!session_) {
            clock_.restart();
        }
    } else if (session_ && event.button() == Qt::LeftButton) {
        keys_.press(PlaySession::fireButton);
    } else if (const auto hit = document_->stage().scene->castRay(rayAt(QRect({}, viewport_->size()).center()));
               hit && !session_) {
        camera_.focusAtDepthOf(hit->point);
    }
    viewport_->requestFrame();
}

void ScenePanel::mouseMoved(const QMouseEvent& event) {
    const QPointF moved = event.position() - std::exchange(pointer_, event.position());
    const Vec2 pixels(static_cast<float>(moved.x()), static_cast<float>(moved.y()));
    const bool orbits = event.buttons().testFlag(Qt::MiddleButton) ||
                        (event.buttons().testFlag(Qt::LeftButton) && event.modifiers().testFlag(Qt::AltModifier));
    if (looking_) {
        session_ ? session_->look(pixels * degreesPerPixel) : camera_.look(pixels * degreesPerPixel);
    } else if (session_ || !orbits) {
        return;
    } else if (event.modifiers().testFlag(Qt::ShiftModifier)) {
        camera_.pan(pixels / static_cast<float>(viewport_->height()));
    } else {
        camera_.orbit(pixels * degreesPerPixel);
    }
    viewport_->requestFrame();
}

void ScenePanel::mouseReleased(const QMouseEvent& event) {
    if (event.button() == Qt::RightButton) {
        looking_ = false;
        viewport_->unsetCursor();
    } else if (event.button() == Qt::LeftButton) {
        keys_.release(PlaySession::fireButton);
    }
}

void ScenePanel::wheelTurned(const QWheelEvent& event) {
    const float notches = static_cast<float>(event.angleDelta().y()) / 120.0f;
    if (session_) {
        return;
    }
    if (looking_) {
        flySpeed_ = std::clamp(flySpeed_ * std::pow(1.25f, notches), 0.5f, 500.0f);
        return;
    }
    const Ray ray = rayAt(event.position());
    if (const auto hit = document_->stage().scene->castRay(ray)) {
        camera_.focusAtDepthOf(hit->point);
    }
    camera_.zoom(notches, ray.direction);
    viewport_->requestFrame();
}

} // namespace sightline
