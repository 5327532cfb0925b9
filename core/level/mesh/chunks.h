#pragma once

#include "mesh/mesh.h"

namespace sightline {

/// Splits triangles of a mesh into groups that lie together, of at most `most` each, so that a view can skip whole
/// groups.
[[nodiscard]] std::vector<std::vector<Triangle>> splitIntoChunks(const Mesh& mesh, std::span<const Triangle> triangles,
                                                                 std::size_t most);

} // namespace sightline
