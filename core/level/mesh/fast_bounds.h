#pragma once

#include "math/vec.h"

namespace sightline {

/// `Box3::extend` is not inlined, which shows over millions of points.
inline void takeIn(Box3& box, const Vec3& point) {
    for (int axis = 0; axis < 3; ++axis) {
        box.min()[axis] = std::min(box.min()[axis], point[axis]);
        box.max()[axis] = std::max(box.max()[axis], point[axis]);
    }
}

inline void takeIn(Box3& box, const Vec3& one, const Vec3& other) {
    takeIn(box, one);
    takeIn(box, other);
}

} // namespace sightline
