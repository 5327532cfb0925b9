#pragma once

#include "io/result.h"

#include <filesystem>
#include <string_view>

namespace sightline {

using Path = std::filesystem::path;

/// Text is UTF-8 everywhere, which `std::filesystem::path` does not assume on Windows.
[[nodiscard]] Path pathFromText(std::string_view text);
[[nodiscard]] std::string textOf(const Path& path);

[[nodiscard]] std::string lowerCase(std::string_view text);

/// In lower case, with its dot.
[[nodiscard]] std::string extensionOf(const Path& path);

/// From the root, without `.` or `..`.
[[nodiscard]] Path absolutePath(const Path& path);

[[nodiscard]] bool isFile(const Path& path);

/// Refuses a missing or empty file, a folder and a Git LFS pointer, each by name.
[[nodiscard]] Result<std::string> readFile(const Path& path);

/// Replaces the file whole or not at all.
[[nodiscard]] Result<void> writeFile(const Path& path, std::string_view bytes);

} // namespace sightline
