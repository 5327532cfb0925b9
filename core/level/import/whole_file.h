#pragma once

#include "io/file.h"

#include <cstdint>

namespace sightline {

/// Refuses a mesh file that shows signs of being cut off. Assimp loads half of some such files without a word, and
/// crashes or hangs on others.
[[nodiscard]] Result<void> checkWholeFile(const Path& file, std::string_view bytes);

/// Four bytes must be there.
[[nodiscard]] std::uint32_t littleEndianAt(std::string_view bytes, std::size_t at);

} // namespace sightline
