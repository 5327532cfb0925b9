#pragma once

#include "level/import/import_level.h"

namespace sightline {

/// Keeps imported levels in a folder, so that reopening one skips the import. An entry is used only if it is whole, and
/// every file that its import looked for is still the same, by its contents. Failures here only cost an import.
struct LevelCache {
    Path folder;
    std::string build; ///< Identifies the program, because another build may import or store a level differently.
    std::uintmax_t maxBytes = std::uintmax_t{4} << 30U; ///< Beyond this, the entries that were used longest ago go.

    [[nodiscard]] std::optional<Level> find(const LevelSource& source) const;
    /// The level is not changed, but its serialiser both reads and writes.
    void store(const LevelSource& source, Result<Level>& level) const;
};

} // namespace sightline
