#include "camera/shake.h"

#include "camera/frame_limit.h"
#include "math/tick.h"

namespace sightline {

float ShakeState::Playing::now() const {
    constexpr float attackTime = 0.08f; // A sudden start would add frequencies above the noise's own.
    const float left = 1.0f - saturate(elapsed / duration);
    return strength * smoothStep(0.0f, attackTime, elapsed) * left * left;
}

void ShakeState::start(const ShakeSettings& shake, float distance) {
    const float fade = shake.radius > 0.0f ? 1.0f - smoothStep(0.0f, shake.radius, distance) : 1.0f;
    const Playing added{shake.strength * fade, shake.roll, shake.duration};
    if (added.strength <= 0.0f || added.duration <= 0.0f) {
        return;
    }
    if (!playing_.full()) {
        playing_.push(added);
    } else if (Playing* weakest = std::ranges::min_element(playing_, {}, &Playing::now);
               weakest->now() < added.strength) {
        *weakest = added;
    }
}

void ShakeState::apply(CameraPose& pose, const CameraSettings& settings) {
    float sum = 0.0f;
    float rollSum = 0.0f;
    for (Playing& each : playing_) {
        each.elapsed += tickSeconds;
        const float now = each.now();
        sum += now;
        rollSum += now * each.roll;
    }
    playing_.keepIf([](const Playing& each) { return each.elapsed < each.duration; });
    strength_ = softLimit(sum, 0.5f * settings.shakeLimit, settings.shakeLimit) * settings.shakeScale;
    cycles_ = playing_.empty() ? 0.0 : cycles_ + double{settings.shakeFrequency} * tickSeconds;
    if (strength_ <= 0.0f) {
        return;
    }
    // Each channel adds two sines. Their frequencies are whole hundredths, so the noise repeats after 100 cycles.
    using Waves = Eigen::Array<float, 12, 1>;
    const Waves frequencies{1.0f, 0.43f, 0.91f, 0.59f, 0.77f, 0.31f, 0.83f, 0.37f, 0.67f, 0.53f, 0.0f, 0.0f};
    const Waves waves =
        (frequencies * (2.0f * std::numbers::pi_v<float> * static_cast<float>(std::fmod(cycles_, 100.0)))).sin();
    const auto noise = [&](Eigen::Index channel) {
        return (0.45f * waves[2 * channel] + 0.55f * waves[2 * channel + 1]) * strength_;
    };
    constexpr float degreesAtFullStrength = 1.5f;
    constexpr float metresAtFullStrength = 0.06f;
    steady_ = pose;
    pose.eye += (rightOf(pose.yaw) * noise(3) + up(noise(4))) * metresAtFullStrength;
    pose.yaw = wrapDegrees(pose.yaw + noise(0) * degreesAtFullStrength);
    pose.pitch = std::clamp(pose.pitch + noise(1) * degreesAtFullStrength, -90.0f, 90.0f);
    pose.roll += noise(2) * (2.0f * degreesAtFullStrength * rollSum / sum);
}

} // namespace sightline
