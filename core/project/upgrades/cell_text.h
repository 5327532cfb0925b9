#pragma once

#include "project/upgrades/bulk_edits.h"

namespace sightline {

/// These functions convert cells to and from typed text and the clipboard. Grid column 0 holds the tags.

/// A point is always a decimal separator. So is a comma, unless it could be a thousands separator, which is an error.
/// Text that starts with `=` is calculated.
[[nodiscard]] Result<double> parseTypedNumber(std::string_view text);

/// Returns tab-separated text. Tags are escaped, so that a spreadsheet cannot run one as a formula.
[[nodiscard]] std::string copyCells(const CurveTable& table, std::span<const std::size_t> rows, std::size_t firstColumn,
                                    std::size_t lastColumn);

/// Pastes a block of cells into `rows`, starting at a grid column. If the block starts with tags, it is matched to rows
/// by tag instead, and new tags add rows. If it has a header, it goes by those ranks. The error has no file.
[[nodiscard]] Result<void> pasteCells(CurveTable& table, std::string_view text, std::span<const std::size_t> rows,
                                      std::size_t firstColumn);

} // namespace sightline
