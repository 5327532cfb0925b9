#include "level/animation/skinning.h"

namespace sightline {

void blendPose(Pose& pose, const Pose& other, float fraction) {
    for (std::size_t index = 0; index < pose.size(); ++index) {
        JointPose& joint = pose[index];
        joint = {mix(joint.translation, other[index].translation, fraction),
                 joint.rotation.slerp(fraction, other[index].rotation).normalized(),
                 mix(joint.scale, other[index].scale, fraction)};
    }
}

Pose sampleClip(const Clip& clip, float progress) {
    const float place = saturate(progress) * static_cast<float>(clip.frames.size() - 1);
    const std::size_t before = std::min(static_cast<std::size_t>(place), clip.frames.size() - 2);
    Pose pose = clip.frames[before];
    if (pose != clip.frames[before + 1]) {
        blendPose(pose, clip.frames[before + 1], place - static_cast<float>(before));
    }
    return pose;
}

std::vector<Eigen::AffineCompact3f> boneTransforms(const Skeleton& skeleton, const Pose& pose) {
    std::vector<Eigen::AffineCompact3f> joints(pose.size());
    joints[0] = pose[0].transform();
    for (std::size_t joint = 1; joint < pose.size(); ++joint) {
        joints[joint] = joints[skeleton.parents[joint]] * pose[joint].transform();
    }
    std::vector<Eigen::AffineCompact3f> bones(skeleton.bones.size());
    for (std::size_t bone = 0; bone < bones.size(); ++bone) {
        bones[bone] = joints[skeleton.bones[bone].joint] * skeleton.bones[bone].meshToJoint;
    }
    return bones;
}

Vertex skinVertex(const Level& character, std::span<const Eigen::AffineCompact3f> bones, std::size_t index) {
    const BoneWeights& influences = character.skeleton.influences[index];
    Eigen::Matrix<float, 3, 4> blend = influences.weights[0] * bones[influences.bones[0]].matrix();
    for (std::size_t slot = 1; slot < influences.bones.size() && influences.weights[slot] > 0.0f; ++slot) {
        blend += influences.weights[slot] * bones[influences.bones[slot]].matrix();
    }
    Vertex vertex = character.mesh.vertices[index];
    vertex.position = blend.leftCols<3>() * vertex.position + blend.col(3);
    vertex.normal = (blend.leftCols<3>() * vertex.normal).normalized();
    return vertex;
}

std::vector<Vertex> skinVertices(const Level& character, const Pose& pose) {
    const std::vector<Eigen::AffineCompact3f> bones = boneTransforms(character.skeleton, pose);
    std::vector<Vertex> vertices(character.mesh.vertices.size());
    for (std::size_t index = 0; index < vertices.size(); ++index) {
        vertices[index] = skinVertex(character, bones, index);
    }
    return vertices;
}

} // namespace sightline
