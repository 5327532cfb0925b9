#pragma once

#include "math/vec.h"

#include <array>
#include <cstdint>
#include <string>
#include <vector>

namespace sightline {

/// A joint's transform, relative to its parent.
struct JointPose {
    Vec3 translation = Vec3::Zero();
    Eigen::Quaternionf rotation = Eigen::Quaternionf::Identity();
    Vec3 scale = Vec3::Ones();

    [[nodiscard]] Eigen::AffineCompact3f transform() const {
        Eigen::AffineCompact3f made;
        made.linear() = rotation.toRotationMatrix() * scale.asDiagonal();
        made.translation() = translation;
        return made;
    }

    bool operator==(const JointPose& other) const {
        return translation == other.translation && rotation.coeffs() == other.rotation.coeffs() && scale == other.scale;
    }
};

/// One `JointPose` for each joint of a skeleton.
using Pose = std::vector<JointPose>;

/// Ties vertices to a joint. Several meshes may be bound to one joint, each with a bone of its own.
struct Bone {
    std::uint32_t joint = 0;
    Eigen::AffineCompact3f meshToJoint = Eigen::AffineCompact3f::Identity();
};

/// The bones that move one vertex. The weights are in falling order, and add up to 1.
struct BoneWeights {
    std::array<std::uint32_t, 4> bones{};
    std::array<float, 4> weights{};
};

/// An animation, sampled at even intervals.
struct Clip {
    std::string name;
    float seconds = 0.0f;
    std::vector<Pose> frames{}; ///< There are at least two. The first is at time 0, and the last at `seconds`.
};

/// What moves a character's mesh. Joint 0 is the world, in metres with Y up, and a parent comes before its children.
struct Skeleton {
    std::vector<std::uint32_t> parents;
    Pose rest;
    std::vector<Bone> bones;
    std::vector<BoneWeights> influences; ///< One for each vertex of the mesh.
    std::vector<Clip> clips;
};

} // namespace sightline
