#pragma once

#include "stage/stage.h"

#include <QImage>

namespace sightline {

/// The textures of the level and of each prop's mesh file. An image is null where it cannot be decoded.
using LevelImages = std::map<std::shared_ptr<const Level>, std::vector<QImage>>;

/// Safe on any thread. What `known` has is not decoded again.
[[nodiscard]] LevelImages decodeImages(const LoadedLevel& level, Warnings& warnings, const LevelImages& known = {});

} // namespace sightline
