#include "simulation/replay/comfort.h"

namespace sightline {

Comfort measureComfort(std::span<const CameraFrame> camera, std::span<const PlayerFrame> player, float playerHeight) {
    // Differences span three ticks. Over one, the third difference of a float position is mostly its rounding.
    constexpr std::size_t stride = 3;
    constexpr float span = stride * tickSeconds;
    Comfort comfort;
    const auto keepPeak = [](ComfortMetric& figure, float value, std::size_t tick) {
        if (value > figure.value) {
            figure = {value, static_cast<int>(tick)};
        }
    };
    std::size_t steadyTicks = 0;
    std::size_t outside = 0;
    ComfortMetric longest;
    ComfortMetric largestArmStep;
    int ticksOutside = 0;
    for (std::size_t tick = 0; tick < camera.size(); ++tick) {
        const CameraFrame& now = camera[tick];
        const auto moved = [&](std::size_t back) {
            return Vec3(camera[tick - back * stride].pose.eye - camera[tick - (back + 1) * stride].pose.eye);
        };
        steadyTicks = tick == 0 || now.cut || now.steered ? 0 : steadyTicks + 1;
        if (steadyTicks >= stride) {
            keepPeak(comfort.yawRate, std::abs(wrapDegrees(now.pose.yaw - camera[tick - stride].pose.yaw)) / span,
                     tick - stride / 2);
        }
        if (steadyTicks >= 2 * stride) {
            keepPeak(comfort.acceleration, (moved(0) - moved(1)).norm() / (span * span), tick - stride);
        }
        if (steadyTicks >= 3 * stride) {
            keepPeak(comfort.jerk, (moved(0) - 2.0f * moved(1) + moved(2)).norm() / (span * span * span),
                     tick - 3 * stride / 2);
        }

        if (tick > 0 && !now.cut) {
            const float armStep = std::abs(now.correction - camera[tick - 1].correction);
            comfort.pops.value += armStep > popDistance ? 1.0f : 0.0f;
            comfort.armTravel.value += armStep;
            keepPeak(largestArmStep, armStep, tick);
        }
        if (player.empty()) {
            continue;
        }
        outside = now.pose.shows(player[tick].feet + up(playerHeight / 2.0f)) ? 0 : outside + 1;
        ticksOutside += outside > 0 && tick > 0 ? 1 : 0;
        keepPeak(longest, static_cast<float>(outside), tick - outside / 2);
    }
    comfort.outOfFrame = {static_cast<float>(ticksOutside) * tickSeconds, longest.worstTick};
    comfort.pops.worstTick = comfort.armTravel.worstTick = largestArmStep.worstTick;
    return comfort;
}

} // namespace sightline
