#include "project/tables/row_index.h"

#include "base/text/encoding.h"
#include "upgrades/tag.h"

namespace sightline {

RowIndex::RowIndex(const CurveTable& table) : table_(&table) {
    rowByHash_.reserve(table.rows.size());
    for (std::size_t row = 0; row < table.rows.size(); ++row) {
        rowByHash_.emplace(hashTag(table.rows[row].name), row);
    }
}

std::optional<std::size_t> RowIndex::rowNamed(std::string_view name) const {
    const std::string_view wanted = trimmed(name);
    for (auto [found, end] = rowByHash_.equal_range(hashTag(wanted)); found != end; ++found) {
        if (isSameTag(table_->rows[found->second].name, wanted)) {
            return found->second;
        }
    }
    return std::nullopt;
}

std::vector<Effect> RowIndex::effectsFor(const Upgrade& upgrade, std::string_view text) const {
    std::vector<Effect> effects;
    const auto add = [&](std::string_view tag) {
        if (const auto row = rowNamed(tag)) {
            effects.push_back(table_->effectOf(*row));
        }
    };
    for (const Power& power : upgrade.powers) {
        add(power.row);
    }
    for (const Placeholder& placeholder : placeholdersIn(text)) {
        add(placeholder.name);
    }
    return effects;
}

} // namespace sightline
