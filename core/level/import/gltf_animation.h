#pragma once

#include "level/import/gltf_data.h"

namespace sightline {

/// Rewrites a glTF's animations so that Assimp reads them rightly: every node gets a name of its own, rotations become
/// floats, and the channels that move no joint are dropped.
void prepareAnimations(nlohmann::json& gltf, GltfData& data);

} // namespace sightline
