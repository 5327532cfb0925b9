#pragma once

namespace sightline {

/// What the camera does while the player stands at one edge of the circle. It fades to nothing at the centre.
struct AxisOffset {
    float tilt = 0.0f;  ///< Degrees down, turning on the spot.
    float pan = 0.0f;   ///< Degrees right, turning on the spot.
    float zoom = 0.0f;  ///< m closer.
    float shift = 0.0f; ///< m toward that edge.

    bool operator==(const AxisOffset&) const = default;
};

/// One of the circles that the player pushes around. Floats only: `blendCircles` mixes them as an array.
struct CircleSettings {
    float radius = 1.0f;             ///< m. 0 pins the circle to the player.
    float rotationTightness = 90.0f; ///< Divides the push angle. Higher turns the camera more slowly.
    float distance = 6.5f;           ///< m from the pivot to the eye.
    float pitch = 20.0f;             ///< Degrees down.
    float fov = 60.0f;               ///< Degrees, vertical.
    float height = 1.5f;             ///< m from the player's floor to the pivot.
    float offsetRight = 0.0f;        ///< m
    float offsetUp = 0.0f;           ///< m
    float offsetForward = 0.0f;      ///< m
    float positionSmoothing = 0.3f;  ///< s to close 99% of a gap. 0 is rigid.
    float heightSmoothing = 0.6f;    ///< s
    float rotationSmoothing = 0.4f;  ///< s
    float lookAhead = 0.0f;          ///< s of the player's travel by which the pivot leads.
    AxisOffset forward{};
    AxisOffset back{};
    AxisOffset left{};
    AxisOffset right{};

    bool operator==(const CircleSettings&) const = default;
};

struct CameraSettings {
    CircleSettings walk{};
    CircleSettings run{.radius = 2.5f, .rotationTightness = 120.0f, .distance = 9.5f, .pitch = 24.0f, .fov = 62.0f};
    float walkSpeed = 2.0f;         ///< m/s up to which only the walk circle counts.
    float runSpeed = 6.0f;          ///< m/s from which only the run circle counts.
    float speedUpTime = 1.5f;       ///< s to blend toward the run circle.
    float slowDownTime = 2.0f;      ///< s to blend back.
    float minPitch = -20.0f;        ///< Degrees. Limits look input, not the circles' own pitch.
    float maxPitch = 80.0f;         ///< Degrees.
    float jumpHeight = 1.5f;        ///< m. Below the character's real jump, every jump bobs the camera.
    float maxLag = 0.75f;           ///< m that smoothing may trail. Large values lose a dashing player.
    float teleportDistance = 10.0f; ///< m in one step, beyond which the camera cuts.

    bool operator==(const CameraSettings&) const = default;
};

/// Every property, `runShare` of the way from the walk circle to the run circle.
[[nodiscard]] CircleSettings blendCircles(const CameraSettings& settings, float runShare);

} // namespace sightline
