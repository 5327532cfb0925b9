#pragma once

#include "stage/stage.h"

#include <QImage>

namespace sightline {

/// One for each of the level's textures; null where it cannot be decoded.
using LevelImages = std::vector<QImage>;

/// Safe on any thread.
[[nodiscard]] LevelImages decodeImages(const LoadedLevel& level, Warnings& warnings);

} // namespace sightline
