#pragma once

#include "camera/camera_settings.h"
#include "camera/camera_view.h"

namespace sightline {

/// The limits that volumes put on the camera's direction. Each applies by its weight, from 0 to 1.
struct CameraConstraints {
    float yawWeight = 0.0f;
    float yaw = 0.0f;
    float yawRange = 0.0f; ///< Degrees that the camera may turn to either side of `yaw`.

    float pitchWeight = 0.0f;
    float minPitch = -90.0f;
    float maxPitch = 90.0f;

    float pointWeight = 0.0f;
    Vec3 point = Vec3::Zero();

    bool yawCanJump = false;  ///< A line or a point gives `yaw`, so it depends on where the player is.
    bool isNearPoint = false; ///< The player is passing a point of interest, whose direction then flips.
    bool isCut = false;       ///< A heading or a rig with no blend time has just started or ended.
    bool hasRig = false;      ///< A volume with a fixed or rail camera is active.

    bool operator==(const CameraConstraints&) const = default;
};

/// Returns the circle's yaw after a tick in which, unconstrained, it would have turned from `before` to `free`. The
/// circle itself is turned, so when the constraint ends the camera stays where it is instead of swinging back.
[[nodiscard]] float constrainYaw(float before, float free, const CameraConstraints& was, const CameraConstraints& now);

/// The state of the limit on how fast volumes turn the camera.
struct VolumeTurn {
    float pending = 0.0f;     ///< Degrees that the limit has held back, and that are still to be turned.
    float secondsLeft = 0.0f; ///< It is above 0 while a volume is turning the camera, and shortly afterwards.
};

/// Like `constrainYaw`, but no faster than the settings allow. The player's own push is never slowed.
[[nodiscard]] float constrainTurn(VolumeTurn& turn, const CameraSettings& settings, float before, float free,
                                  const CameraConstraints& was, const CameraConstraints& now);

[[nodiscard]] float constrainPitch(float pitch, const CameraConstraints& constraints);

/// Tilts the view, and widens it if necessary, to show the point of interest together with the whole circle.
[[nodiscard]] CameraPose framePoint(CameraPose pose, const Vec3& centre, float radius,
                                    const CameraConstraints& constraints);

} // namespace sightline
