#pragma once

#include "level/mesh/level.h"

namespace sightline {

/// Moves `pose` toward `other` by a fraction. Rotations take the shorter arc.
void blendPose(Pose& pose, const Pose& other, float fraction);

/// Returns the pose at a fraction of a clip's length, from 0 to 1.
[[nodiscard]] Pose sampleClip(const Clip& clip, float progress);

/// Returns the transform that each bone applies to its vertices.
[[nodiscard]] std::vector<Eigen::AffineCompact3f> boneTransforms(const Skeleton& skeleton, const Pose& pose);

[[nodiscard]] Vertex skinVertex(const Level& character, std::span<const Eigen::AffineCompact3f> bones,
                                std::size_t index);

/// Returns all of a character's vertices in a pose.
[[nodiscard]] std::vector<Vertex> skinVertices(const Level& character, const Pose& pose);

} // namespace sightline
