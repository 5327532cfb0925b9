#pragma once

#include "base/file.h"
#include "math/vec.h"

#include <map>

struct aiScene;

namespace sightline {

class FileFinder;

/// What is left to do after Assimp has read a glTF file.
struct GltfNotes {
    std::map<std::string, Eigen::Affine2f> uvTransforms; ///< By the name that the material was given for this.
    std::vector<std::string> skipped;                    ///< Describes what the file uses and Sightline does not.
    Warnings warnings;
};

/// Whether skins are applied to the vertices, or left for a character's clips to move.
enum class GltfSkins : std::uint8_t { Bake, Keep };

/// Rewrites `bytes` without the parts of glTF that Assimp silently misreads. The result may be binary glTF, whatever
/// the file's extension. A file with too many triangles is rejected before any are read.
[[nodiscard]] Result<GltfNotes> prepareGltf(const Path& file, std::string& bytes, FileFinder& finder, GltfSkins skins);

/// Applies KHR_texture_transform to the scene's texture coordinates. It waits until now for Draco to be decoded.
void applyUvTransforms(const GltfNotes& notes, const aiScene& scene);

} // namespace sightline
