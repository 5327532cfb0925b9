#pragma once

#include "base/file.h"
#include "level/mesh/level.h"

struct aiScene;

namespace sightline {

/// Adds a scene's animations to a character's skeleton. The scene may be another file's, because its nodes are matched
/// to the joints by name. A file's only clip is named after the file if the file is called MODEL@CLIP, or if the clip
/// has an exporter's default name.
void sampleClips(const aiScene& scene, const Eigen::Affine3d& rootToWorld, const Path& file,
                 std::span<const std::string> jointNames, Level& character);

} // namespace sightline
