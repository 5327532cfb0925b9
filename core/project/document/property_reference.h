#pragma once

#include <string>

namespace sightline {

/// Every property with its default, range and help, as the Markdown of docs/properties.md.
[[nodiscard]] std::string propertyReference();

} // namespace sightline
