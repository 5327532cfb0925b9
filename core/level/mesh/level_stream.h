#pragma once

#include "level/mesh/level.h"

#include <functional>

namespace sightline {

/// Serialises the result of an import between two processes of the same build. `move` writes the bytes, or reads them
/// if `reads` is set, and returns false on failure.
struct LevelStream {
    std::function<bool(char* bytes, std::size_t size)> move;
    bool reads = false;
    std::size_t maxListBytes = std::size_t{1} << 32U; ///< A longer list is damage, and is not allocated.

    /// Returns false if the stream ends early, or the level that was read has an index out of range.
    [[nodiscard]] bool transfer(Result<Level>& outcome) const;
};

} // namespace sightline
