#pragma once

#include "project/tables/curve_table.h"

namespace sightline {

/// Returns which direction is better, from the row's name and then its values. Returns `std::nullopt` in doubt.
[[nodiscard]] std::optional<Better> guessBetter(const CurveRow& row);

[[nodiscard]] inline bool isDoubtful(const CurveRow& row) { return !row.style.better && !guessBetter(row); }

/// The values that a row may have.
struct RowRules {
    std::optional<double> min{};
    std::optional<double> max{};
    std::optional<double> step{}; ///< 1 for whole numbers.

    /// Returns the nearest value that keeps the rules.
    [[nodiscard]] double nearestAllowed(double value) const;
    /// Says how a value breaks the rules, or returns an empty text.
    [[nodiscard]] std::string breach(float value) const;
};

/// Returns the rules that are set, and those that the name implies: a count is whole, and a chance stops at 100%.
[[nodiscard]] RowRules rulesOf(const CurveRow& row);

} // namespace sightline
