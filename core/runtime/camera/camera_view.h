#pragma once

#include "math/vec.h"

namespace sightline {

struct CameraPose {
    Vec3 eye = Vec3::Zero();
    float yaw = 0.0f;
    float pitch = 0.0f;
    float fov = 60.0f;

    [[nodiscard]] Vec3 forward() const { return directionOf(yaw, pitch); }
    [[nodiscard]] Vec3 right() const { return rightOf(yaw); }
    [[nodiscard]] Vec3 upward() const { return right().cross(forward()); }

    /// The direction through a point of the picture, which runs from -1 to 1 rightward and upward.
    [[nodiscard]] Vec3 directionThrough(const Vec2& point, float aspect) const;

    /// The inverse of `directionThrough`, with the depth in z. Behind the eye the depth is negative.
    [[nodiscard]] Vec3 project(const Vec3& point, float aspect) const;

    bool operator==(const CameraPose&) const = default;
};

/// Where the player points: the camera's direction without the axis offsets, so that the player's place in the
/// circle never changes a shot.
struct Aim {
    float yaw = 0.0f;
    float pitch = 20.0f;
    float height = 1.5f; ///< m above the feet where the ground trace starts.

    bool operator==(const Aim&) const = default;
};

/// All that the camera tells the rest of the game about one moment.
struct CameraView {
    CameraPose pose;
    Aim aim;
    Vec3 player = Vec3::Zero();
    Vec3 centre = Vec3::Zero(); ///< Of the circle, on the player's floor.
    float circleYaw = 0.0f;
    float radius = 0.0f;
    float runShare = 0.0f;  ///< 0 on the walk circle, 1 on the run circle.
    float kneeFloor = 0.0f; ///< The player's floor for the cutout: it drops at once and rises gently.
    bool cut = false;       ///< The camera started afresh here, so do not blend from the view before.
};

/// The view between two ticks.
[[nodiscard]] CameraView mixViews(const CameraView& from, const CameraView& to, float share);

} // namespace sightline
