#pragma once

#include "volumes/volume_shape.h"

namespace sightline {

using Polyline = std::vector<Vec3>;

/// Returns the shape's outline from above, in local space and grown by `margin`. The last corner joins the first.
[[nodiscard]] std::vector<Vec2> footprintOf(const VolumeShape& shape, float margin = 0.0f);

/// Returns the lines with which a shape is drawn and picked, in world space and grown by `margin`.
[[nodiscard]] std::vector<Polyline> wireframeOf(const VolumeShape& shape, float margin = 0.0f);

/// Returns the triangles of a shape's sides in world space, anticlockwise from outside. A sphere is all side.
[[nodiscard]] std::vector<std::array<Vec3, 3>> sidesOf(const VolumeShape& shape);

/// Returns a closed horizontal circle.
[[nodiscard]] Polyline ringOf(const Vec3& centre, float radius);

/// Triangulates a simple polygon.
[[nodiscard]] std::vector<std::array<Vec2, 3>> triangulate(std::vector<Vec2> outline);

} // namespace sightline
