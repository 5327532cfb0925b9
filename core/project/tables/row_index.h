#pragma once

#include "project/tables/curve_table.h"

namespace sightline {

/// Finds a table's rows by name in constant time, for work that looks up many. It is valid until the table changes.
class RowIndex {
public:
    explicit RowIndex(const CurveTable& table);

    [[nodiscard]] const CurveTable& table() const { return *table_; }
    /// Finds a row by name, ignoring case.
    [[nodiscard]] std::optional<std::size_t> rowNamed(std::string_view name) const;
    /// Returns the rows that the upgrade's powers and the placeholders in `text` refer to.
    [[nodiscard]] std::vector<Effect> effectsFor(const Upgrade& upgrade, std::string_view text) const;

private:
    const CurveTable* table_;
    std::unordered_multimap<std::size_t, std::size_t> rowByHash_;
};

} // namespace sightline
