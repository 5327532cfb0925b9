#pragma once

#include "project/tables/curve_table.h"

namespace sightline {

/// Returns a Markdown list with a line for each upgrade that has changed, and for each other row that has.
[[nodiscard]] std::string patchNotes(const CurveTable& before, const CurveTable& after);

/// Escapes text so that Markdown shows it as it is.
[[nodiscard]] std::string escapeMarkdown(std::string_view text);

} // namespace sightline
