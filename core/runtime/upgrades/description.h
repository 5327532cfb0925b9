#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace sightline {

/// `{0}`, `{Name}` or `{Full.Tag}` in a description, with an optional `:format`. A backtick escapes the next letter.
struct Placeholder {
    std::size_t begin = 0; ///< The position of the opening brace.
    std::size_t end = 0;   ///< The position after the closing brace, or after Unreal's `|plural(...)` that follows it.
    std::string_view name;
    std::string_view format;
    bool isClosed = true;
};

[[nodiscard]] std::vector<Placeholder> placeholdersIn(std::string_view text);

struct PluralForm {
    std::string_view category; ///< Unreal's: zero, one, two, few, many or other.
    std::string text;
};

/// Parses `plural(shot,shots)`, or Unreal's `plural(one=shot,other="shots, many")`. Returns nothing if it is not valid.
[[nodiscard]] std::vector<PluralForm> pluralFormsOf(std::string_view format);

/// Formats a value with five significant digits, which hides float noise, in any locale. Returns `std::nullopt` for an
/// unknown format. The formats show 2.5 as follows: number (the default) 2.5; whole 3; percent 250%; bonus +150%;
/// multiplier 2.5×; seconds 2.5 s. A count of decimals may stand alone or follow any of them, as in `.2` and
/// `percent.1`. `plural(shot,shots)` gives only the word.
[[nodiscard]] std::optional<std::string> formatValue(float value, std::string_view format);

/// Replaces each placeholder with the text from `fill`. One for which it returns `std::nullopt` is left as written.
[[nodiscard]] std::string fillPlaceholders(std::string_view text,
                                           const std::function<std::optional<std::string>(const Placeholder&)>& fill);

} // namespace sightline
