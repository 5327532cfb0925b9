#pragma once

#include "io/file.h"

namespace sightline {

/// Rewrites `bytes` without the glTF extensions that Assimp gets wrong without saying so. They may become binary glTF
/// whatever the file is called. A file with too many triangles is refused before any is read.
[[nodiscard]] Result<void> prepareGltf(const Path& file, std::string& bytes);

} // namespace sightline
