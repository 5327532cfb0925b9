#include "camera/frame_camera.h"

namespace sightline {
namespace {

/// Logged times are rounded, so a frame within a tenth of a millisecond of a tick is on it.
double snapToTick(double time) {
    const double tick = std::round(time);
    return std::abs(time - tick) < 1e-4 * ticksPerSecond ? tick : time;
}

} // namespace

void FrameCamera::Progress::step(const CameraSettings& settings, const FrameSample& next) {
    followPlayer(camera, settings,
                 {.player = next.player, .ground = next.ground, .look = (next.look - tick.look).cast<float>()});
    tick = next;
}

void FrameCamera::Progress::runAlong(const CameraSettings& settings, const FrameLeg& leg) {
    while (std::floor(tick.time) + 1.0 <= leg.to.time) {
        step(settings, leg.at(std::floor(tick.time) + 1.0));
    }
}

FrameCamera::FrameCamera(const CameraSettings& settings, const CameraInput& input) { restart(settings, input); }

const CameraView& FrameCamera::advance(const CameraSettings& settings, double seconds, const CameraInput& input) {
    if (!std::isfinite(seconds) || !input.player.allFinite() || !input.look.allFinite()) {
        return view_;
    }
    // Everything has settled long before this, so a longer pause would only cost time.
    constexpr double longestFrame = 60.0;
    clock_ += std::clamp(seconds, 0.0, longestFrame) * ticksPerSecond;
    if (isTeleport(settings, newest_.to.player, input.player)) {
        restart(settings, input);
        return view_;
    }

    const FrameSample sample{snapToTick(clock_), input.player, input.ground,
                             newest_.to.look + input.look.cast<double>()};
    if (sample.time > newest_.to.time) {
        const FrameLeg next{.from = newest_.to, .to = sample};
        settled_.runAlong(settings, withCorner(newest_, velocityEarlier_, velocityBefore_, next.velocity()));
        velocityEarlier_ = velocityBefore_;
        velocityBefore_ = newest_.velocity();
        newest_ = next;
    } else {
        newest_.to = sample;
    }
    preview(settings);
    return view_;
}

void FrameCamera::restart(const CameraSettings& settings, const CameraInput& input) {
    const FrameSample start{.time = snapToTick(clock_), .player = input.player, .ground = input.ground};
    settled_ = {startCamera(settings, input), start};
    newest_ = {.from = start, .to = start};
    velocityBefore_ = velocityEarlier_ = Vec3::Zero();
    view_ = settled_.camera.view;
}

void FrameCamera::preview(const CameraSettings& settings) {
    Progress ahead = settled_;
    ahead.runAlong(settings, newest_);
    view_ = ahead.camera.view;

    // Between ticks, run the coming tick on a player who carries straight on, and go part of the way to it.
    const FrameLeg sinceTick{.from = ahead.tick, .to = newest_.to};
    if (sinceTick.to.time > sinceTick.from.time) {
        const double nextTick = std::floor(sinceTick.from.time) + 1.0;
        ahead.step(settings, sinceTick.at(nextTick));
        const double share = (sinceTick.to.time - sinceTick.from.time) / (nextTick - sinceTick.from.time);
        view_ = mixViews(view_, ahead.camera.view, static_cast<float>(share));
    }
    view_.cut = false;
}

} // namespace sightline
