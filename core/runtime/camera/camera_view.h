#pragma once

#include "math/vec.h"

namespace sightline {

struct CameraPose {
    Vec3 eye = Vec3::Zero();
    float yaw = 0.0f;
    float pitch = 0.0f;
    float fov = 60.0f;
    float roll = 0.0f; ///< A positive roll lowers the camera's right side.

    [[nodiscard]] Vec3 forward() const { return directionOf(yaw, pitch); }
    [[nodiscard]] Vec3 right() const {
        const Vec3 level = rightOf(yaw);
        return roll == 0.0f ? level
                            : Vec3(level * std::cos(radians(roll)) - level.cross(forward()) * std::sin(radians(roll)));
    }
    [[nodiscard]] Vec3 upward() const { return right().cross(forward()); }

    /// Returns the ray direction through a screen point, whose x and y run from -1 to 1, rightward and upward.
    [[nodiscard]] Vec3 directionThrough(const Vec2& point, float aspect) const;

    /// Returns a world point's screen position, with its depth in z. Behind the eye the depth is negative.
    [[nodiscard]] Vec3 project(const Vec3& point, float aspect) const;

    /// Returns whether a world point lies within the picture.
    [[nodiscard]] bool shows(const Vec3& point, float aspect = 16.0f / 9.0f) const {
        const Vec3 seen = project(point, aspect);
        return seen.z() > 0.0f && seen.head<2>().cwiseAbs().maxCoeff() <= 1.0f;
    }

    bool operator==(const CameraPose&) const = default;
};

/// The direction in which the player aims. It is the camera's direction without the axis offsets, so the player's
/// position within the circle never changes a shot.
struct Aim {
    float yaw = 0.0f;
    float pitch = 20.0f;
    float height = 1.5f; ///< Metres above the feet at which the ground trace starts.

    bool operator==(const Aim&) const = default;
};

/// The camera's output for one tick or frame.
struct CameraView {
    CameraPose pose;
    Aim aim;
    Vec3 player = Vec3::Zero();
    Vec3 centre = Vec3::Zero(); ///< The circle's centre, at the height of the player's floor.
    float circleYaw = 0.0f;
    float radius = 0.0f;
    float runShare = 0.0f;   ///< The run circle's weight: 0 on the walk circle, 1 on the run circle.
    float kneeFloor = 0.0f;  ///< The floor height that the cutout uses. It drops at once and rises smoothly.
    bool cut = false;        ///< The camera cut here, so do not interpolate from the previous view.
    bool holdsStick = false; ///< A volume is turning the camera, so a held stick keeps its direction. See `HeldStick`.
    float lookYaw = 0.0f;    ///< The sum of the look input that has turned the camera, wrapped like a yaw.
};

/// Interpolates between the views of two ticks.
[[nodiscard]] CameraView mixViews(const CameraView& from, const CameraView& to, float fraction);

} // namespace sightline
