#pragma once

#include "base/text/sheet.h"
#include "project/tables/sheet_link.h"

namespace sightline {

/// Asks how to read an ambiguous sheet, with a preview of the table that the answers give. Returns `std::nullopt` if
/// the user cancels.
[[nodiscard]] std::optional<SheetChoices> askHowToRead(const Sheet& sheet, SheetChoices choices);

} // namespace sightline
