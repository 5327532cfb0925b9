#pragma once

#include <string_view>

namespace sightline {

/// Tags are dotted names, such as `Upgrade.Sword.Bleed`. Letter case never counts.

[[nodiscard]] bool isSameTag(std::string_view a, std::string_view b);

/// `Upgrade.Sword` holds itself and `Upgrade.Sword.Bleed`, but not `Upgrade.Swordfish`. The empty tag holds all.
[[nodiscard]] bool isUnderTag(std::string_view tag, std::string_view parent);

/// How many letters must be added, dropped, changed or swapped with a neighbour. It looks at the first 128 only.
[[nodiscard]] std::size_t editDistance(std::string_view from, std::string_view to);

} // namespace sightline
