#pragma once

#include "io/result.h"
#include "upgrades/curve.h"

#include <optional>
#include <string_view>

namespace sightline {

/// One effect, such as `Upgrade.Sword.Bleed.Damage`.
struct CurveRow {
    std::string name;
    std::vector<std::optional<float>> cells; ///< One for each rank. A blank is no key, not 0. At least one is set.

    bool operator==(const CurveRow&) const = default;
};

/// Its edits keep it valid: ranks rise, names differ, and every row has a key. Their errors have only a cause.
struct CurveTable {
    std::vector<float> ranks;
    std::vector<CurveRow> rows;

    [[nodiscard]] std::vector<CurveKey> keysOf(std::size_t row) const;
    [[nodiscard]] float evaluate(std::size_t row, float rank,
                                 Interpolation interpolation = Interpolation::Linear) const;

    /// Letter case is ignored. The error suggests the nearest name.
    [[nodiscard]] Result<std::size_t> findRow(std::string_view name) const;

    [[nodiscard]] Result<void> setCell(std::size_t row, std::size_t column, std::optional<float> value);
    [[nodiscard]] Result<void> renameRow(std::size_t row, std::string_view name);

    /// Moves the column to where its new rank belongs.
    [[nodiscard]] Result<void> setRank(std::size_t column, float rank);

    /// A row of zeros with an unused name.
    void insertRow(std::size_t at);

    /// One rank above the last, with the values that the rows already have there.
    void addRank();

    [[nodiscard]] Result<void> removeRank(std::size_t column);

    /// Puts the columns in the order of their ranks.
    void sortRanks();

    bool operator==(const CurveTable&) const = default;
};

} // namespace sightline
