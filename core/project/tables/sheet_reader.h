#pragma once

#include "project/tables/sheet_table.h"
#include "project/tables/sheet_words.h"

#include <span>

namespace sightline {

/// What reading a table's rows needs, in either direction. Only `tableOfSheet` uses it.
struct SheetReader {
    const Sheet& sheet;
    const SheetChoices& choices;
    Warnings& warnings;
    SheetRow header;
    std::span<const SheetRow> body;
    bool hasOwnLayout = false;

    [[nodiscard]] tl::unexpected<Problem> ask(const SheetRow& row, std::size_t column,
                                              const std::string& question) const;
    /// Returns whether to leave out the row or column that this cell heads, because it is a total.
    [[nodiscard]] Result<bool> skipsAsTotal(const SheetRow& row, std::size_t column);
    /// Returns whether a column holds words rather than values.
    [[nodiscard]] bool isTextColumn(std::size_t column) const;
    /// Reads a value. `unit` is that of the earlier cells of the same curve, which this one must match.
    [[nodiscard]] Result<float> valueAt(const SheetRow& row, std::size_t column, std::string_view& unit);
};

[[nodiscard]] Result<CurveTable> readRanksAcross(SheetReader& reader, CsvLayout* layout);
[[nodiscard]] Result<CurveTable> readRanksDown(SheetReader& reader, std::optional<std::size_t> rankColumn);

[[nodiscard]] inline bool hasValues(const SheetRow& row) {
    return std::any_of(row.cells.begin() + 1, row.cells.end(), [](const std::string& cell) { return !cell.empty(); });
}

} // namespace sightline
