#pragma once

#include <string>
#include <string_view>

namespace sightline {

/// Adds up the sizes in a zip file's directory. Orcus allocates by those, so they bound its memory.
[[nodiscard]] std::size_t unpackedSize(std::string_view zip);

/// Rewrites what Orcus 0.17 would silently skip: an .ods file's percentages and money, and an .xlsx file's inline
/// texts, error cells and absolute paths. It throws if the zip file is damaged.
[[nodiscard]] std::string repackForOrcus(std::string_view zip);

} // namespace sightline
