#include "editing/creation.h"

#include "editing/volume_handles.h"
#include "project/document/outline.h"

namespace sightline {
namespace {

constexpr float volumeHeight = 4.0f;
constexpr float shortestDrag = 0.2f;

Vec3 defaultSize(PropShape shape) {
    switch (shape) {
    case PropShape::Pillar:
        return {1.0f, 4.0f, 1.0f};
    case PropShape::Ramp:
        return {3.0f, 2.0f, 6.0f};
    case PropShape::Stairs:
        return {3.0f, 2.0f, 3.5f};
    case PropShape::StreetLight:
        return {0.4f, 4.6f, 1.4f};
    case PropShape::Box:
    case PropShape::MeshFile:
        break;
    }
    return Vec3::Ones();
}

} // namespace

VolumeShape drawnVolume(ShapeKind kind, const Vec3& from, const Vec3& to) {
    const Vec2 dragged = toXZ(to - from).cwiseAbs();
    const bool isClick = dragged.norm() < shortestDrag;
    const float across = isClick ? 8.0f : 2.0f * dragged.norm();
    if (kind == ShapeKind::Sphere) {
        return {kind, toMillimetres(from), toMillimetres(Vec3(Vec3::Constant(across)))};
    }
    const bool byCorners = kind == ShapeKind::Box && !isClick;
    const Vec2 middle = toXZ(byCorners ? Vec3((from + to) / 2.0f) : from);
    const float height = volumeHeight + std::abs(to.y() - from.y());
    return {kind, toMillimetres(fromXZ(middle, std::min(from.y(), to.y()) - volumeSinkDepth + height / 2.0f)),
            toMillimetres(fromXZ(byCorners ? Vec2(dragged.cwiseMax(0.5f)) : Vec2::Constant(across), height))};
}

VolumeSettings drawnPrism(const std::vector<Vec3>& corners) {
    VolumeSettings volume{.shape = {ShapeKind::Prism}};
    Box3 bounds;
    for (const Vec3& corner : corners) {
        volume.shape.outline.push_back(toXZ(corner));
        bounds.extend(corner);
    }
    volume.shape.size.y() = toMillimetre(bounds.sizes().y() + volumeHeight);
    volume.shape.position.y() = bounds.min().y() - volumeSinkDepth + volume.shape.size.y() / 2.0f;
    centreOnOutline(volume);
    return volume;
}

void reachFloor(VolumeShape& shape, std::span<const Vec3> drawn, const CollisionWorld& world) {
    constexpr int side = 9;
    constexpr float headroom = 1.0f;
    const auto [lowest, highest] = std::ranges::minmax(drawn, {}, [](const Vec3& point) { return point.y(); });
    const Box3 bounds = shape.bounds();
    std::vector<float> floors;
    for (int row = 0; row < side; ++row) {
        for (int column = 0; column < side; ++column) {
            const Vec3 fraction =
                Vec3(static_cast<float>(column) + 0.5f, side / 2.0f, static_cast<float>(row) + 0.5f) / side;
            const Vec3 sample = bounds.min() + bounds.sizes().cwiseProduct(fraction);
            if (const auto floor = floorUnder(world, fromXZ(toXZ(sample), highest.y() + headroom));
                floor && shape.distanceTo(sample) == 0.0f) {
                floors.push_back(floor->y());
            }
        }
    }
    std::ranges::sort(floors);
    const float floor = floors.empty() ? lowest.y() : std::min(floors[floors.size() / 2], lowest.y());
    const bool isSphere = shape.kind == ShapeKind::Sphere;
    const float drop = (isSphere ? shape.position.y() : lowest.y()) - floor;
    if (drop <= (isSphere ? headroom : volumeSinkDepth)) {
        return;
    }
    if (isSphere) { // Its centre goes to the floor, and it still holds the circle that was drawn.
        shape.position.y() -= drop;
        shape.size.setConstant(2.0f * std::hypot(shape.size.x() / 2.0f, drop));
    } else {
        shape.position.y() -= drop / 2.0f;
        shape.size.y() += drop;
    }
    shape.position = toMillimetres(shape.position);
    shape.size = toMillimetres(shape.size);
}

PropSettings drawnProp(PropShape shape, const Vec3& from, const Vec3& to) {
    PropSettings prop{.shape = shape, .position = from, .size = defaultSize(shape)};
    const Vec3 dragged = flat(to - from);
    if (dragged.norm() >= shortestDrag) {
        const bool rises = shape == PropShape::Ramp || shape == PropShape::Stairs;
        if (shape == PropShape::Pillar) {
            prop.size.x() = prop.size.z() = 2.0f * dragged.norm();
        } else if (shape == PropShape::Box || rises) {
            prop.yaw = rises ? std::round(yawOf(dragged) / 90.0f) * 90.0f + 0.0f : 0.0f;
            const float length = std::max(std::abs(dragged.dot(forwardOf(prop.yaw))), shortestDrag);
            const float width = std::max(std::abs(dragged.dot(rightOf(prop.yaw))), rises ? 1.0f : shortestDrag);
            prop.size = {
                width, rises ? length * prop.size.y() / prop.size.z() : std::clamp(std::max(width, length), 0.5f, 3.0f),
                length};
            prop.position += dragged / 2.0f;
        } else {
            prop.yaw = std::round(yawOf(dragged));
        }
    }
    prop.size = toMillimetres(prop.size);
    prop.position = toMillimetres(Vec3(prop.position + up(prop.size.y() / 2.0f)));
    return prop;
}

void setLine(VolumeSettings& volume, const std::vector<Vec3>& points) {
    volume.heading = Heading::Line;
    volume.line.clear();
    for (const Vec3& point : points) {
        volume.line.push_back(toMillimetres(toXZ(volume.shape.toLocal(point))));
    }
}

float priorityFor(const VolumeShape& shape, const Project& project) {
    float priority = 0.0f;
    for (const Volume& other : project.volumes) {
        if (other.settings.shape.distanceTo(shape.position) == 0.0f) {
            priority = std::max(priority, other.settings.priority + 1.0f);
        }
    }
    return priority;
}

} // namespace sightline
