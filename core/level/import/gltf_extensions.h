#pragma once

#include "io/file.h"

namespace sightline {

/// Deals with the glTF extensions that Assimp gets wrong without saying so. It rewrites `bytes` where that is enough,
/// and refuses the file by the extension's name where it is not.
[[nodiscard]] Result<void> prepareGltf(const Path& file, std::string& bytes);

} // namespace sightline
