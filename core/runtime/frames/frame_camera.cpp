#include "frames/frame_camera.h"

namespace sightline {

void FrameCamera::Progress::step(const ViewSettings& settings, const VolumeSet& volumes, const FrameSample& next) {
    followWithRig(
        rig, settings, volumes,
        {.player = next.player, .ground = next.ground, .look = (next.look - tick.look).cast<float>(), .state = state});
    tick = next;
}

void FrameCamera::Progress::runAlong(const ViewSettings& settings, const VolumeSet& volumes, const FrameLeg& leg) {
    while (std::floor(tick.time) + 1.0 <= leg.to.time) {
        step(settings, volumes, leg.at(std::floor(tick.time) + 1.0));
    }
}

FrameCamera::FrameCamera(const ViewSettings& settings, const VolumeSet& volumes, const CameraInput& input) {
    restart(settings, volumes, input);
}

const CameraView& FrameCamera::advance(const ViewSettings& settings, const VolumeSet& volumes, double seconds,
                                       const CameraInput& input) {
    if (!std::isfinite(seconds) || !input.player.allFinite() || !input.look.allFinite()) {
        return view_;
    }
    // Everything has settled long before this, so a longer pause would only cost time.
    constexpr double longestFrame = 60.0;
    clock_ += std::clamp(seconds, 0.0, longestFrame) * ticksPerSecond;
    if (isTeleport(settled_.rig.mixed.camera, newest_.to.player, input.player)) {
        restart(settings, volumes, input);
        return view_;
    }

    const FrameSample sample{snapToTick(clock_), input.player, input.ground,
                             newest_.to.look + input.look.cast<double>()};
    if (sample.time > newest_.to.time) {
        const FrameLeg next{.from = newest_.to, .to = sample};
        settled_.runAlong(settings, volumes, withCorner(newest_, velocityEarlier_, velocityBefore_, next.velocity()));
        velocityEarlier_ = velocityBefore_;
        velocityBefore_ = newest_.velocity();
        newest_ = next;
    } else {
        newest_.to = sample;
    }
    settled_.state = input.state; // Only now, because the leg that has just settled ended in the state before.
    preview(settings, volumes);
    return view_;
}

void FrameCamera::restart(const ViewSettings& settings, const VolumeSet& volumes, const CameraInput& input) {
    const FrameSample start{.time = snapToTick(clock_), .player = input.player, .ground = input.ground};
    settled_ = {startRig(settings, volumes, input, 0.0f, settled_.rig.weights), start, input.state};
    newest_ = {.from = start, .to = start};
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
    camera.floor.height += offset.y();
    camera.floorHeight.shift(offset.y());
    camera.guidance.point += offset;
    for (CameraView* view : {&camera.view, &view_}) {
        view->pose.eye += offset;
        view->player += offset;
        view->centre += offset;
        view->kneeFloor += offset.y();
    }
}

void FrameCamera::preview(const ViewSettings& settings, const VolumeSet& volumes) {
    Progress ahead = settled_;
    ahead.runAlong(settings, volumes, newest_);
    view_ = ahead.rig.camera.view;

    // Between ticks, run the coming tick on a player who carries straight on, and go part of the way to it.
    const FrameLeg sinceTick{.from = ahead.tick, .to = newest_.to};
    if (sinceTick.to.time > sinceTick.from.time) {
        const double nextTick = std::floor(sinceTick.from.time) + 1.0;
        ahead.step(settings, volumes, sinceTick.at(nextTick));
        const double share = (sinceTick.to.time - sinceTick.from.time) / (nextTick - sinceTick.from.time);
        view_ = mixViews(view_, ahead.rig.camera.view, static_cast<float>(share));
    }
    view_.cut = false;
}

} // namespace sightline
