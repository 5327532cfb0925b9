#pragma once

#include "project/tables/curve_table.h"

namespace sightline {

/// Returns a link to a sheet that was just read as `asRead`.
[[nodiscard]] SheetLink linkTo(const Path& file, const SheetChoices& choices, const CurveTable& asRead);

/// Takes the values of each row that has changed in the linked sheet. Upgrades, row settings and other rows stay.
void followSheet(CurveTable& table, const CurveTable& sheet);

/// Copies the values of `incoming` into the table. Upgrades, row settings and all other rows are kept.
[[nodiscard]] CurveTable mergeImportedValues(CurveTable table, const CurveTable& incoming);

} // namespace sightline
