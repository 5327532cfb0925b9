#include "view/play_session.h"

#include "editor/qt_text.h"
#include "shots/shot_words.h"
#include "trace/gun_trace.h"
#include "view/marks.h"

#include <QObject>

namespace sightline {

TakeInput PlaySession::inputFrom(const HeldKeys& keys, const GameSettings& settings) const {
    constexpr float keyTurnRate = 110.0f;
    const Aim& aim = moment_.rig.camera.view.aim;
    const Vec3 way =
        forwardOf(aim.yaw) * keys.axis(Qt::Key_S, Qt::Key_W) + rightOf(aim.yaw) * keys.axis(Qt::Key_A, Qt::Key_D);
    const float walk =
        std::clamp(moment_.rig.mixed.camera.walkSpeed / std::max(settings.character.runSpeed, 1e-3f), 0.1f, 1.0f);
    TakeInput input{.move = onPlan(way.normalized()) * (keys.has(Qt::Key_Shift) ? walk : 1.0f),
                    .look = Vec2(keys.axis(Qt::Key_Left, Qt::Key_Right), keys.axis(Qt::Key_Up, Qt::Key_Down) / 2.0f) *
                            keyTurnRate,
                    .aim = aim};
    input.set(Button::Jump, keys.has(Qt::Key_Space));
    input.set(Button::Fire, keys.has(fireButton) || keys.has(Qt::Key_F));
    return input;
}

void PlaySession::advance(float seconds, HeldKeys& keys, const Project& project, const Stage& stage) {
    constexpr std::size_t shotsKept = 8;
    spareSeconds_ += seconds;
    for (auto ticks = static_cast<int>(spareSeconds_ / tickSeconds); ticks > 0 && !isFull(); --ticks) {
        spareSeconds_ -= tickSeconds;
        TakeInput input = inputFrom(keys, stage.setup.settings);
        const Vec2 share = look_ / static_cast<float>(ticks);
        input.look += share / tickSeconds;
        input = input.rounded();
        look_ -= share;
        keys.settle();

        viewBefore_ = moment_.rig.camera.view;
        yawBefore_ = moment_.game.character.yaw;
        take_.record(input);
        const GameEvents events = sightline::advance(moment_, stage, input);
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
    return QObject::tr("Hit %1: %2")
        .arg(shot.hit ? qText(shots_.back().hitName) : QObject::tr("nothing"), qText(explainShot(shot, settings)));
}

Picture PlaySession::picture(const Project& project, const Stage& stage) const {
    const float share = saturate(spareSeconds_ / tickSeconds);
    const GameState& game = moment_.game;
    const CameraView view = mixViews(viewBefore_, moment_.rig.camera.view, share);
    const float yaw = view.cut ? game.character.yaw : mixYaw(yawBefore_, game.character.yaw, share);
    Picture picture{.main = gameView(stage.setup.settings.character, moment_.rig, view),
                    .figures = figuresOf(project, stage, view.player, yaw, game.targets)};

    picture.figures.front().stride = strideOf(game.character, moment_.tick);
    markShadow(picture.overlay, stage, view.player);
    markCircles(picture.overlay, moment_.rig.mixed.camera, view);
    for (const FiredShot& fired : shots_) {
        markShot(picture.overlay, fired.shot,
                 &fired == &shots_.back() ? 1.0f : 1.0f - linearStep(0.0f, 6.0f, fired.age));
    }
    markHealth(picture.overlay, stage, game);
    markCrosshair(picture.overlay, view.pose,
                  traceShot(WorldWithTargets(*stage.scene, stage.setup.targets, game.targets),
                            stage.setup.settings.trace, view.player, view.aim));
    return picture;
}

} // namespace sightline
