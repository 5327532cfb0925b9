#include "editing/gizmo.h"

#include "base/text/numbers.h"
#include "editing/placed_kind.h"

namespace sightline {
namespace {

constexpr float gizmoPixels = 85.0f;
constexpr float minSide = 0.05f;
constexpr std::array axisRoles{HandleRole::AxisX, HandleRole::AxisY, HandleRole::AxisZ};
constexpr std::array axisNames{"X", "Y", "Z"};
constexpr std::array sideNames{"width", "height", "depth"};

bool hasSize(const Placed& placed) { return kindOf(placed).resizable; }

Vec3 axisOf(const VolumeShape& shape, int axis) { return shape.toWorld(Vec3::Unit(axis)) - shape.position; }

std::string sizeText(const Vec3& size) {
    return formatRounded(size.x(), 2) + " × " + formatRounded(size.y(), 2) + " × " + inMetres(size.z());
}

struct Group {
    std::vector<Placed> objects;
    Vec3 pivot = Vec3::Zero();
    Vec3 anchor = Vec3::Zero(); ///< The point that snaps to the grid: a solid's lowest corner, or a character's feet.

    explicit Group(std::vector<Placed> selected) : objects(std::move(selected)) {
        Box3 bounds;
        for (const Placed& placed : objects) {
            bounds.extend(placed.shape.bounds());
        }
        pivot = objects.size() == 1 ? objects.front().shape.position : Vec3(bounds.center());
        anchor = hasSize(objects.front()) ? bounds.min() : baseCentre(objects.front().shape);
    }

    template <class Change> void change(Project& project, const Change& each) const {
        for (Placed placed : objects) {
            each(placed.shape);
            place(project, placed);
        }
    }

    std::string shift(Project& project, const Vec3& by) const {
        change(project, [&](VolumeShape& shape) { shape.position += by; });
        return "Moved " + inMetres(by.norm());
    }

    /// Each object scales about its own base, so that it stays on the floor.
    std::string scale(Project& project, const Vec3& factors, const Pointer& pointer) const {
        Vec3 size = Vec3::Zero();
        change(project, [&](VolumeShape& shape) {
            for (int axis = 0; axis < 3; ++axis) {
                const float scaled =
                    std::max(pointer.snapped(shape.size[axis] * factors[axis]), pointer.snaps ? snapLength : minSide);
                size[axis] = factors[axis] == 1.0f ? shape.size[axis] : scaled;
            }
            shape.position.y() += shape.kind == ShapeKind::Sphere ? 0.0f : (size.y() - shape.size.y()) / 2.0f;
            shape.size = size;
        });
        return sizeText(size);
    }
};

using SharedGroup = std::shared_ptr<const Group>;

/// An axis that points at the eye cannot be dragged along.
bool pointsAtCamera(const Vec3& axis, const Vec3& pivot, const Pointer& view) {
    return std::abs(axis.dot(view.sightOf(pivot))) > 0.985f;
}

std::vector<Handle> moveHandles(const SharedGroup& group, const Stage& stage, const ViewFilter& filter,
                                const Pointer& view) {
    const Vec3 pivot = group->pivot;
    const float length = gizmoPixels * view.metresPerPixel(pivot);
    Handle::Drag slide = [group](Project& project, const Pointer& from, const Pointer& to) {
        const float height = group->pivot.y();
        return group->shift(project,
                            to.snappedXZ(group->anchor + to.onPlane(height) - from.onPlane(height)) - group->anchor);
    };
    if (group->objects.size() == 1 && !hasSize(group->objects.front())) {
        // A character slides over whatever surface is under it.
        slide = [group, filter, &stage](Project& project, const Pointer& from, const Pointer& to) {
            Pointer atFeet = to;
            atFeet.at += from.toScreen(group->anchor).value_or(from.at) - from.at;
            const Vec3 feet = pickFloor(stage, filter, atFeet.ray()).value_or(atFeet.onPlane(group->anchor.y()));
            return group->shift(project, to.snappedXZ(feet) - group->anchor);
        };
    }
    std::vector<Handle> handles{{"move", HandleRole::Whole, {pivot}, HandleTip::None, slide}};
    for (const std::size_t axis : {0U, 1U, 2U}) {
        const Vec3 direction = Vec3::Unit(static_cast<int>(axis));
        if (!pointsAtCamera(direction, pivot, view)) {
            handles.push_back({std::string("move along ") + axisNames[axis],
                               axisRoles[axis],
                               {pivot + direction * length * 0.2f, pivot + direction * length},
                               HandleTip::Arrow,
                               [group, direction](Project& project, const Pointer& from, const Pointer& to) {
                                   const float start = group->anchor.dot(direction);
                                   const float moved =
                                       to.along(group->pivot, direction) - from.along(group->pivot, direction);
                                   return group->shift(project, direction * (to.snapped(start + moved) - start));
                               }});
        }
    }
    return handles;
}

Handle turnHandle(const SharedGroup& group, const Pointer& view) {
    return {"turn", HandleRole::AxisY, ringOf(group->pivot, gizmoPixels * view.metresPerPixel(group->pivot)),
            HandleTip::None, [group](Project& project, const Pointer& from, const Pointer& to) {
                const auto bearing = [&](const Pointer& pointer) {
                    return yawOf(pointer.onPlane(group->pivot.y()) - group->pivot);
                };
                const float start = group->objects.size() == 1 ? group->objects.front().shape.yaw : 0.0f;
                const float yaw = to.snapped(std::round(start + wrapDegrees(bearing(to) - bearing(from))), snapAngle);
                const VolumeShape turned{.position = group->pivot, .yaw = yaw - start};
                group->change(project, [&](VolumeShape& shape) {
                    shape.position = turned.toWorld(shape.position - group->pivot);
                    shape.yaw += turned.yaw;
                });
                return formatRounded(wrapDegrees(yaw), 1) + "°";
            }};
}

std::vector<Handle> resizeHandles(const SharedGroup& group, const Pointer& view) {
    const Vec3 pivot = group->pivot;
    const float length = gizmoPixels * view.metresPerPixel(pivot);
    std::vector<Handle> handles{{"resize",
                                 HandleRole::Whole,
                                 {pivot},
                                 HandleTip::None,
                                 [group](Project& project, const Pointer& from, const Pointer& to) {
                                     const Vec2 moved = to.at - from.at;
                                     return group->scale(
                                         project, Vec3::Constant(std::exp2((moved.x() - moved.y()) / 150.0f)), to);
                                 }}};
    for (const std::size_t axis : {0U, 1U, 2U}) {
        const auto index = static_cast<int>(axis);
        const Vec3 direction = axisOf(group->objects.front().shape, index);
        if (!pointsAtCamera(direction, pivot, view)) {
            handles.push_back(
                {std::string("resize ") + sideNames[axis],
                 axisRoles[axis],
                 {pivot + direction * length * 0.2f, pivot + direction * length},
                 HandleTip::Knob,
                 [group, direction, index, length](Project& project, const Pointer& from, const Pointer& to) {
                     Vec3 factors = Vec3::Ones();
                     factors[index] +=
                         (to.along(group->pivot, direction) - from.along(group->pivot, direction)) / length;
                     return group->scale(project, factors, to);
                 }});
        }
    }
    return handles;
}

} // namespace

std::vector<Handle> gizmoHandles(GizmoMode mode, const std::vector<Placed>& selected, const Stage& stage,
                                 const ViewFilter& filter, const Pointer& view) {
    std::vector<Placed> objects = selected;
    std::erase_if(objects, [&](const Placed& placed) { return mode == GizmoMode::Resize && !hasSize(placed); });
    if (objects.empty()) {
        return {};
    }
    const auto group = std::make_shared<const Group>(std::move(objects));
    if (mode == GizmoMode::Turn) {
        return {turnHandle(group, view)};
    }
    return mode == GizmoMode::Move ? moveHandles(group, stage, filter, view) : resizeHandles(group, view);
}

std::vector<Handle> faceHandles(const Placed& placed) {
    constexpr std::array faceNames{"left", "right", "bottom", "top", "front", "back"};
    std::vector<Handle> handles;
    if (!hasSize(placed)) {
        return handles;
    }
    for (std::size_t face = 0; face < faceNames.size(); ++face) {
        const auto axis = static_cast<int>(face / 2);
        if (placed.shape.kind == ShapeKind::Prism && axis != 1) {
            continue;
        }
        const Vec3 outward = axisOf(placed.shape, axis) * (face % 2 == 0 ? -1.0f : 1.0f);
        const Vec3 centre = placed.shape.position + outward * placed.shape.size[axis] / 2.0f;
        handles.push_back({std::string("move the ") + faceNames[face] + " face",
                           HandleRole::Face,
                           {centre},
                           HandleTip::None,
                           [placed, axis, outward, centre](Project& project, const Pointer& from, const Pointer& to) {
                               Placed moved = placed;
                               float& side = moved.shape.size[axis];
                               side =
                                   std::max(to.snapped(side + to.along(centre, outward) - from.along(centre, outward)),
                                            to.snaps ? snapLength : minSide);
                               moved.shape.position += outward * (side - placed.shape.size[axis]) / 2.0f;
                               place(project, moved);
                               return sizeText(moved.shape.size);
                           }});
    }
    return handles;
}

} // namespace sightline
