#pragma once

#include "base/file.h"
#include "level/mesh/level.h"

#include <assimp/DefaultIOSystem.h>

#include <assimp/IOStream.hpp>
#include <map>
#include <optional>

namespace sightline {

/// Converts a path from a mesh file: backslashes become slashes, and percent escapes are decoded.
[[nodiscard]] Path referencedPath(std::string_view reference);

/// Finds the file that `reference` names relative to `folder`, ignoring case, and hashes it.
[[nodiscard]] FileLookup lookUp(const Path& folder, std::string_view reference);

/// Finds the files that a level refers to, and records each look-up.
class FileFinder {
public:
    [[nodiscard]] std::optional<Path> find(const Path& folder, std::string_view reference);
    [[nodiscard]] std::vector<FileLookup> lookups() const;

private:
    std::map<std::pair<Path, std::string>, FileLookup> lookups_;
};

/// Assimp's file system. It serves the level from memory and other files from disk, and records missing files.
class LevelFiles final : public Assimp::IOSystem {
public:
    LevelFiles(const Path& level, std::string bytes, FileFinder& finder)
        : level_(toUtf8(level)), bytes_(std::move(bytes)), finder_(&finder) {}

    bool Exists(const char* file) const override;
    Assimp::IOStream* Open(const char* file, const char* mode) override;
    void Close(Assimp::IOStream* stream) override { delete stream; }
    [[nodiscard]] char getOsSeparator() const override { return '/'; }

    /// Frees the level's bytes. Call this once Assimp has read them.
    void releaseLevelBytes() { std::string().swap(bytes_); }

    [[nodiscard]] const std::vector<std::string>& missing() const { return missing_; }

private:
    std::string level_;
    std::string bytes_;
    FileFinder* finder_;
    std::vector<std::string> missing_;
};

} // namespace sightline
