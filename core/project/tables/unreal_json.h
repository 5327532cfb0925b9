#pragma once

#include "tables/curve_table.h"
#include "text/json.h"

namespace sightline {

[[nodiscard]] Result<CurveTable> readUnrealJson(const Json& json, const std::string& file);
[[nodiscard]] std::string formatUnrealJson(const CurveTable& table);

} // namespace sightline
