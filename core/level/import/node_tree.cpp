#include "level/import/node_tree.h"

#include "level/import/file_space.h"

#include <assimp/scene.h>

namespace sightline {

NodeTree::NodeTree(const aiScene& scene, const Eigen::Affine3d& rootToWorld)
    : nodes{scene.mRootNode}, parents{0}, rest{rootToWorld} {
    for (std::size_t index = 0; index < nodes.size(); ++index) {
        for (const aiNode* child : std::span(nodes[index]->mChildren, nodes[index]->mNumChildren)) {
            nodes.push_back(child);
            parents.push_back(index);
            rest.push_back(transformOf(child->mTransformation));
        }
    }
}

std::vector<Eigen::Affine3d> NodeTree::toWorld(std::vector<Eigen::Affine3d> transforms) const {
    for (std::size_t index = 1; index < transforms.size(); ++index) {
        transforms[index] = transforms[parents[index]] * transforms[index];
    }
    return transforms;
}

std::optional<JointPose> relativePose(const Eigen::Affine3d& parent, const Eigen::Affine3d& child) {
    const Eigen::Affine3f local = (parent.inverse() * child).cast<float>();
    if (!local.matrix().allFinite()) {
        return std::nullopt;
    }
    JointPose pose{.translation = local.translation(), .scale = local.linear().colwise().norm()};
    if (pose.scale.minCoeff() > 1e-12f) {
        pose.scale.x() = std::copysign(pose.scale.x(), local.linear().determinant());
        pose.rotation =
            Eigen::Quaternionf(Eigen::Matrix3f(local.linear() * pose.scale.cwiseInverse().asDiagonal())).normalized();
    }
    return pose;
}

} // namespace sightline
