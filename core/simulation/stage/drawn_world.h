#pragma once

#include "level/scene/collision_scene.h"

namespace sightline {

/// The drawn geometry as the camera's rays see it: a line of sight passes through faces that are not drawn from behind.
class DrawnWorld final : public CollisionWorld {
public:
    /// `twoSidedProps` has an entry for each of the scene's props.
    DrawnWorld(std::shared_ptr<const CollisionScene> scene, bool drawsBackFaces, std::vector<bool> twoSidedProps)
        : scene_(std::move(scene)), twoSidedProps_(std::move(twoSidedProps)), drawsBackFaces_(drawsBackFaces) {}

    /// Returns whether a hit is on the back of a face that the game draws only from the front.
    [[nodiscard]] bool isCulled(const Hit& hit) const {
        return hit.backFace && !drawsBackFaces_ &&
               !(hit.object.kind == ObjectKind::Prop ? twoSidedProps_[hit.object.index] : hit.twoSided);
    }

    [[nodiscard]] std::optional<Hit> castRay(const Ray& ray) const override;
    [[nodiscard]] std::optional<Hit> sweepCapsule(const Capsule& capsule, const Vec3& motion) const override {
        return scene_->sweepCapsule(capsule, motion);
    }
    [[nodiscard]] std::optional<Overlap> overlapCapsule(const Capsule& capsule) const override {
        return scene_->overlapCapsule(capsule);
    }

private:
    std::shared_ptr<const CollisionScene> scene_;
    std::vector<bool> twoSidedProps_;
    bool drawsBackFaces_;
};

} // namespace sightline
