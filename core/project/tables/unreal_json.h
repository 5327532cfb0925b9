#pragma once

#include "base/text/json.h"
#include "base/text/sheet.h"
#include "project/tables/curve_table.h"

namespace sightline {

[[nodiscard]] Result<CurveTable> readUnrealJson(const Json& json, const std::string& file);
[[nodiscard]] std::string formatUnrealJson(const CurveTable& table);

/// Returns the rows of an Unreal data table as a sheet, or `std::nullopt` if the JSON is not one.
[[nodiscard]] std::optional<Sheet> sheetOfDataTable(const Json& json, const std::string& file);

/// Writes the table with the indentation, line endings and encoding of an existing file.
[[nodiscard]] std::string formatUnrealJsonLike(const CurveTable& table, const std::string& oldBytes);

} // namespace sightline
