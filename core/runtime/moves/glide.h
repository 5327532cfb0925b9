#pragma once

#include "character/character.h"
#include "math/response_curve.h"
#include "math/smoothed.h"

namespace sightline {

struct GlideSettings {
    float fallSpeed = 2.0f;                                    ///< m/s
    float easeTime = 0.6f;                                     ///< s for a fall to slow to that.
    float speed = 7.5f;                                        ///< m/s at full input.
    float acceleration = 11.0f;                                ///< m/s²
    float turnSpeed = 200.0f;                                  ///< Degrees a second.
    float openTime = 0.25f;                                    ///< s
    float foldTime = 0.2f;                                     ///< s
    ResponseCurve spread{0.0f, 0.5f, 0.85f, 1.05f, 1.0f};      ///< By how far the wings are through opening.
    ResponseCurve bank{0.0f, 14.0f, 25.0f, 33.0f, 38.0f};      ///< Degrees, by the share of the turn speed.
    ResponseCurve particles{6.0f, 12.0f, 24.0f, 42.0f, 60.0f}; ///< A second, by the share of the speed.

    bool operator==(const GlideSettings&) const = default;
};

/// What a game's animation and particles need.
struct GlideEffects {
    float spread = 0.0f;       ///< 0 is folded and 1 open.
    float bank = 0.0f;         ///< Degrees, with the right wing down.
    float particleRate = 0.0f; ///< A second.

    bool operator==(const GlideEffects&) const = default;
};

struct GlideState {
    bool active = false;
    float opening = 0.0f;
    Smoothed<float> turning{0.0f}; ///< As a share of the turn speed.
    GlideEffects effects{};
};

/// The character's settings while the wings are open.
[[nodiscard]] CharacterSettings glidingBody(CharacterSettings body, const GlideSettings& settings);
/// The vertical speed one tick later. A rise is left to gravity.
[[nodiscard]] float glidingFall(float speed, const GlideSettings& settings, float gravity);
/// On every tick, so that the wings fold too. `turned` is in degrees since the tick before.
void tickGlideEffects(GlideState& glide, const GlideSettings& settings, const Vec3& velocity, float turned);

} // namespace sightline
