#pragma once

#include "project/tables/table_file.h"

namespace sightline {

/// Lists what is lost by writing the table in a format, and what Unreal changes on import. The warnings have no file.
[[nodiscard]] Warnings findLosses(const CurveTable& table, TableFormat format);

/// Lists what Unreal's CSV importer would drop or misread in a file that Sightline reads correctly.
[[nodiscard]] Warnings unrealMisreads(std::string_view csv);

/// Adds a warning for each row whose name Unreal would change or refuse.
void addNameLosses(const CurveTable& table, Warnings& losses);

} // namespace sightline
