#pragma once

#include "base/file.h"
#include "level/mesh/level.h"

struct aiScene;

namespace sightline {

class FileFinder;

/// What the numbers of a material's colour mean.
enum class ColourSpace : std::uint8_t { Srgb, Linear };

/// glTF's colours are linear, and so are those that Unreal and Blender write to FBX. Other files hold what the artist's
/// colour picker showed.
[[nodiscard]] ColourSpace colourSpaceOf(const Path& file, std::string_view bytes);

/// Fills the level's materials and textures. A texture that cannot be found is a warning. Faces whose material is fully
/// transparent are not drawn.
void importMaterials(const aiScene& scene, const Path& file, ColourSpace colours, FileFinder& finder, Level& level);

} // namespace sightline
