#pragma once

#include "camera/camera_view.h"
#include "cutout/cutout.h"
#include "math/fixed_list.h"

namespace sightline {

/// The points on the inner side of a few planes.
class ConvexRegion {
public:
    /// Keeps the side that `normal` points to.
    void addPlane(const Vec3& normal, const Vec3& point) { planes_.push({normal, normal.dot(point)}); }

    /// This test is conservative: it may return true for a box just beside a corner of the region.
    [[nodiscard]] bool meets(const Box3& box) const;
    [[nodiscard]] bool meets(const std::array<Vec3, 3>& triangle) const;

private:
    struct Plane {
        Vec3 normal = Vec3::UnitY();
        float offset = 0.0f;
    };
    static constexpr std::size_t maxPlanes = 12;

    FixedList<Plane, maxPlanes> planes_;
};

/// Returns a camera's view frustum.
[[nodiscard]] ConvexRegion regionSeenBy(const CameraPose& pose, float aspect);

/// Returns regions that together tightly contain every point that the frame's own hole cuts.
[[nodiscard]] FixedList<ConvexRegion, 2> regionsCutBy(const CutoutFrame& frame);

} // namespace sightline
