#pragma once

#include "picture/picture.h"

namespace sightline {

/// A figure standing on the origin and facing -Z, within its capsule. A vertex's texture coordinates say how it swings
/// in a stride: by what share, and about what height.
[[nodiscard]] Mesh figureMesh(FigureKind kind, const Capsule& body);

} // namespace sightline
