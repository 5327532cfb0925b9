#pragma once

#include "tables/curve_table.h"

namespace sightline {

[[nodiscard]] Result<CurveTable> parseUnrealCsv(std::string_view text, const std::string& file, Warnings& warnings);

/// Unreal reads a blank as 0, so blanks are filled from their row's straight lines, with a warning.
[[nodiscard]] std::string formatUnrealCsv(const CurveTable& table, const std::string& file, Warnings& warnings);

} // namespace sightline
