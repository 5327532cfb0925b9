#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

namespace sightline {

enum class Interpolation : std::uint8_t { Constant, Linear, Cubic };

struct CurveKey {
    float time = 0.0f; ///< The rank.
    float value = 0.0f;
};

/// The slope that Unreal gives a cubic key: from its neighbour before to its neighbour after, and flat at both ends.
[[nodiscard]] float automaticTangent(std::span<const CurveKey> keys, std::size_t index);

/// Keys are in rising time and there is at least one. Outside them the end values hold.
[[nodiscard]] float evaluateCurve(std::span<const CurveKey> keys, Interpolation interpolation, float time);

} // namespace sightline
