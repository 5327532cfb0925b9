#pragma once

#include "base/text/sheet.h"
#include "project/tables/curve_table.h"

namespace sightline {

/// The position of a table within its CSV file. Lines count from 1, and columns from 0.
struct CsvLayout {
    char separator = ',';
    DecimalMark mark = DecimalMark::Point;
    std::size_t headerLine = 1;
    std::vector<std::size_t> rowLines;
    std::size_t nameColumn = 0;
    std::map<float, std::size_t> columnOfRank;
    std::size_t width = 0; ///< The number of columns up to and including the last rank.
};

/// Reads a table whose ranks run along the top or down the side. If the sheet can be read in more than one way and
/// `choices` does not say which, the error's kind is `NeedsChoice`. `layout` is filled in for ranks along the top.
[[nodiscard]] Result<CurveTable> tableOfSheet(Sheet sheet, const SheetChoices& choices, Warnings& warnings,
                                              CsvLayout* layout = nullptr);

/// Returns whether a row's first cell is what a header has above the tags.
[[nodiscard]] bool isCornerHeading(std::string_view text);

} // namespace sightline
