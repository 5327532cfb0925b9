#pragma once

#include "project/tables/linked_table.h"

namespace sightline {

/// A cell that differs. A value is `std::nullopt` if the cell is blank, or its row or rank does not exist.
struct CellChange {
    std::string row;
    float rank = 0.0f;
    std::optional<float> before;
    std::optional<float> after;
};

struct TableDiff {
    std::vector<CellChange> cells; ///< The first `maxListed` of the `count` changed cells.
    std::size_t count = 0;
    std::vector<std::string> others; ///< Describes each changed row setting and upgrade.
};

[[nodiscard]] TableDiff diffTables(const CurveTable& before, const CurveTable& after, std::size_t maxListed = SIZE_MAX);

} // namespace sightline
