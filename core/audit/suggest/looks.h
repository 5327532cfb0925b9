#pragma once

#include "project/document/overrides.h"
#include "project/document/project.h"

namespace sightline {

/// One way to set the camera that the search may choose.
struct Look {
    std::string name; ///< Such as "Near" or "Close, from above". It becomes a preset's name.
    Overrides overrides;
    float departure = 0.0f; ///< How unlike the designer's camera it is. See `departureOf`.
};

/// Measures how unlike the designer's camera another is. Half the distance counts 0.5, and so do 45° of pitch.
[[nodiscard]] inline float departureOf(float distanceRatio, float pitchChange) {
    return std::abs(1.0f - distanceRatio) + std::abs(pitchChange) / 90.0f;
}

/// Returns variations of a camera's distance, pitch and circles, the least changed first. The first changes nothing.
/// Their pitch stays where the gun still shoots ahead.
[[nodiscard]] std::vector<Look> looksAround(const CameraSettings& camera, const TraceSettings& trace);

/// Returns the override that switches calm collision on.
[[nodiscard]] Override calmCollisionOverride();

} // namespace sightline
