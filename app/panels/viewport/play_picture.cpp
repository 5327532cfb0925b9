#include "panels/viewport/play_picture.h"

#include "model/qt_text.h"
#include "moves/reach.h"
#include "panels/viewport/game_overlay.h"
#include "panels/viewport/move_overlay.h"
#include "panels/viewport/team_picture.h"
#include "simulation/explain/explain_shot.h"
#include "trace/gun_trace.h"
#include "viewport/picture/game_picture.h"

namespace sightline {

QString playStatus(const PlaySession& session, const Project& project, const Stage& stage,
                   const PlayControls& controls) {
    const GameState& game = session.state().game;
    const GameSettings& settings = stage.setup.settings;
    if (game.carry.pickup) {
        return QObject::tr("%1 puts it down · %2 throws it")
            .arg(controls.nameOf(Control::Use), controls.nameOf(Control::Fire));
    }
    if (game.ride.boulder) {
        return QObject::tr("%1 hops off").arg(controls.nameOf(Control::Jump));
    }
    if (const auto near = actorInReach({*stage.scene, game.actors}, settings.character.bodyAt(game.character.feet),
                                       settings.character.reach);
        near && *near < project.actors.size()) {
        return (game.actors[*near].kind() == ActorKind::Boulder ? QObject::tr("%1 rides %2")
                                                                : QObject::tr("%1 picks up %2"))
            .arg(controls.nameOf(Control::Use), qText(project.actors[*near].identity.name));
    }
    if (session.shots().empty() || session.shots().back().age > 6.0f) {
        return QObject::tr(
            "Esc stops · F9 lists the controls · Ctrl+H hides the overlays · F8 explains the dash's aim");
    }
    const Shot& shot = session.shots().back().shot;
    return QObject::tr("%1 · %2").arg(shot.hit ? QObject::tr("Hit %1").arg(qText(session.shots().back().hitName))
                                               : QObject::tr("No hit"),
                                      qText(explainShot(shot, settings.trace)));
}

Picture playPicture(const PlaySession& session, const Stage& stage, const WorkState& state) {
    const GameState& game = session.state().game;
    const CameraView view = session.interpolatedView();
    const float yaw = session.interpolatedYaw();
    Picture picture = playedPicture(stage, session.state(), view, yaw, session.trail());
    if (state.isClean) {
        return picture;
    }
    drawDashAim(picture.overlay, stage, game, game.lastInput, view.pose, state.explainsDash);
    drawCircles(picture.overlay, session.state().rig.mixed.camera, view);
    for (const FiredShot& fired : session.shots()) {
        drawShot(picture.overlay, fired.shot,
                 &fired == &session.shots().back() ? 1.0f : 1.0f - linearStep(0.0f, 6.0f, fired.age));
    }
    drawHealth(picture.overlay, stage, game);
    drawTeammateNames(picture.overlay, stage, session.state());
    if (state.showsInsets) {
        addTeamInsets(picture, stage, session.state());
    }
    drawLockOn(picture.overlay, session.state().rig);
    drawCrosshair(picture.overlay, view.pose,
                  traceShot(ActorWorld(*stage.scene, game.actors), stage.setup.settings.trace, view.player,
                            game.lastInput.aim || session.state().tick == 0 ? view.aim : Aim{yaw}));
    return picture;
}

} // namespace sightline
