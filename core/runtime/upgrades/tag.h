#pragma once

#include <string_view>

namespace sightline {

/// Tags are dotted names, such as `Upgrade.Sword.Bleed`. They are case-insensitive.

[[nodiscard]] bool isSameTag(std::string_view a, std::string_view b);

/// Returns the same number for tags that are the same.
[[nodiscard]] std::size_t hashTag(std::string_view tag);

/// `Upgrade.Sword` contains itself and `Upgrade.Sword.Bleed`, but not `Upgrade.Swordfish`. The empty tag contains every
/// tag.
[[nodiscard]] bool isUnderTag(std::string_view tag, std::string_view parent);

/// Returns the Damerau-Levenshtein distance between the first 128 bytes of each text, ignoring case.
[[nodiscard]] std::size_t editDistance(std::string_view from, std::string_view to);

} // namespace sightline
