#pragma once

#include "project/document/overrides.h"

namespace sightline {

/// How a look differs from the designer's camera.
struct Variation {
    float distanceScale = 1.0f;
    float walkPitchChange = 0.0f;
    float runPitchChange = 0.0f;
    float radiusScale = 1.0f; ///< The circles also shrink with the distance.
    float minDistance = 0.0f; ///< A circle whose camera is nearer than this goes out to it.
    float raise = 0.0f;       ///< Metres added to the pivot's height. The aim stays as it is.
};

/// One way to set the camera that the search may choose.
struct Look {
    std::string name;       ///< Such as "Near" or "Close, from above". It becomes a preset's name.
    Overrides overrides;    ///< Every look has the same keys, so that a volume fully replaces a larger one around it.
    float departure = 0.0f; ///< See `departureOf`.
    Variation variation{};
    int restingView = 0; ///< Looks with the same number give a player who stands still the same view.
};

/// Measures how unlike the designer's camera another is. Half the distance counts 0.5, and so do 45° of pitch.
[[nodiscard]] inline float departureOf(float distanceRatio, float pitchChange, float radiusRatio) {
    return std::abs(1.0f - distanceRatio) + std::abs(pitchChange) / 90.0f + 0.1f * std::abs(1.0f - radiusRatio);
}

/// Returns variations of a camera's distance, pitch and circles, the least changed first. The first changes nothing.
/// Their pitch stays where the gun still shoots ahead.
[[nodiscard]] std::vector<Look> looksAround(const CameraSettings& camera, const TraceSettings& trace);

/// Adds finer variations of one of the looks: with a slightly different pitch, and at this distance as well as its own.
/// Another distance also gets two nearer looks, which use up what other places have given back.
void addLooksNear(std::vector<Look>& looks, std::size_t parent, float distanceScale, const CameraSettings& camera,
                  const TraceSettings& trace);

/// Adds looks from above that are also farther at a walk, so that the short boom of a walk clears the walls too.
void addFartherLooks(std::vector<Look>& looks, const CameraSettings& camera, const TraceSettings& trace);

/// Adds the steepest looks with a raised pivot. They see over more than any pitch at which the gun still shoots ahead.
void addRaisedLooks(std::vector<Look>& looks, const CameraSettings& camera, const TraceSettings& trace);

/// Returns the raised look whose eye is highest, which shows whether the walls can be looked over at all.
[[nodiscard]] Look highestLook(const CameraSettings& camera, const TraceSettings& trace);

/// Returns the override that switches calm collision on.
[[nodiscard]] Override calmCollisionOverride();

/// Returns the override that lets the cutout clear more of the player's surroundings.
[[nodiscard]] Override widerCutoutOverride(const CutoutSettings& cutout);

} // namespace sightline
