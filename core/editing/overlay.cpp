#include "editing/overlay.h"

namespace sightline {
namespace {

constexpr int circleSides = 48;

Vec3 rimPoint(const Vec3& centre, float radius, int side) {
    return centre + forwardOf(360.0f * static_cast<float>(side) / circleSides) * radius;
}

} // namespace

void Overlay::addCircle(const Vec3& centre, float radius, const Pen& pen) {
    // A segment is shorter than a dash, so a dashed circle skips segments instead. Finer dashes skip more of them.
    const int period = pen.dash > 10.0f ? 4 : 2;
    Pen solid = pen;
    solid.dash = 0.0f;
    for (int side = 0; side < circleSides; ++side) {
        if (pen.dash == 0.0f || side % period != 0) {
            lines.push_back({rimPoint(centre, radius, side), rimPoint(centre, radius, side + 1), solid});
        }
    }
}

void Overlay::addDisc(const Vec3& centre, float radius, Colour colour) {
    for (int side = 0; side < circleSides; side += 2) {
        fills.push_back({{centre, rimPoint(centre, radius, side), rimPoint(centre, radius, side + 2)}, colour});
    }
}

void Overlay::addPath(const std::vector<Vec3>& points, const Pen& pen) {
    for (std::size_t index = 1; index < points.size(); ++index) {
        lines.push_back({points[index - 1], points[index], pen});
    }
}

void Overlay::addArrow(const Vec3& from, const Vec3& to, const Pen& pen) {
    const Vec3 back = (from - to).normalized() * std::min((to - from).norm() * 0.4f, 0.35f);
    const Vec3 side = back.cross(Vec3::UnitY()) * 0.6f;
    lines.push_back({from, to, pen});
    lines.push_back({to, to + back + side, pen});
    lines.push_back({to, to + back - side, pen});
}

void Overlay::addFrustum(const CameraPose& pose, Colour colour, float depth) {
    const Pen pen{faded(colour, 0.85f), 1.5f};
    const auto corner = [&](float x, float y) {
        return Vec3(pose.eye + pose.directionThrough({x, y}, 16.0f / 9.0f) * depth);
    };
    const std::array corners{corner(-1.0f, -1.0f), corner(1.0f, -1.0f), corner(1.0f, 1.0f), corner(-1.0f, 1.0f)};
    for (std::size_t index = 0; index < corners.size(); ++index) {
        lines.push_back({pose.eye, corners[index], pen});
        lines.push_back({corners[index], corners[(index + 1) % corners.size()], pen});
    }
    dots.push_back({pose.eye, colour, 6.0f});
}

} // namespace sightline
