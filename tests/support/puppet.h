#pragma once

#include "base/file.h"

namespace sightline {

/// Returns the glTF text of a skinned figure of four boxes, which is 2 m high and faces +Z. Its body is red, its nose
/// is green, and its feet are blue. Its clips are:
/// - Idle: it stands.
/// - Walk: in 1 s, each foot slides 0.8 m back along the ground, and then forward through the air. That is 1.6 m/s.
/// - Run: the same steps in 0.4 s, starting with the other foot, while the root travels 1.6 m.
/// - Jump: it waits for 0.5 s, and then rises 1 m and comes down.
/// - Wave: it leans.
/// With `texture`, the body is white and uses that image.
[[nodiscard]] std::string puppetGltf(const std::string& texture = {});

} // namespace sightline
