#include "simulation/cutout/cut_region.h"

namespace sightline {
namespace {

/// Covers the difference between this arithmetic and a shader's.
constexpr float regionSlack = 0.01f;

/// Adds eight planes around a cone whose radius is `radius` at `apex` and grows by `slope` for each metre.
void addCone(ConvexRegion& region, const Vec3& apex, const Vec3& axis, float radius, float slope) {
    const Vec3 right = axis.unitOrthogonal();
    const Vec3 upward = axis.cross(right);
    for (int side = 0; side < 8; ++side) {
        const Vec3 turn = rightOf(45.0f * static_cast<float>(side));
        const Vec3 outward = right * turn.x() + upward * turn.z();
        region.addPlane(axis * slope - outward, apex + outward * (radius + regionSlack));
    }
}

} // namespace

bool ConvexRegion::meets(const Box3& box) const {
    return std::all_of(planes_.begin(), planes_.end(), [&](const Plane& plane) {
        return plane.normal.dot(box.center()) + plane.normal.cwiseAbs().dot(box.sizes()) / 2.0f >= plane.offset;
    });
}

bool ConvexRegion::meets(const std::array<Vec3, 3>& triangle) const {
    for (const Plane& plane : planes_) {
        if (std::max({plane.normal.dot(triangle[0]), plane.normal.dot(triangle[1]), plane.normal.dot(triangle[2])}) <
            plane.offset) {
            return false;
        }
    }
    using Polygon = FixedList<Vec3, 3 + 2 * maxPlanes>;
    Polygon polygon;
    for (const Vec3& corner : triangle) {
        polygon.push(corner);
    }
    for (const Plane& plane : planes_) {
        Polygon inside;
        for (std::size_t index = 0; index < polygon.size(); ++index) {
            const Vec3& from = polygon[index];
            const Vec3& to = polygon[(index + 1) % polygon.size()];
            const float fromSide = plane.normal.dot(from) - plane.offset;
            const float toSide = plane.normal.dot(to) - plane.offset;
            if (fromSide >= 0.0f) {
                inside.push(from);
            }
            if ((fromSide >= 0.0f) != (toSide >= 0.0f)) {
                inside.push(mix(from, to, fromSide / (fromSide - toSide)));
            }
        }
        polygon = inside;
    }
    return !polygon.empty();
}

ConvexRegion regionSeenBy(const CameraPose& pose, float aspect) {
    const float spread = std::tan(radians(pose.fov / 2.0f));
    ConvexRegion region;
    for (const float side : {-1.0f, 1.0f}) {
        region.addPlane(pose.forward() * spread + pose.upward() * side, pose.eye);
        region.addPlane(pose.forward() * spread * aspect + pose.right() * side, pose.eye);
    }
    region.addPlane(pose.forward(), pose.eye);
    return region;
}

FixedList<ConvexRegion, 2> regionsCutBy(const CutoutFrame& frame) {
    const CutoutSettings& settings = frame.settings;
    FixedList<ConvexRegion, 2> regions;
    if (settings.mode == CutoutMode::Off || frame.openness <= 0.0f) {
        return regions;
    }
    ConvexRegion bounds;
    if (settings.mode == CutoutMode::DepthFade) {
        for (int side = 0; side < 6; ++side) {
            const Vec3 outward = Vec3::Unit(side / 2) * (side % 2 == 0 ? 1.0f : -1.0f);
            bounds.addPlane(-outward,
                            frame.eye + outward * (std::max(settings.fadeNear, settings.fadeFar) + regionSlack));
        }
        regions.push(bounds);
        return regions;
    }
    if (settings.mode != CutoutMode::Cone) {
        bounds.addPlane(frame.planeNormal, frame.centre + frame.planeNormal * (settings.depthMargin - regionSlack));
    }
    if (settings.mode == CutoutMode::Full) {
        bounds.addPlane(Vec3::UnitY(), up(frame.kneeLine - regionSlack));
    }
    regions.push(bounds);

    // A sphere of this radius around the body's centre contains everything that is cut from the ground.
    const float body = std::max(frame.body.height, 3.0f * frame.body.radius) / 2.0f + 2.0f * settings.groundMargin;
    const float length = (frame.centre - frame.eye).norm();
    if (length < 1.1f * body) {
        return regions;
    }
    regions.push(bounds);
    const Vec3 axis = (frame.centre - frame.eye) / length;
    const float bodySlope = body / std::sqrt(length * length - body * body);
    if (frame.coneNarrowing() >= 1.0f) {
        regions.pop();
        addCone(regions[0], frame.eye, axis, 0.0f, bodySlope);
        return regions;
    }
    const float radius = frame.coneRadius();
    const float widening = 1.0f + settings.edgeWidth / std::max(radius, 1e-3f);
    const float slope = (radius - settings.cameraRadius) * widening / length;
    // The cone is round behind the eye, and from the player on it spreads as the sight lines do.
    addCone(regions[0], frame.eye, axis, settings.cameraRadius * widening * std::hypot(1.0f, slope), slope);
    addCone(regions[1], frame.eye, axis, 0.0f, std::max(radius * widening / length, bodySlope));
    return regions;
}

} // namespace sightline
