#include "level/import/level_cache.h"

#include "base/hash.h"
#include "level/import/level_files.h"
#include "level/mesh/level_stream.h"

#include <assimp/version.h>
#include <fmt/format.h>
#include <fstream>
#include <random>

namespace sightline {
namespace {

constexpr std::string_view entryExtension = ".level";

/// One level has one entry for each set of import options. A new build replaces it.
Path entryOf(const LevelCache& cache, const LevelSource& source) {
    std::string key =
        fmt::format("{}|{}|{}|{}|{}", toUtf8(absolutePath(source.file)), toUtf8(source.file),
                    source.scale.value_or(0.0f), source.up ? static_cast<int>(*source.up) : -1, source.keepSky);
    if (source.isCharacter) {
        key += "|character";
        for (const Path& file : clipFilesOf(source.file)) {
            key += "|" + toUtf8(file);
        }
    }
    return cache.folder / fmt::format("{:016x}{}", hashOf(key), entryExtension);
}

/// An entry starts with this number, and ends with a hash that continues from it.
std::uint64_t signatureOf(const LevelCache& cache, const Path& entry) {
    return hashOf(fmt::format("{}|{}|{}.{}.{}", toUtf8(entry.filename()), cache.build, aiGetVersionMajor(),
                              aiGetVersionMinor(), aiGetVersionRevision()));
}

/// Moves the bytes in blocks that fit the processor's cache, and hashes each while it is there.
template <class Move> bool moveAndHash(char* bytes, std::size_t size, std::uint64_t& hash, const Move& move) {
    constexpr std::size_t block = std::size_t{1} << 18U;
    for (std::size_t at = 0; at < size; at += block) {
        const std::size_t length = std::min(block, size - at);
        if (!move(bytes + at, static_cast<std::streamsize>(length))) {
            return false;
        }
        hash = hashOf({bytes + at, length}, hash);
    }
    return true;
}

void removeOldEntries(const LevelCache& cache) {
    namespace fs = std::filesystem;
    std::error_code error;
    std::vector<std::pair<fs::file_time_type, Path>> entries;
    for (fs::directory_iterator entry(cache.folder, error), end; !error && entry != end; entry.increment(error)) {
        if (std::error_code gone; toUtf8(entry->path().filename()).find(entryExtension) == 16) {
            entries.emplace_back(entry->last_write_time(gone), entry->path());
        }
    }
    std::ranges::sort(entries, std::greater());
    std::uintmax_t total = 0;
    for (const auto& [used, file] : entries) {
        const std::uintmax_t size = fs::file_size(file, error);
        total += error ? 0 : size;
        if (total > cache.maxBytes) {
            fs::remove(file, error);
        }
    }
}

} // namespace

std::optional<Level> LevelCache::find(const LevelSource& source) const {
    const Path entry = entryOf(*this, source);
    std::ifstream stream(entry, std::ios::binary);
    const auto read = [&](char* bytes, std::streamsize size) { return !stream.read(bytes, size).fail(); };
    std::uint64_t hash = signatureOf(*this, entry);
    const auto readsHash = [&] {
        std::uint64_t stored = 0;
        return read(reinterpret_cast<char*>(&stored), sizeof stored) && stored == hash;
    };
    std::error_code error;
    const LevelStream reader{[&](char* bytes, std::size_t size) { return moveAndHash(bytes, size, hash, read); }, true,
                             static_cast<std::size_t>(std::filesystem::file_size(entry, error))};
    const auto isUnchanged = [](const FileLookup& known) {
        return lookUp(pathFromUtf8(known.folder), known.reference) == known;
    };
    Result<Level> level;
    if (!readsHash() || !reader.transfer(level) || !readsHash() || !level ||
        !std::ranges::all_of(level->lookups, isUnchanged)) {
        return std::nullopt;
    }
    std::filesystem::last_write_time(entry, std::filesystem::file_time_type::clock::now(), error);
    return std::move(*level);
}

void LevelCache::store(const LevelSource& source, Result<Level>& level) const {
    const Path entry = entryOf(*this, source);
    const Path unfinished = Path(entry) += fmt::format(".{}", std::random_device()());
    std::error_code error;
    std::filesystem::create_directories(folder, error);

    // This does not use `writeFile`, which would need a second copy in memory and wait for the disk.
    std::ofstream stream(unfinished, std::ios::binary);
    const auto write = [&](const char* bytes, std::streamsize size) { return !stream.write(bytes, size).fail(); };
    std::uint64_t hash = signatureOf(*this, entry);
    const auto writeHash = [&] { return write(reinterpret_cast<const char*>(&hash), sizeof hash); };
    const LevelStream writer{[&](char* bytes, std::size_t size) { return moveAndHash(bytes, size, hash, write); }};
    const bool isWhole = writeHash() && writer.transfer(level) && writeHash();
    stream.close();
    if (isWhole && stream) {
        std::filesystem::rename(unfinished, entry, error);
    }
    std::filesystem::remove(unfinished, error);
    removeOldEntries(*this);
}

} // namespace sightline
