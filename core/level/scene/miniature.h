#pragma once

#include "level/scene/collision_scene.h"

namespace sightline {

/// Returns a sentence if the level's doors or ceilings are too low for a player of that height.
[[nodiscard]] std::optional<std::string> signOfMiniature(const Level& level, const CollisionScene& scene,
                                                         float playerHeight);

} // namespace sightline
