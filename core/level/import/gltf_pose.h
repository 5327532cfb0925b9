#pragma once

#include "level/import/gltf_data.h"

namespace sightline {

/// Returns whether a node has a skin, or morph weights that are not zero.
[[nodiscard]] bool isPosed(const nlohmann::json& gltf, const nlohmann::json& node);

/// Gives each posed node a mesh of its own, with the morph targets and then the skin applied to its vertices. Assimp
/// applies neither. Without `bakesSkins`, it applies only the morph targets. Returns the number of primitives that it
/// left as they were, because Draco compresses them.
std::size_t bakePoses(nlohmann::json& gltf, GltfData& data, bool bakesSkins);

} // namespace sightline
