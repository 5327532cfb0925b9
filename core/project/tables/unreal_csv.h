#pragma once

#include "project/tables/sheet_table.h"

namespace sightline {

[[nodiscard]] Result<CurveTable> parseUnrealCsv(std::string_view text, const std::string& file, Warnings& warnings,
                                                CsvLayout* layout = nullptr);

/// Blank cells are filled from the curve.
[[nodiscard]] std::string formatUnrealCsv(const CurveTable& table);

} // namespace sightline
