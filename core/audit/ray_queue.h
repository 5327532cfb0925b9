#pragma once

#include "level/scene/collision_scene.h"

namespace sightline {

/// Casts a rule's rays in packets, and grows `queryBounds` to contain every query. An edit outside those bounds cannot
/// change the rule's result.
class RayQueue final : public CollisionWorld {
public:
    RayQueue(const CollisionScene& scene, Box3& queryBounds) : scene_(&scene), queryBounds_(&queryBounds) {}

    /// Queues a ray with a tag that identifies it. Consecutive rays are cast as one packet, so they should be coherent.
    void add(const Ray& ray, std::size_t tag) {
        rays_.push_back(ray);
        tags_.push_back(tag);
    }

    /// Casts and empties the queue. Calls `onHit(tag, hit)` for each surface along a ray, until it returns false.
    template <class OnHit> void forEachHit(const OnHit& onHit) {
        constexpr int maxSurfaces = 32;
        for (int surface = 0; surface < maxSurfaces && !rays_.empty(); ++surface) {
            castQueue();
            std::size_t kept = 0;
            for (std::size_t index = 0; index < rays_.size(); ++index) {
                if (const std::optional<Hit>& hit = hits_[index]; hit && onHit(tags_[index], *hit)) {
                    rays_[kept] = rayPast(rays_[index], *hit);
                    tags_[kept++] = tags_[index];
                }
            }
            truncate(kept);
        }
        truncate(0);
    }

    /// Casts and empties the queue, and returns the tags of the rays that were blocked, or of those that were not.
    [[nodiscard]] std::vector<std::size_t> takeBlocked() { return takeTags(true); }
    [[nodiscard]] std::vector<std::size_t> takeUnblocked() { return takeTags(false); }

    [[nodiscard]] std::optional<Hit> castRay(const Ray& ray) const override;
    [[nodiscard]] std::optional<Hit> sweepCapsule(const Capsule& capsule, const Vec3& motion) const override;
    [[nodiscard]] std::optional<Overlap> overlapCapsule(const Capsule& capsule) const override;

private:
    void castQueue();
    [[nodiscard]] std::vector<std::size_t> takeTags(bool isBlocked);

    void truncate(std::size_t count) {
        rays_.resize(count);
        tags_.resize(count);
    }

    const CollisionScene* scene_;
    Box3* queryBounds_;
    std::vector<Ray> rays_;
    std::vector<std::size_t> tags_;
    std::vector<std::optional<Hit>> hits_;
    std::vector<bool> blocked_;
};

} // namespace sightline
