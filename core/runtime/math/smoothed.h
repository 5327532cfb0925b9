#pragma once

#include "math/tick.h"

#include "math/vec.h"
#include <cmath>

namespace sightline {

/// The coefficients of one tick of damping. Computing them costs an exponential, so reuse them between values.
struct SmoothingRate {
    float keep = 0.0f;
    float carry = 0.0f;

    /// Returns the rate that closes 99% of a gap in `seconds`. A time of 0 closes it at once.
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

/// Returns `value` after one tick of exponential damping, which closes 99% of a gap in `seconds`.
[[nodiscard]] inline float easedToward(float value, float target, float seconds) {
    constexpr float timeConstants = 4.6052f;
    return seconds < 1e-3f ? target : mix(target, value, std::exp(-timeConstants * tickSeconds / seconds));
}

/// A critically damped value: it follows its target, starts and stops gently, and never overshoots.
template <class T> struct Smoothed {
    T lead;
    T value;

    explicit Smoothed(const T& start) : lead(start), value(start) {}

    void approach(const T& target, SmoothingRate rate) {
        value = target + (value - target) * rate.keep + (lead - target) * rate.carry;
        lead = target + (lead - target) * rate.keep;
    }

    /// Like `approach`, for a number that should come to rest exactly on its target. At rest this costs no exponential.
    void settle(float target, float seconds) {
        if (std::abs(value - target) + std::abs(lead - target) < 1e-4f) {
            lead = value = target;
        } else {
            approach(target, SmoothingRate::settlingIn(seconds));
        }
    }

    void shift(const T& amount) {
        lead += amount;
        value += amount;
    }
};

} // namespace sightline
