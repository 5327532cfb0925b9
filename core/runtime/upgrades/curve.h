#pragma once

#include <cstdint>
#include <span>

namespace sightline {

enum class Interpolation : std::uint8_t { Constant, Linear, Cubic };

/// What a curve does before its first key or after its last.
enum class Extrapolation : std::uint8_t { Constant, Linear, Cycle, CycleWithOffset, Oscillate };

struct CurveKey {
    float time = 0.0f; ///< The rank.
    float value = 0.0f;
    Interpolation mode = Interpolation::Linear; ///< From here to the next key.
    float arrive = 0.0f;                        ///< Slopes, for cubic stretches.
    float leave = 0.0f;
};

/// The slope that Unreal gives a cubic key: from its neighbour before to its neighbour after, and flat at both ends.
[[nodiscard]] float automaticTangent(std::span<const CurveKey> keys, std::size_t index);

/// Keys are in rising time and there is at least one.
[[nodiscard]] float evaluateCurve(std::span<const CurveKey> keys, float time,
                                  Extrapolation before = Extrapolation::Constant,
                                  Extrapolation after = Extrapolation::Constant);

} // namespace sightline
