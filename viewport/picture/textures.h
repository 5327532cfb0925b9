#pragma once

#include "simulation/stage/loaded_level.h"

#include <QImage>

namespace sightline {

/// The size at which each texture of each mesh is decoded. It is invalid for a texture that cannot be read.
using TextureSizes = std::map<std::shared_ptr<const Level>, std::vector<QSize>>;

/// Returns the megabytes that a texture takes: its image, and the graphics card's copy with its mipmaps.
[[nodiscard]] double textureMegabytes(QSize size);

/// Halves the largest textures of the level and the props until all fit the level's texture budget, and warns if it
/// had to. It reads only the images' headers.
[[nodiscard]] TextureSizes fitTextures(const LoadedLevel& level, Warnings& warnings);

/// Returns a null image if the texture cannot be read.
[[nodiscard]] QImage decodeTexture(const Texture& texture, QSize size);

[[nodiscard]] Problem unreadableTextureWarning(const Texture& texture, const Path& file);

/// Returns the warnings that drawing the level would give about its textures.
[[nodiscard]] Warnings textureWarnings(const LoadedLevel& level);

} // namespace sightline
