#pragma once

#include "collision/collision_world.h"
#include "level/scene/collision_mesh.h"
#include "math/fixed_list.h"
#include <span>

namespace sightline {

using SharedCollisionMesh = std::shared_ptr<const CollisionMesh>;

struct SceneTriangle {
    std::array<Vec3, 3> corners;
    ObjectId object;
};

/// The collision world of the level and the props. It is immutable: an edit makes a new scene that shares every mesh
/// but the edited one.
class CollisionScene final : public CollisionWorld {
public:
    /// The level may be null. Throws `std::bad_alloc` or `std::runtime_error` if Embree fails.
    explicit CollisionScene(SharedCollisionMesh level, std::vector<SharedCollisionMesh> props = {});

    [[nodiscard]] std::optional<Hit> castRay(const Ray& ray) const override;
    [[nodiscard]] std::optional<Hit> sweepCapsule(const Capsule& capsule, const Vec3& motion) const override;
    [[nodiscard]] std::optional<Overlap> overlapCapsule(const Capsule& capsule) const override;

    /// These cast rays in packets. Consecutive rays should be coherent, or single rays are faster.
    void castRays(std::span<const Ray> rays, std::span<std::optional<Hit>> hits) const;
    void blockRays(std::span<const Ray> rays, std::vector<bool>& blocked) const;

    /// Returns the triangles whose bounds overlap the box, without duplicates.
    [[nodiscard]] std::vector<SceneTriangle> trianglesIn(const Box3& box) const;

    [[nodiscard]] const Box3& bounds() const { return bounds_; }
    [[nodiscard]] const SharedCollisionMesh& level() const { return level_; }
    [[nodiscard]] const std::vector<SharedCollisionMesh>& props() const { return props_; }

private:
    /// Calls `visit(key)` for each triangle whose bounds overlap `box`. A triangle that Embree has split is visited
    /// more than once.
    template <class Visit> void forTrianglesIn(const Box3& box, const Visit& visit) const;
    /// Visits the same triangles as `Obstacle`s, from this thread's cache if that covers the box.
    template <class Visit> void forObstaclesIn(const Box3& box, const Visit& visit) const;
    /// One of the BVHs that a query searches in turn: the level's own triangles, its instances, or the props.
    struct Tree {
        RTCSceneTy* scene = nullptr;
        const InstanceTree* instances = nullptr;
    };

    /// `face` is the unnormalised face normal, in the instance's own space.
    [[nodiscard]] Hit hitOf(const Ray& ray, float distance, Vec3 face, const Tree& tree, unsigned instance,
                            TriangleKey triangle) const {
        if (tree.instances != nullptr) {
            const InstanceTree::Instance& part = (*tree.instances)[instance];
            triangle += part.firstTriangle;
            if (part.placement != nullptr) {
                face = part.placement->linear().inverse().transpose() * face.stableNormalized();
            }
        }
        const float facing = face.dot(ray.direction);
        const auto mesh = static_cast<std::uint32_t>(triangle >> 32U);
        const CollisionMesh::Owner owner = mesh == 0 ? level_->ownerOf(triangle) : CollisionMesh::Owner{mesh - 1};
        return {.distance = distance,
                .point = ray.at(distance),
                .normal = face * std::copysign(1.0f / face.norm(), -facing),
                .object = {mesh == 0 ? ObjectKind::Level : ObjectKind::Prop, owner.object},
                .backFace = facing > 0.0f,
                .twoSided = owner.twoSided};
    }

    [[nodiscard]] SceneTriangle triangleOf(TriangleKey key) const;

    std::uint64_t serial_ = 0; ///< A unique id for caches, since a later scene may reuse this address.
    SharedCollisionMesh level_;
    std::vector<SharedCollisionMesh> props_;
    std::unique_ptr<InstanceTree> propTree_;
    FixedList<Tree, 3> trees_;
    Box3 bounds_;
};

} // namespace sightline
