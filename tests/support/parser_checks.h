#pragma once

#include <string>

namespace sightline {

/// Feeds bytes to one of our parsers: project, table, description, take or runtime. Whatever it takes must be safe to
/// use, and must read back the same once it is written. Returns what went wrong, or nothing.
[[nodiscard]] std::string checkParser(std::string_view parser, std::string_view bytes);

} // namespace sightline
