#pragma once

#include "base/result.h"

#include <filesystem>
#include <span>
#include <string_view>

namespace sightline {

using Path = std::filesystem::path;

/// These convert between paths and UTF-8, which `std::filesystem::path` does not assume on Windows.
[[nodiscard]] Path pathFromUtf8(std::string_view text);
[[nodiscard]] std::string toUtf8(const Path& path);

/// Converts ASCII letters only, whatever the locale.
[[nodiscard]] std::string lowerCase(std::string_view text);

/// Returns the extension in lower case, with its dot.
[[nodiscard]] std::string extensionOf(const Path& path);

/// Returns the absolute path with `.` and `..` removed. Symbolic links are not followed.
[[nodiscard]] Path absolutePath(const Path& path);

/// Like `absolutePath`, but follows the symbolic links in the part of the path that exists.
[[nodiscard]] Path realPath(const Path& path);

[[nodiscard]] bool isFile(const Path& path);

inline constexpr std::size_t maxFileSize = std::size_t{1} << 31U;

/// Reads a whole file. A missing or empty file, a folder, a Git LFS pointer and a file of over `largest` bytes each
/// give their own error.
[[nodiscard]] Result<std::string> readFile(const Path& path, std::size_t largest = maxFileSize);

/// Replaces the file atomically and syncs it to disk. Symbolic links and permissions are kept, and a read-only file is
/// an error.
[[nodiscard]] Result<void> writeFile(const Path& path, std::string_view bytes);

struct FileBytes {
    Path path;
    std::string bytes;
};

enum class MissingFolders : std::uint8_t { Refuse, Make };

/// Replaces all of the files or none, in the order given. If the program is killed half-way, each file is either wholly
/// old or wholly new. If a failed save cannot restore a file, the error names its backup.
[[nodiscard]] Result<void> writeFiles(std::span<const FileBytes> files,
                                      MissingFolders folders = MissingFolders::Refuse);

} // namespace sightline
