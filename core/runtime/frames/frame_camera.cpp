#include "frames/frame_camera.h"

#include <utility>

namespace sightline {

void FrameCamera::Progress::stepTo(const FrameSample& next, CameraScene scene, const FrameCues& cues, Step step) {
    Subjects subjects;
    FrameCues::Signals fired;
    cues.subjectsAt(next.time, subjects);
    cues.signalsBetween(tick.time, next.time, fired);
    scene.subjects = subjects;
    step(rig, scene,
         {.player = next.player,
          .ground = next.ground,
          .look = (next.look - tick.look).cast<float>(),
          .state = state,
          .platformVelocity = platformVelocity,
          .fired = fired});
    tick = next;
}

void FrameCamera::Progress::runAlong(const FrameLeg& leg, const CameraScene& scene, const FrameCues& cues, Step step) {
    while (std::floor(tick.time) + 1.0 <= leg.to.time) {
        stepTo(leg.at(std::floor(tick.time) + 1.0), scene, cues, step);
    }
}

const CameraView& FrameCamera::advance(const CameraScene& scene, double seconds, const CameraInput& input) {
    if (!std::isfinite(seconds) || !input.player.allFinite() || !input.look.allFinite()) {
        return view_;
    }

    seconds = std::clamp(seconds, 0.0, longestFrame);
    const double firedAt = snapToTick(clock_);
    clock_ += seconds * ticksPerSecond;
    if (isTeleport(settled_.rig.mixed.camera, view_.player, input.player, static_cast<float>(seconds))) {
        restart(scene, input);
        return view_;
    }
    cues_.addSignals(firedAt, input.fired);
    if (scene.world != nullptr && std::exchange(startedWithoutWorld_, false)) {
        startWorldStages(settled_.rig, scene, {.player = settled_.tick.player, .ground = settled_.tick.ground});
    }

    const FrameSample sample = physicsSteps_.smooth(
        {snapToTick(clock_), input.player, input.ground, newest_.to.look + input.look.cast<double>()});
    if (sample.time > newest_.to.time) {
        const FrameLeg next{.from = newest_.to, .to = sample};
        settled_.runAlong(withCorner(newest_, velocityEarlier_, velocityBefore_, next.velocity()), scene, cues_,
                          stepCamera);
        cues_.dropSignalsBefore(settled_.tick.time);
        velocityEarlier_ = velocityBefore_;
        velocityBefore_ = newest_.velocity();
        newest_ = next;
    } else {
        newest_.to = sample;
    }
    cues_.addFrame(newest_.to.time, scene.subjects);
    settled_.state = input.state; // Set last, because the leg that was just simulated ended in the previous state.
    settled_.platformVelocity = input.platformVelocity;
    preview(scene);
    view_.player = input.player; // The cutout must open where the game draws the player.
    return view_;
}

void FrameCamera::restart(const CameraScene& scene, const CameraInput& input) {
    const FrameSample start{.time = snapToTick(clock_), .player = input.player, .ground = input.ground};

    cues_.restart(start.time, scene.subjects);
    startCamera(settled_.rig, scene, input);
    cutsShown_ = settled_.rig.placed.cuts;
    settled_.tick = start;
    settled_.state = input.state;
    startedWithoutWorld_ = scene.world == nullptr;
    newest_ = {.from = start, .to = start};
    physicsSteps_ = PhysicsSteps(start);
    velocityBefore_ = velocityEarlier_ = Vec3::Zero();
    view_ = settled_.rig.camera.view;
}

void FrameCamera::shift(const Vec3& offset) {
    for (FrameSample* sample : {&settled_.tick, &newest_.from, &newest_.to}) {
        sample->player += offset;
        sample->ground = sample->ground ? std::optional(*sample->ground + offset.y()) : std::nullopt;
    }
    CameraState& camera = settled_.rig.camera;
    camera.circle.player += offset;
    camera.chest += offset;
    settled_.rig.arm.chest += offset;
    settled_.rig.lift.freeEye += offset;
    physicsSteps_.shift(offset);
    camera.floor.height += offset.y();
    camera.floorHeight.shift(offset.y());
    camera.constraints.point += offset;
    settled_.rig.constraints.point += offset;
    cues_.shift(offset);
    for (TrackedSubject& each : settled_.rig.framing.tracked) {
        each.subject.body.feet += offset;
        each.floor += offset.y();
    }
    for (CameraView* view : {&camera.view, &view_}) {
        view->pose.eye += offset;
        view->player += offset;
        view->centre += offset;
        view->kneeFloor += offset.y();
    }
}

void FrameCamera::preview(const CameraScene& scene) {
    Progress ahead = settled_;
    ahead.runAlong(newest_, scene, cues_, previewCamera);
    view_ = ahead.rig.camera.view;
    const bool hasCut = std::exchange(cutsShown_, ahead.rig.placed.cuts) != ahead.rig.placed.cuts;

    // Between ticks, simulate the next tick with the player extrapolated, and interpolate toward it.
    const FrameLeg sinceTick{.from = ahead.tick, .to = newest_.to};
    if (sinceTick.to.time > sinceTick.from.time) {
        const double nextTick = std::floor(sinceTick.from.time) + 1.0;
        ahead.stepTo(sinceTick.at(nextTick), scene, cues_, previewCamera);
        const double fraction = (sinceTick.to.time - sinceTick.from.time) / (nextTick - sinceTick.from.time);
        if (!ahead.rig.camera.view.cut) { // A cut that is only predicted may not happen.
            view_ = mixViews(view_, ahead.rig.camera.view, static_cast<float>(fraction));
        }
    }
    view_.cut = hasCut;
}

} // namespace sightline
