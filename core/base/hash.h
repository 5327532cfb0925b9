#pragma once

#include "base/file.h"

#include <cstdint>

namespace sightline {

/// Continues a hash of the bytes so far with some more. It is for noticing changes, and may differ between builds.
[[nodiscard]] std::uint64_t hashOf(std::string_view bytes, std::uint64_t soFar = 0);

/// Hashes as much of a file as can be read.
[[nodiscard]] std::uint64_t hashOfFile(const Path& file);

} // namespace sightline
