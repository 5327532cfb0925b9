#pragma once

#include "project/tables/curve_table.h"

namespace sightline {

/// The selected cells of one row.
struct RowCells {
    std::size_t row = 0;
    std::vector<bool> columns;
};

using CellSelection = std::vector<RowCells>;

/// Like `isUnderTag`, but `*` in the pattern stands for any one word, as in `Upgrade.*.Bleed`.
[[nodiscard]] bool matchesTag(std::string_view tag, std::string_view pattern);

/// Returns the rows that match a tag or, if none does, those whose tag or label contains the text.
[[nodiscard]] std::vector<std::size_t> rowsMatching(const CurveTable& table, std::string_view filter);

/// Selects every row that matches a tag. The error suggests the nearest tag that has rows.
[[nodiscard]] Result<CellSelection> cellsUnderTag(const CurveTable& table, std::string_view tag);

enum class BulkKind : std::uint8_t { Buff, Multiply, Add, Round, Linear, Geometric, Diminishing };

struct BulkEdit {
    BulkKind kind = BulkKind::Buff;
    double amount = 0.0; ///< A percentage, a factor, a sum, a step to round to, or a progression's first value.
    double last = 0.0;   ///< A progression's last value.
};

/// Linear, geometric and diminishing progressions also fill blank cells, and other edits skip them. The error has no
/// file or place. A buff scales the distance from the row's neutral value. The distance grows by the percentage on the
/// better side and shrinks by the same factor on the worse side, so that 100% halves a cooldown and never takes it to
/// 0. It keeps to the row's rules, never makes a value worse, and leaves a row whose direction is doubtful.
[[nodiscard]] Result<void> applyBulkEdit(CurveTable& table, const CellSelection& cells, const BulkEdit& edit);

} // namespace sightline
