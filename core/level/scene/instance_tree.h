#pragma once

#include "math/vec.h"

#include <memory>
#include <vector>

struct RTCSceneTy;

namespace sightline {

struct ReleaseEmbreeScene {
    void operator()(RTCSceneTy* scene) const;
};

using EmbreeScene = std::unique_ptr<RTCSceneTy, ReleaseEmbreeScene>;

/// Identifies a triangle. The upper 32 bits are the mesh (0 for the level, then the props) and the lower are its index.
using TriangleKey = std::uint64_t;

/// A BVH over instances of other BVHs, which must outlive it. The constructor throws as `commitScene` does.
class InstanceTree {
public:
    struct Instance {
        RTCSceneTy* scene = nullptr;
        const Eigen::AffineCompact3f* placement = nullptr; ///< It is null if the triangles are in world space.
        Box3 bounds;
        TriangleKey firstTriangle = 0;
    };

    explicit InstanceTree(std::vector<Instance> instances);

    /// Returns the scene for rays. A hit's instance id indexes this tree.
    [[nodiscard]] RTCSceneTy* scene() const { return rays_.get(); }
    /// Returns a scene with each instance's bounds as a primitive. Point queries use it, because Embree 3.13 loses
    /// triangles when it takes one into an instance that is not scaled evenly.
    [[nodiscard]] RTCSceneTy* boundsScene() const { return bounds_.get(); }
    [[nodiscard]] const Instance& operator[](std::size_t index) const { return instances_[index]; }

private:
    std::vector<Instance> instances_;
    EmbreeScene rays_;
    EmbreeScene bounds_;
};

} // namespace sightline
