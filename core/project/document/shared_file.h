#pragma once

#include "project/document/project.h"

#include <map>

namespace sightline {

/// Edits to a shared file that are not on disk.
struct UnsavedText {
    std::string text;
    std::string asRead; ///< This and the checksum become those of the `SharedFile`.
    std::optional<std::uint32_t> checksum{};
};

/// What reading a chain of shared files needs besides the disk.
struct ChainReading {
    std::vector<Path> children{};          ///< The files that led here, starting with the project that is opened.
    std::map<Path, UnsavedText> unsaved{}; ///< These are read in place of their files.
};

/// Reads a file that the last of `reading.children` extends, and those that it extends in turn.
[[nodiscard]] Result<std::shared_ptr<const SharedFile>> readSharedFile(const Path& file, const ChainReading& reading,
                                                                       Warnings& warnings);

[[nodiscard]] std::string formatSharedFile(const SharedFile& shared);

/// Fails if `file` is one that the project extends, because saving the project there would make it extend itself.
[[nodiscard]] Result<void> checkIsNotShared(const Project& project, const Path& file);

} // namespace sightline
