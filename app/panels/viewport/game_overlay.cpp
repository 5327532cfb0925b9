#include "panels/viewport/game_overlay.h"

#include "base/text/numbers.h"

namespace sightline {

void drawCircles(Overlay& overlay, const CameraSettings& settings, const CameraView& view) {
    const Vec3 centre = view.centre + up(0.02f);
    overlay.addDisc(centre, view.radius, faded(white, 0.08f));
    overlay.addCircle(centre, view.radius, blendedCirclePen);
    overlay.addCircle(centre, settings.walk.radius, walkCirclePen);
    overlay.addCircle(centre, settings.run.radius, runCirclePen);
    const Vec3 ahead = forwardOf(view.circleYaw);
    overlay.addArrow(centre + ahead * view.radius, centre + ahead * (view.radius + 0.5f), {white, 2.0f});
}

void drawFeelers(Overlay& overlay, const ArmState& arm) {
    for (const Feeler& feeler : arm.feelers) {
        overlay.lines.push_back(
            {arm.chest + feeler.from, arm.chest + feeler.to, feeler.isBlocked ? blockedFeelerPen : clearFeelerPen});
        if (feeler.isBlocked) {
            overlay.dots.push_back({arm.chest + feeler.to, blockedFeelerPen.colour, 7.0f});
        }
    }
    if (arm.correction > 0.05f) {
        const Vec3 freeEye = arm.chest + arm.freeArm;
        overlay.lines.push_back(
            {arm.chest + clampLength(arm.freeArm, arm.length()), freeEye, {faded(white, 0.6f), 1.2f, 4.0f, true}});
        overlay.dots.push_back({freeEye, faded(white, 0.6f), 6.0f});
    }
}

void drawShot(Overlay& overlay, const Shot& shot, float opacity) {
    for (const TraceSegment& segment : shot.segments) {
        Pen pen = penOf(segment.kind);
        pen.colour = faded(pen.colour, opacity * (segment.kind == shot.result ? 1.0f : 0.75f));
        overlay.lines.push_back({segment.from, segment.to, pen});
        if (segment.hit) {
            overlay.dots.push_back({segment.to, pen.colour, segment.to == shot.end ? 12.0f : 7.0f});
        }
    }
}

void drawCrosshair(Overlay& overlay, const CameraPose& pose, const Shot& shot) {
    const bool onTarget = isTarget(shot.hit);
    const float size = (shot.end - pose.eye).dot(pose.forward()) * std::tan(radians(pose.fov / 2.0f)) * 0.04f;
    for (const Pen& pen :
         {Pen{{0, 0, 0, 160}, 4.5f, 0.0f, true}, Pen{onTarget ? Colour{255, 92, 80, 255} : white, 2.0f, 0.0f, true}}) {
        for (const float quarter : {0.0f, 90.0f, 180.0f, 270.0f}) {
            const float angle = radians(quarter + (onTarget ? 45.0f : 0.0f));
            const Vec3 arm = (pose.right() * std::cos(angle) + pose.upward() * std::sin(angle)) * size;
            overlay.lines.push_back({shot.end + arm * 0.4f, shot.end + arm, pen});
        }
    }
}

void drawHealth(Overlay& overlay, const Stage& stage, const GameState& game) {
    if (const CharacterSettings& player = stage.setup.settings.character; game.damage > 0.0f) {
        overlay.labels.push_back(
            {game.character.feet + up(player.height + 0.1f),
             formatRounded(player.health - game.damage, 0) + " / " + formatRounded(player.health, 0),
             {255, 150, 130, 255}});
    }
    for (std::size_t index = 0; index < std::min(game.actors.size(), stage.setup.actors.size()); ++index) {
        const ActorSettings& target = stage.setup.actors[index];
        if (game.actors[index].kind() != ActorKind::Target) {
            continue;
        }
        const TargetState& state = *game.actors[index].as<TargetState>();
        if (state.sinceHit < 1.0f) {
            overlay.labels.push_back({target.feet + Vec3(0.8f, 1.0f + state.sinceHit, 0.0f),
                                      "−" + formatRounded(state.lastHit, 1),
                                      faded({255, 214, 90, 255}, 3.0f * (1.0f - state.sinceHit))});
        }
        if (state.damage > 0.0f && !state.down) {
            overlay.labels.push_back(
                {target.feet + up(game.actors[index].height + 0.1f),
                 formatRounded(target.health - state.damage, 1) + " / " + formatRounded(target.health, 1)});
        }
    }
}

void drawLockOn(Overlay& overlay, const CameraRig& rig) {
    for (const TrackedSubject& each : rig.framing.tracked) {
        if (const Capsule& body = each.subject.body; rig.framing.lock.target == each.subject.id) {
            const Pen pen{{255, 92, 80, 255}, 3.0f, 0.0f, true};
            overlay.addCircle(body.feet + up(0.05f), body.radius + 0.3f, pen);
            overlay.addArrow(body.feet + up(body.height + 1.0f), body.feet + up(body.height + 0.3f), pen);
        }
    }
}

} // namespace sightline
