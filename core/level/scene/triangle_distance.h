#pragma once

#include "collision/convex_sweep.h"

#include <array>

namespace sightline {

/// From a triangle to the segment between `low` and `high`. Where the segment pierces it, the distance is negative:
/// how far the nearer end must move to come out.
[[nodiscard]] Separation separationFromTriangle(const std::array<Vec3, 3>& corners, const Vec3& low, const Vec3& high);

} // namespace sightline
