#pragma once

#include "camera/camera_view.h"
#include "collision/collision_world.h"

#include <span>

namespace sightline {

inline constexpr float snapLength = 0.5f;
inline constexpr float snapAngle = 15.0f;

/// The mouse over the editor's view. Pixels count from the top left.
struct Pointer {
    CameraPose pose;
    Vec2 viewSize = Vec2::Ones();
    Vec2 at = Vec2::Zero();
    bool snaps = false;
    float orthoHeight = 0.0f; ///< The metres from the bottom of an orthographic view to its top, or 0 for perspective.

    [[nodiscard]] Ray ray() const;
    /// Returns the direction in which the view sees a point.
    [[nodiscard]] Vec3 sightOf(const Vec3& point) const;
    /// Returns the point under the pointer that is as deep in the view as `point`.
    [[nodiscard]] Vec3 atDepthOf(const Vec3& point) const;
    /// Returns `std::nullopt` for a point behind the camera.
    [[nodiscard]] std::optional<Vec2> toScreen(const Vec3& point) const;
    [[nodiscard]] float metresPerPixel(const Vec3& point) const;
    /// Returns the distance on screen to a point, or to the lines that join several.
    [[nodiscard]] float pixelsFrom(std::span<const Vec3> path) const;

    /// Returns where the pointer's ray meets the horizontal plane at this height. Near and past the horizon that is far
    /// away, but finite.
    [[nodiscard]] Vec3 onPlane(float height) const;
    /// Returns the distance along a line to the point that is nearest to the pointer's ray.
    [[nodiscard]] float along(const Vec3& origin, const Vec3& direction) const;

    /// Rounds a value to the step if snapping is on.
    [[nodiscard]] float snapped(float value, float step = snapLength) const {
        return snaps ? std::round(value / step) * step : value;
    }
    [[nodiscard]] Vec3 snappedXZ(const Vec3& point) const {
        return {snapped(point.x()), point.y(), snapped(point.z())};
    }
};

} // namespace sightline
