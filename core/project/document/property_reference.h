#pragma once

#include <string>

namespace sightline {

/// Every property with its default, range and help, as the Markdown of docs/properties.md.
[[nodiscard]] std::string propertyReference();

/// The text of core/runtime/data/setting_keys.inc.
[[nodiscard]] std::string runtimeKeyTable();

} // namespace sightline
