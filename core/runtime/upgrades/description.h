#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace sightline {

/// `{0}`, `{Name}` or `{Full.Tag}` in a description, with an optional `:format`. A backtick escapes the next letter.
struct Placeholder {
    std::size_t begin = 0; ///< Of its opening brace.
    std::size_t end = 0;   ///< Past its closing brace, or past Unreal's `|plural(...)` after that.
    std::string_view name;
    std::string_view format;
    bool isClosed = true;
};

[[nodiscard]] std::vector<Placeholder> placeholdersIn(std::string_view text);

/// Nothing for a format that does not exist. Five digits are kept, which hides float noise, and no locale counts.
///
/// number (the default) 2.5; whole 3; percent 250%; bonus +150%; multiplier 2.5×; seconds 2.5 s. A count of decimals
/// may stand alone or follow any of them, as in `.2` and `percent.1`. `plural(shot,shots)` gives only the word.
[[nodiscard]] std::optional<std::string> formatValue(float value, std::string_view format);

/// `fill` gives each placeholder's text. One that it has nothing for is left as it is written.
[[nodiscard]] std::string fillPlaceholders(std::string_view text,
                                           const std::function<std::optional<std::string>(const Placeholder&)>& fill);

} // namespace sightline
