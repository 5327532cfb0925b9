#pragma once

#include "base/file.h"

#include "level/mesh/level.h"
#include <cstdint>

namespace sightline {

/// Rejects a mesh file that looks truncated. Assimp silently loads half of some such files, and crashes or hangs on
/// others. It also rejects too many faces, where they can be counted cheaply.
[[nodiscard]] Result<void> checkNotTruncated(const Path& file, std::string_view bytes);

[[nodiscard]] Result<void> checkTriangleCount(const Path& file, double triangles);

/// Reads a 32-bit integer. The caller must check that four bytes are available.
[[nodiscard]] std::uint32_t littleEndianAt(std::string_view bytes, std::size_t at);

/// Refuses a binary STL with too many triangles, from its header alone. Other files pass.
[[nodiscard]] Result<void> checkStlHeader(const Path& file);

} // namespace sightline
