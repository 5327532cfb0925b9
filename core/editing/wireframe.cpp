#include "editing/wireframe.h"

namespace sightline {
namespace {

constexpr int roundSides = 40;

Vec2 onUnitCircle(int side) { return toXZ(forwardOf(360.0f * static_cast<float>(side) / roundSides)); }

float crossOf(const Vec2& a, const Vec2& b) { return a.x() * b.y() - a.y() * b.x(); }

std::vector<Vec2> withPositiveWinding(std::vector<Vec2> outline) {
    float area = 0.0f;
    for (std::size_t index = 0; index < outline.size(); ++index) {
        area += crossOf(outline[index], outline[(index + 1) % outline.size()]);
    }
    if (area < 0.0f) {
        std::reverse(outline.begin(), outline.end());
    }
    return outline;
}

/// Offsets an outline. Convex corners become round, to match the distance function, and concave ones are mitred.
std::vector<Vec2> grownBy(const std::vector<Vec2>& outline, float margin) {
    std::vector<Vec2> grown;
    const std::size_t count = outline.size();
    for (std::size_t index = 0; index < count; ++index) {
        const Vec2& corner = outline[index];
        const Vec2 in = (corner - outline[(index + count - 1) % count]).normalized();
        const Vec2 out = (outline[(index + 1) % count] - corner).normalized();
        const Vec2 outward(in.y(), -in.x());
        const float turn = std::atan2(crossOf(in, out), in.dot(out));
        if (turn <= 0.0f) {
            grown.emplace_back(corner + Eigen::Rotation2Df(turn / 2.0f) * outward * margin /
                                            std::max(std::cos(turn / 2.0f), 0.3f));
            continue;
        }
        const int steps = 1 + static_cast<int>(degrees(turn) / 20.0f);
        for (int step = 0; step <= steps; ++step) {
            grown.emplace_back(corner +
                               Eigen::Rotation2Df(turn * static_cast<float>(step) / static_cast<float>(steps)) *
                                   outward * margin);
        }
    }
    return grown;
}

Polyline loopAt(const VolumeShape& shape, const std::vector<Vec2>& footprint, float height) {
    Polyline loop;
    if (footprint.empty()) {
        return loop;
    }
    for (std::size_t index = 0; index <= footprint.size(); ++index) {
        loop.push_back(shape.toWorld(fromXZ(footprint[index % footprint.size()], height)));
    }
    return loop;
}

} // namespace

std::vector<Vec2> footprintOf(const VolumeShape& shape, float margin) {
    const Vec2 half = toXZ(shape.size) / 2.0f;
    std::vector<Vec2> footprint;
    if (shape.kind == ShapeKind::Sphere || shape.kind == ShapeKind::Cylinder) {
        for (int side = 0; side < roundSides; ++side) {
            footprint.emplace_back(onUnitCircle(side).cwiseProduct(half + Vec2::Constant(margin)));
        }
        return footprint;
    }
    footprint = shape.kind == ShapeKind::Prism
                    ? shape.outline
                    : std::vector<Vec2>{-half, {half.x(), -half.y()}, half, {-half.x(), half.y()}};
    return margin > 0.0f ? grownBy(withPositiveWinding(footprint), margin) : footprint;
}

std::vector<Polyline> wireframeOf(const VolumeShape& shape, float margin) {
    const std::vector<Vec2> footprint = footprintOf(shape, margin);
    const Vec3 half = shape.size / 2.0f + Vec3::Constant(shape.kind == ShapeKind::Sphere ? margin : 0.0f);
    if (shape.kind == ShapeKind::Sphere) {
        std::vector<Polyline> rings{loopAt(shape, footprint, 0.0f), {}, {}};
        for (int side = 0; side <= roundSides; ++side) {
            const Vec2 unit = onUnitCircle(side);
            rings[1].push_back(shape.toWorld(half.cwiseProduct(Vec3(unit.x(), unit.y(), 0.0f))));
            rings[2].push_back(shape.toWorld(half.cwiseProduct(Vec3(0.0f, unit.y(), unit.x()))));
        }
        return rings;
    }
    std::vector<Polyline> lines{loopAt(shape, footprint, -half.y()), loopAt(shape, footprint, half.y())};
    const std::size_t stride = shape.kind == ShapeKind::Cylinder ? roundSides / 4 : 1;
    if (margin != 0.0f) {
        return lines;
    }
    for (std::size_t index = 0; index < footprint.size(); index += stride) {
        lines.push_back({lines[0][index], lines[1][index]});
    }
    return lines;
}

std::vector<std::array<Vec3, 3>> sidesOf(const VolumeShape& shape) {
    const std::vector<Vec2> footprint = withPositiveWinding(footprintOf(shape));
    const bool isSphere = shape.kind == ShapeKind::Sphere;
    const int bands = isSphere ? 10 : 1;
    const auto corner = [&](std::size_t index, int ring) {
        const float angle = radians(180.0f * static_cast<float>(ring) / static_cast<float>(bands));
        return shape.toWorld(fromXZ(footprint[index % footprint.size()] * (isSphere ? std::sin(angle) : 1.0f),
                                    -std::cos(angle) * shape.size.y() / 2.0f));
    };
    std::vector<std::array<Vec3, 3>> sides;
    for (int ring = 0; ring < bands; ++ring) {
        for (std::size_t index = 0; index < footprint.size(); ++index) {
            sides.push_back({corner(index, ring), corner(index, ring + 1), corner(index + 1, ring + 1)});
            sides.push_back({corner(index, ring), corner(index + 1, ring + 1), corner(index + 1, ring)});
        }
    }
    return sides;
}

Polyline ringOf(const Vec3& centre, float radius) {
    Polyline ring;
    for (int side = 0; side <= roundSides; ++side) {
        ring.emplace_back(centre + fromXZ(onUnitCircle(side) * radius, 0.0f));
    }
    return ring;
}

std::vector<std::array<Vec2, 3>> triangulate(std::vector<Vec2> outline) {
    outline = withPositiveWinding(std::move(outline));
    std::vector<std::array<Vec2, 3>> triangles;
    for (std::size_t index = 0, misses = 0; outline.size() >= 3 && misses <= outline.size(); ++index) {
        const std::size_t count = outline.size();
        const std::array ear{outline[index % count], outline[(index + 1) % count], outline[(index + 2) % count]};
        const auto isInside = [&](const Vec2& point) {
            return std::find(ear.begin(), ear.end(), point) == ear.end() &&
                   crossOf(ear[1] - ear[0], point - ear[0]) >= 0.0f &&
                   crossOf(ear[2] - ear[1], point - ear[1]) >= 0.0f && crossOf(ear[0] - ear[2], point - ear[2]) >= 0.0f;
        };
        if (crossOf(ear[1] - ear[0], ear[2] - ear[1]) < 0.0f || std::any_of(outline.begin(), outline.end(), isInside)) {
            ++misses;
            continue;
        }
        triangles.push_back(ear);
        outline.erase(outline.begin() + static_cast<std::ptrdiff_t>((index + 1) % count));
        misses = 0;
    }
    return triangles;
}

} // namespace sightline
