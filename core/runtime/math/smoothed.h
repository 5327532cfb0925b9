#pragma once

#include "math/tick.h"

#include "math/vec.h"
#include <cmath>

namespace sightline {

/// How far one tick of smoothing goes. Worth sharing between values, because it costs an exponential.
struct SmoothingRate {
    float keep = 0.0f;
    float carry = 0.0f;

    /// The rate that closes 99% of a gap in `seconds`. At 0 it closes at once.
    [[nodiscard]] static SmoothingRate settlingIn(float seconds) {
        constexpr float timeConstants = 6.6384f; // Solves (1 + x) exp(-x) = 0.01.
        if (seconds < 1e-3f) {
            return {};
        }
        const float step = timeConstants * tickSeconds / seconds;
        const float keep = std::exp(-step);
        return {keep, keep * step};
    }
};

/// One tick of a plain lag that closes 99% of a gap in `seconds`.
[[nodiscard]] inline float easedToward(float value, float target, float seconds) {
    constexpr float timeConstants = 4.6052f;
    return seconds < 1e-3f ? target : mix(target, value, std::exp(-timeConstants * tickSeconds / seconds));
}

/// A value that chases a target through two lags in a row: it starts and stops gently and cannot overshoot.
template <class T> struct Smoothed {
    T lead;
    T value;

    explicit Smoothed(const T& start) : lead(start), value(start) {}

    void approach(const T& target, SmoothingRate rate) {
        value = target + (value - target) * rate.keep + (lead - target) * rate.carry;
        lead = target + (lead - target) * rate.keep;
    }

    void shift(const T& amount) {
        lead += amount;
        value += amount;
    }
};

} // namespace sightline
