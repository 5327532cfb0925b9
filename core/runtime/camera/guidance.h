#pragma once

#include "camera/camera_view.h"

namespace sightline {

/// What the scene asks of the camera besides its settings. Each part acts by its share, from 0 to 1.
struct Guidance {
    float yawShare = 0.0f;
    float yaw = 0.0f;
    float yawRange = 0.0f; ///< Degrees of freedom to either side.

    float pitchShare = 0.0f;
    float minPitch = -90.0f;
    float maxPitch = 90.0f;

    float pointShare = 0.0f;
    Vec3 point = Vec3::Zero();

    bool operator==(const Guidance&) const = default;
};

/// The circle's yaw after a tick in which the player alone would have turned it from `before` to `free`.
///
/// The circle itself is turned, so a camera that is let go stays where it is instead of swinging back.
[[nodiscard]] float guideYaw(float before, float free, const Guidance& was, const Guidance& now);

[[nodiscard]] float guidePitch(float pitch, const Guidance& guidance);

/// Tilts the view, and widens it if need be, to show the point together with anyone in the circle.
[[nodiscard]] CameraPose framePoint(CameraPose pose, const Vec3& centre, float radius, const Guidance& guidance);

} // namespace sightline
