#include "view/play_session.h"

#include "editor/qt_text.h"
#include "shots/shot_words.h"
#include "view/marks.h"

#include <QObject>

namespace sightline {

PlaySession::PlaySession(const Stage& stage, std::optional<Vec3> start, float yaw) {
    GameSetup setup = stage.setup;
    if (start) {
        setup.spawn = *start;
        setup.spawnYaw = yaw;
    }
    game_ = startGame(setup, *stage.scene);
    viewBefore_ = game_.rig.camera.view;
}

GameInput PlaySession::inputFrom(const HeldKeys& keys, const GameSettings& settings) const {
    constexpr float keyTurnPerTick = 110.0f * tickSeconds;
    const float yaw = game_.rig.camera.view.aim.yaw;
    const Vec3 way = forwardOf(yaw) * keys.axis(Qt::Key_S, Qt::Key_W) + rightOf(yaw) * keys.axis(Qt::Key_A, Qt::Key_D);
    const float walk =
        std::clamp(settings.view.camera.walkSpeed / std::max(settings.character.runSpeed, 1e-3f), 0.1f, 1.0f);
    return {.move = way.normalized() * (keys.has(Qt::Key_Shift) ? walk : 1.0f),
            .look = Vec2(keys.axis(Qt::Key_Left, Qt::Key_Right), keys.axis(Qt::Key_Up, Qt::Key_Down) / 2.0f) *
                    keyTurnPerTick,
            .jump = keys.has(Qt::Key_Space),
            .fire = keys.has(fireButton) || keys.has(Qt::Key_F)};
}

void PlaySession::advance(float seconds, HeldKeys& keys, const Project& project, const Stage& stage) {
    constexpr std::size_t shotsKept = 8;
    game_.targets.resize(stage.setup.targets.size());
    spareSeconds_ += seconds;
    for (auto ticks = static_cast<int>(spareSeconds_ / tickSeconds); ticks > 0; --ticks) {
        spareSeconds_ -= tickSeconds;
        GameInput input = inputFrom(keys, project.game);
        const Vec2 share = look_ / static_cast<float>(ticks);
        input.look += share;
        look_ -= share;
        keys.settle();

        viewBefore_ = game_.rig.camera.view;
        yawBefore_ = game_.character.yaw;
        const GameEvents events = tickGame(game_, stage.setup, *stage.scene, input);
        for (FiredShot& fired : shots_) {
            fired.age += tickSeconds;
        }
        if (const auto& shot = events.shot) {
            shots_.push_back({*shot, shot->hit ? nameOf(shot->hit->object, project, stage) : ""});
        }
        if (shots_.size() > shotsKept) {
            shots_.pop_front();
        }
    }
}

QString PlaySession::status(const TraceSettings& settings) const {
    if (shots_.empty() || shots_.back().age > 6.0f) {
        return QObject::tr(
            "WASD run · Shift walk · Space jump · left mouse or F fire · right mouse or arrows turn · Esc stop");
    }
    const Shot& shot = shots_.back().shot;
    QStringList steps;
    for (const TraceSegment& segment : shot.segments) {
        if (segment.kind != TraceKind::Ramp &&
            (segment.kind != TraceKind::Ground || shot.result == TraceKind::Direct)) {
            steps << qText(nameOf(segment.kind)) + ": " + qText(explainSegment(segment, shot, settings));
        }
    }
    return QObject::tr("%1 shot, hit %2.  %3")
        .arg(qText(labelOf(nameOf(shot.result))), shot.hit ? qText(shots_.back().hitName) : QObject::tr("nothing"),
             steps.join("  ▸  "));
}

Picture PlaySession::picture(const Project& project, const Stage& stage) const {
    const float share = spareSeconds_ / tickSeconds;
    const CameraView view = mixViews(viewBefore_, game_.rig.camera.view, share);
    const float yaw = view.cut ? game_.character.yaw : mixYaw(yawBefore_, game_.character.yaw, share);
    Picture picture{.main = gameView(project.game.character, game_.rig.mixed.cutout, view),
                    .figures = figuresOf(project, view.player, yaw, game_.targets)};
    markShadow(picture.overlay, stage, view.player);
    markCircles(picture.overlay, game_.rig.mixed.camera, view);
    for (const FiredShot& fired : shots_) {
        markShot(picture.overlay, fired.shot,
                 &fired == &shots_.back() ? 1.0f : 1.0f - linearStep(0.0f, 6.0f, fired.age));
    }
    for (std::size_t index = 0; index < std::min(game_.targets.size(), project.actors.size()); ++index) {
        markHealth(picture.overlay, stage.setup.targets[index], game_.targets[index]);
    }
    return picture;
}

} // namespace sightline
