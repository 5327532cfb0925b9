#pragma once

#include "base/file.h"

namespace sightline {

/// Decodes UTF-8 or UTF-16, with or without a BOM, or Windows-1252. The result is UTF-8 with `\n` line endings.
[[nodiscard]] Result<std::string> decodeText(std::string_view bytes, const std::string& file);

/// Encodes edited text with the line endings and encoding of the `original` file. Windows-1252 and UTF-16 without a BOM
/// become UTF-8, with a BOM unless the text is ASCII.
[[nodiscard]] std::string encodeLike(std::string_view text, std::string_view original);

[[nodiscard]] bool isAscii(std::string_view text);

/// Characters outside the base64 alphabet are skipped.
[[nodiscard]] std::string decodeBase64(std::string_view text);
[[nodiscard]] std::string encodeBase64(std::string_view bytes);

/// Replaces each invalid sequence with U+FFFD.
[[nodiscard]] std::string asValidUtf8(std::string_view bytes);

/// Returns the same text for names that a file system may take for the same, in any script.
[[nodiscard]] std::string foldedName(std::string_view name);

/// The size limit of a text file in bytes. Text takes several times its size once it is parsed.
inline constexpr std::size_t maxTextFileSize = std::size_t{1} << 28U;

[[nodiscard]] Result<std::string> readTextFile(const Path& path);

/// Removes spaces, tabs, newlines and no-break spaces from both ends.
[[nodiscard]] std::string_view trimmed(std::string_view text);

/// Replaces every occurrence of `from`, which must not be empty.
[[nodiscard]] std::string replaced(std::string_view text, std::string_view from, std::string_view to);

/// Quotes text for a message, and shortens it to about 60 bytes.
[[nodiscard]] std::string inQuotes(std::string_view text);

} // namespace sightline
