#pragma once

#include "base/file.h"
#include "project/takes/take.h"

namespace sightline {

/// Parses rows of input, or the log of one player's path.
[[nodiscard]] Result<Take> parseTake(std::string_view text, const std::string& file, Warnings& warnings);
/// Also reads a capture.
[[nodiscard]] Result<Take> readTake(const Path& file, Warnings& warnings);

/// Returns the contents of the take's file, which read back as an equal take. For a capture they are not text.
[[nodiscard]] std::string formatTake(const Take& take);

/// Makes a take of a path, with the start that the `# key: value` lines of its log's `text` give.
[[nodiscard]] Result<Take> takeOfPath(PlayerPath path, std::string_view text, const std::string& file,
                                      Warnings& warnings);

/// Takes, logs and curve tables can all be CSV files.
enum class CsvKind : std::uint8_t { Other, Inputs, LoggedPath };

[[nodiscard]] CsvKind detectCsvKind(std::string_view text);

} // namespace sightline
