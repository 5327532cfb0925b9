#include "model/cached_import.h"

#include "level/import/level_cache.h"
#include "model/child_import.h"
#include "model/qt_text.h"
#include "simulation/stage/loaded_level.h"

#include <QStandardPaths>
#include <fmt/format.h>

namespace sightline {
namespace {

std::optional<LevelCache> userCache() {
    const QString caches = QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation);
    const QString folder =
        qEnvironmentVariable("SIGHTLINE_CACHE", caches.isEmpty() ? caches : caches + "/sightline/levels");
    const FileStamp program = stampOf(pathFromQt(ChildImport::defaultProgram()));
    if (folder.isEmpty() || folder == "off" || program == FileStamp()) {
        return std::nullopt;
    }
    return LevelCache{
        pathFromQt(folder),
        fmt::format("{}|{}", program.size, static_cast<std::int64_t>(program.written.time_since_epoch().count()))};
}

} // namespace

Result<Level> importWithCache(const LevelSource& source, const Progress& progress) {
    const std::optional<LevelCache> cache = userCache();
    if (auto known = cache ? cache->find(source) : std::nullopt) {
        return std::move(*known);
    }
    Result<Level> level = ChildImport()(source, progress);
    if (level && cache) {
        cache->store(source, level);
    }
    return level;
}

} // namespace sightline
