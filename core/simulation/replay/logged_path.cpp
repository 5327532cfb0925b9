#include "simulation/replay/logged_path.h"

#include "frames/frame_camera.h"

namespace sightline {
namespace {

std::optional<float> groundOf(const Stage& stage, const PathSample& sample) {
    if (!sample.grounded) {
        return groundUnder(*stage.scene, sample.feet);
    }
    return *sample.grounded ? std::optional(sample.feet.y()) : std::nullopt;
}

} // namespace

std::vector<CameraView> runCamera(const Stage& stage, const PlayerPath& path) {
    const CameraScene scene = stage.cameraScene();
    const auto inputOf = [&](const PathSample& sample) {
        return CameraInput{.player = sample.feet, .ground = groundOf(stage, sample), .startYaw = stage.setup.spawnYaw};
    };
    if (path.empty()) {
        return {};
    }
    FrameCamera camera(scene, inputOf(path.front()));
    std::vector<CameraView> views{camera.view()};
    for (std::size_t i = 1; i < path.size(); ++i) {
        views.push_back(camera.advance(scene, path[i].time - path[i - 1].time, inputOf(path[i])));
    }
    return views;
}

std::vector<FrameSample> pathAtTicks(const Stage& stage, const PlayerPath& path, int ticks) {
    const auto loggedAt = [&](std::size_t index) {
        const PathSample& sample = path[std::min(index, path.size() - 1)];
        return FrameSample{snapToTick((sample.time - path.front().time) * ticksPerSecond), sample.feet,
                           groundOf(stage, sample)};
    };
    PhysicsSteps steps(loggedAt(0));
    std::vector<FrameSample> frames{loggedAt(0)};
    Vec3 earlier = Vec3::Zero();
    Vec3 before = Vec3::Zero();
    const auto isJump = [&](std::size_t index) {
        return index < path.size() &&
               (path[index].isCut ||
                isTeleport(stage.setup.settings.view.camera, path[index - 1].feet, path[index].feet,
                           static_cast<float>(path[index].time - path[index - 1].time)));
    };
    const auto sampleAt = [&](std::size_t index) {
        if (isJump(index)) {
            steps = PhysicsSteps(loggedAt(index));
        }
        return steps.smooth(loggedAt(index));
    };
    FrameLeg leg{loggedAt(0), sampleAt(1)};
    for (std::size_t index = 1; index < path.size(); ++index) {
        const FrameLeg next{leg.to, sampleAt(index + 1)};
        const bool jumps = isJump(index);
        const FrameLeg bent = withCorner(leg, earlier, before, next.velocity());
        while (static_cast<double>(frames.size()) <= leg.to.time) {
            const auto tick = static_cast<double>(frames.size());
            frames.push_back(jumps && tick < leg.to.time ? leg.from : bent.at(tick));
        }
        earlier = before;
        before = jumps ? Vec3::Zero() : leg.velocity();
        leg = next;
    }
    frames.resize(static_cast<std::size_t>(ticks) + 1, loggedAt(path.size()));
    return frames;
}

} // namespace sightline
