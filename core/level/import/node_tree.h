#pragma once

#include "level/mesh/skeleton.h"

#include <optional>
#include <string_view>

struct aiNode;
struct aiScene;

namespace sightline {

/// Assimp gives an FBX node a parent for each of its pivots, whose name is the node's, this mark and the pivot's kind.
inline constexpr std::string_view fbxPivotMark = "_$AssimpFbx$";

/// A scene's nodes in a list, in which a parent comes before its children. The root is its own parent.
struct NodeTree {
    NodeTree(const aiScene& scene, const Eigen::Affine3d& rootToWorld);

    /// Turns a transform for each node from its parent's space into the world's.
    [[nodiscard]] std::vector<Eigen::Affine3d> toWorld(std::vector<Eigen::Affine3d> transforms) const;

    std::vector<const aiNode*> nodes;
    std::vector<std::size_t> parents;
    std::vector<Eigen::Affine3d> rest; ///< Relative to the parent.
};

/// Splits up the transform from `parent` to `child`. Returns `std::nullopt` if the parent is flat or a number is NaN.
[[nodiscard]] std::optional<JointPose> relativePose(const Eigen::Affine3d& parent, const Eigen::Affine3d& child);

} // namespace sightline
