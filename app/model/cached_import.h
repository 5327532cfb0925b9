#pragma once

#include "level/import/import_level.h"

namespace sightline {

/// Imports a level in a child process, unless the user's cache has it. SIGHTLINE_CACHE names another folder, or `off`.
[[nodiscard]] Result<Level> importWithCache(const LevelSource& source, const Progress& progress);

} // namespace sightline
