#pragma once

#include "level/mesh/level.h"

#include <memory>
#include <span>

struct RTCSceneTy;

namespace sightline {

struct ReleaseEmbreeScene {
    void operator()(RTCSceneTy* scene) const;
};

using EmbreeScene = std::unique_ptr<RTCSceneTy, ReleaseEmbreeScene>;

/// World-space triangles with their BVH. It is immutable, so scenes and threads can share it. The constructors throw
/// `std::bad_alloc` or `std::runtime_error` if Embree fails.
class CollisionMesh {
public:
    explicit CollisionMesh(const Mesh& mesh);

    /// Includes the objects that are true in `objects`. If that list is empty, it includes the objects that collide.
    explicit CollisionMesh(const Level& level, const std::vector<bool>& objects = {});

    [[nodiscard]] RTCSceneTy* scene() const { return scene_.get(); }
    [[nodiscard]] const Box3& bounds() const { return bounds_; }
    [[nodiscard]] std::size_t size() const { return triangles_.size(); }

    [[nodiscard]] std::array<Vec3, 3> corners(std::size_t triangle) const {
        const Triangle& indices = triangles_[triangle];
        return {positions_[indices[0]], positions_[indices[1]], positions_[indices[2]]};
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

    std::vector<Vec3> positions_;
    std::vector<Triangle> triangles_;
    /// Each run of triangles belongs to one object. A table with an entry per triangle would miss the cache on every
    /// ray.
    std::vector<std::uint32_t> runStarts_;
    std::vector<Owner> runOwners_;
    Box3 bounds_;
    EmbreeScene scene_;
};

/// Builds the collision mesh of a level that is being loaded, and returns a failure as an error that names `file`.
[[nodiscard]] Result<std::shared_ptr<const CollisionMesh>> buildCollisionMesh(const Level& level,
                                                                              const std::string& file);

} // namespace sightline
