#include "editing/placement.h"

#include "editing/placed_kind.h"
#include "project/document/outline.h"

namespace sightline {
namespace {

std::optional<float> supportOf(const Placed& placed, const CollisionWorld& world, float fromHeight) {
    const VolumeShape& shape = placed.shape;
    const float spread = kindOf(placed).supportSpread;
    std::optional<float> highest;
    for (const Vec2& corner : {Vec2(0, 0), Vec2(-1, -1), Vec2(-1, 1), Vec2(1, -1), Vec2(1, 1)}) {
        const Vec3 from = shape.toWorld(fromXZ(corner.cwiseProduct(toXZ(shape.size)) * spread, fromHeight));
        auto hit = world.castRay({from, up(-1.0f), 10'000.0f});
        if (hit && hit->backFace && hit->object.kind == ObjectKind::Prop) {
            // The object is inside a prop, so put it on top.
            hit = world.castRay({from, up(1.0f), 10'000.0f});
        }
        if (hit) {
            highest = std::max(highest.value_or(hit->point.y()), hit->point.y());
        }
    }
    return highest;
}

} // namespace

std::vector<Placed> placedObjects(const Project& project, const Stage& stage) {
    std::vector<Placed> placed;
    for (const PlacedKind* kind : placedKinds) {
        kind->list(project, stage, placed);
    }
    return placed;
}

std::vector<Placed> placedObjects(const Project& project, const Stage& stage, const Selection& selection) {
    std::vector<Placed> placed = selection.empty() ? std::vector<Placed>() : placedObjects(project, stage);
    std::erase_if(placed, [&](const Placed& each) { return !selection.contains(each.ref); });
    return placed;
}

void place(Project& project, const Placed& placed) {
    VolumeShape shape = placed.shape;
    shape.position = toMillimetres(shape.position);
    shape.size = toMillimetres(shape.size);
    shape.yaw = roundedYaw(shape.yaw);
    kindOf(placed).place(project, {placed.ref, shape});
}

Box3 boundsOf(const Selection& selection, const Project& project, const Stage& stage) {
    Box3 bounds;
    for (const Placed& placed : placedObjects(project, stage, selection)) {
        bounds.extend(placed.shape.bounds());
    }
    if (stage.level.level && countOf(selection, ObjectType::Imported) > 0) {
        for (const LevelObject& object : stage.level.level->objects) {
            if (selection.contains({ObjectType::Imported, 0, object.name})) {
                bounds.extend(object.bounds);
            }
        }
    }
    return bounds;
}

std::optional<Vec3> floorUnder(const CollisionWorld& world, const Vec3& point) {
    const auto hit = world.castRay({point, up(-1.0f), 10'000.0f});
    return hit ? std::optional(hit->point) : std::nullopt;
}

bool dropToFloor(Project& project, const Stage& stage, const Selection& selection) {
    std::vector<SharedCollisionMesh> staying;
    for (std::size_t index = 0; index < stage.props.size(); ++index) {
        if (!selection.contains({ObjectType::Prop, stage.props[index].id})) {
            staying.push_back(stage.scene->props()[index]);
        }
    }
    const CollisionScene others(stage.scene->level(), std::move(staying));
    bool dropped = false;
    for (Placed placed : placedObjects(project, stage, selection)) {
        const float half = placed.shape.size.y() / 2.0f;
        auto floor = supportOf(placed, others, 0.0f);
        if (!floor) { // Its centre is below the lowest floor.
            floor = supportOf(placed, others, half * 0.99f);
        }
        if (floor) {
            const auto sinkDepth = kindOf(placed).sinkDepth;
            placed.shape.position.y() = *floor + half - (sinkDepth != nullptr ? sinkDepth(placed.shape) : 0.0f);
            place(project, placed);
            dropped = true;
        }
    }
    return dropped;
}

std::optional<Vec3> standingPlaceIn(const VolumeShape& shape, const Stage& stage) {
    const CharacterSettings& character = stage.setup.settings.character;
    const Vec2 middle = shape.kind == ShapeKind::Prism ? Vec2(boundsOf(shape.outline).center()) : Vec2::Zero();
    constexpr int tries = 64;
    for (const float height : {0.0f, 0.5f}) {
        for (int attempt = 0; attempt < tries; ++attempt) {
            // A golden-angle spiral covers the shape evenly. It starts half-way out, clear of the gizmo.
            const auto step = static_cast<float>((attempt + tries / 4) % tries);
            const Vec2 out = toXZ(forwardOf(step * 137.5f)) * 0.5f * std::sqrt(step / tries);
            auto floor =
                floorUnder(*stage.scene,
                           shape.toWorld(fromXZ(middle + out.cwiseProduct(toXZ(shape.size)), shape.size.y() * height)));
            if (floor && shape.distanceTo(*floor) == 0.0f &&
                !stage.world().overlapCapsule(character.bodyAt(*floor + up(0.2f)))) {
                return floor;
            }
        }
    }
    return std::nullopt;
}

} // namespace sightline
