#pragma once

#include "math/vec.h"

#include <cstdint>
#include <vector>

namespace sightline {

enum class ShapeKind : std::uint8_t { Box, Sphere, Cylinder, Prism };

struct VolumeShape {
    ShapeKind kind = ShapeKind::Box;
    Vec3 position = Vec3::Zero(); ///< The centre.
    Vec3 size{8.0f, 4.0f, 8.0f};  ///< Unequal sides stretch a sphere or a cylinder.
    float yaw = 0.0f;
    std::vector<Vec2> outline{}; ///< A prism's corners, as x and z in the shape's own space.

    [[nodiscard]] Vec3 toLocal(const Vec3& point) const;
    [[nodiscard]] Vec3 toWorld(const Vec3& local) const;

    /// Metres outside the shape, and 0 inside.
    [[nodiscard]] float distanceTo(const Vec3& point) const { return distanceTo(point, rightOf(yaw)); }
    /// The same for a caller that keeps `rightOf(yaw)`.
    [[nodiscard]] float distanceTo(const Vec3& point, const Vec3& right) const;

    [[nodiscard]] Box3 bounds() const;

    bool operator==(const VolumeShape&) const = default;
};

[[nodiscard]] float distanceToSegment(const Vec2& point, const Vec2& from, const Vec2& to);

} // namespace sightline
