#pragma once

#include "tables/curve_table.h"

namespace sightline {

[[nodiscard]] Result<CurveTable> parseUnrealJson(std::string_view text, const std::string& file);
[[nodiscard]] std::string formatUnrealJson(const CurveTable& table);

} // namespace sightline
