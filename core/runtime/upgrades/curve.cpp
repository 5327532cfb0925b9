#include "upgrades/curve.h"

#include <algorithm>

namespace sightline {

float automaticTangent(std::span<const CurveKey> keys, std::size_t index) {
    if (index == 0 || index + 1 >= keys.size()) {
        return 0.0f;
    }
    return (keys[index + 1].value - keys[index - 1].value) / (keys[index + 1].time - keys[index - 1].time);
}

float evaluateCurve(std::span<const CurveKey> keys, Interpolation interpolation, float time) {
    const auto after = std::upper_bound(keys.begin(), keys.end(), time,
                                        [](float wanted, const CurveKey& key) { return wanted < key.time; });
    if (after == keys.begin()) {
        return keys.front().value;
    }
    const auto index = static_cast<std::size_t>(after - keys.begin()) - 1;
    const CurveKey& from = keys[index];
    if (after == keys.end() || interpolation == Interpolation::Constant) {
        return from.value;
    }
    const float span = after->time - from.time;
    const float share = (time - from.time) / span;
    const float change = after->value - from.value;
    if (interpolation == Interpolation::Linear) {
        return from.value + change * share;
    }
    const float leave = automaticTangent(keys, index) * span;
    const float arrive = automaticTangent(keys, index + 1) * span;
    const float square = 3.0f * change - 2.0f * leave - arrive;
    const float cube = leave + arrive - 2.0f * change;
    return from.value + share * (leave + share * (square + share * cube));
}

} // namespace sightline
