#pragma once

#include "level/mesh/level.h"
#include "level/scene/instance_tree.h"

#include <memory>
#include <span>

namespace sightline {

/// Triangles with their BVH, and instances of other such meshes. It is immutable, so scenes and threads can share it.
/// The constructors throw `std::bad_alloc` or `std::runtime_error` if Embree fails.
class CollisionMesh {
public:
    explicit CollisionMesh(const Mesh& mesh);

    /// Includes the objects that are true in `objects`. If that list is empty, it includes the objects that collide.
    explicit CollisionMesh(const Level& level, const std::vector<bool>& objects = {});

    /// Makes an instance of `source`, which shares its triangles. The placement must not mirror.
    CollisionMesh(const std::shared_ptr<const CollisionMesh>& source, const Eigen::Affine3f& placement);

    /// The own triangles of another mesh, at a place in this one.
    struct Instance {
        std::shared_ptr<const CollisionMesh> mesh;
        Eigen::AffineCompact3f placement;
        Box3 bounds;
        std::uint32_t firstTriangle = 0; ///< Triangles are numbered through: the own ones, then each instance's.

        /// `meshKey` is the key of this mesh's first triangle.
        [[nodiscard]] InstanceTree::Instance inTree(TriangleKey meshKey) const {
            return {mesh->scene(), &placement, bounds, meshKey + firstTriangle};
        }
    };

    /// Returns the BVH of the own triangles, which is null in an instance of another mesh.
    [[nodiscard]] RTCSceneTy* scene() const { return scene_.get(); }
    /// Returns the BVH of a level's instances, or null if it has none.
    [[nodiscard]] const InstanceTree* instanceTree() const { return instanceTree_.get(); }
    [[nodiscard]] const std::vector<Instance>& instances() const { return instances_; }
    [[nodiscard]] const Box3& bounds() const { return bounds_; }
    [[nodiscard]] std::size_t size() const { return size_; }

    [[nodiscard]] std::array<Vec3, 3> corners(std::size_t triangle) const {
        return triangle < triangles_.size() ? ownCorners(triangle) : instanceCorners(triangle);
    }

    /// What a run of triangles has in common.
    struct Owner {
        std::uint32_t object = 0; ///< The index of the level object.
        bool twoSided = false;
    };

    [[nodiscard]] const Owner& ownerOf(std::size_t triangle) const {
        const auto after = std::upper_bound(runStarts_.begin() + 1, runStarts_.end(), triangle);
        return runOwners_[static_cast<std::size_t>(after - runStarts_.begin()) - 1];
    }

private:
    void build(const Mesh& mesh, bool highQuality);
    void addInstance(const std::shared_ptr<const CollisionMesh>& mesh, const Eigen::AffineCompact3f& placement);
    void addRun(const Level& level, const Surface& surface);

    [[nodiscard]] std::array<Vec3, 3> ownCorners(std::size_t triangle) const {
        const Triangle& indices = triangles_[triangle];
        return {positions_[indices[0]], positions_[indices[1]], positions_[indices[2]]};
    }
    [[nodiscard]] std::array<Vec3, 3> instanceCorners(std::size_t triangle) const;

    std::vector<Vec3> positions_;
    std::vector<Triangle> triangles_;
    /// Each run of triangles belongs to one object. A table with an entry per triangle would miss the cache on every
    /// ray.
    std::vector<std::uint32_t> runStarts_;
    std::vector<Owner> runOwners_;
    Box3 bounds_;
    std::size_t size_ = 0;
    std::vector<Instance> instances_;
    EmbreeScene scene_;
    std::unique_ptr<InstanceTree> instanceTree_;
};

/// Builds the collision mesh of a level that is being loaded, and returns a failure as an error that names `file`.
[[nodiscard]] Result<std::shared_ptr<const CollisionMesh>> buildCollisionMesh(const Level& level,
                                                                              const std::string& file);

} // namespace sightline
