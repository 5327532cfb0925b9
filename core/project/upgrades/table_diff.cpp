#include "project/upgrades/table_diff.h"

#include "base/file.h"
#include "upgrades/tag.h"

#include <set>
#include <unordered_map>

namespace sightline {
namespace {

std::unordered_map<std::string, std::size_t> rowsByName(const CurveTable& table) {
    std::unordered_map<std::string, std::size_t> rows;
    for (std::size_t row = 0; row < table.rows.size(); ++row) {
        rows[lowerCase(table.rows[row].name)] = row;
    }
    return rows;
}

void diffUpgrades(const CurveTable& before, const CurveTable& after, TableDiff& diff) {
    const auto findIn = [](const CurveTable& table, const Upgrade& wanted) {
        return std::find_if(table.upgrades.begin(), table.upgrades.end(),
                            [&](const Upgrade& each) { return isSameTag(each.tag, wanted.tag); });
    };
    for (const Upgrade& upgrade : after.upgrades) {
        if (const auto old = findIn(before, upgrade); old == before.upgrades.end() || *old != upgrade) {
            diff.others.push_back(
                upgrade.tag + (old == before.upgrades.end() ? ": the upgrade was added" : ": the upgrade was changed"));
        }
    }
    for (const Upgrade& upgrade : before.upgrades) {
        if (findIn(after, upgrade) == after.upgrades.end()) {
            diff.others.push_back(upgrade.tag + ": the upgrade was removed");
        }
    }
}

} // namespace

TableDiff diffTables(const CurveTable& before, const CurveTable& after, std::size_t maxListed) {
    std::map<float, std::array<std::optional<std::size_t>, 2>> columns;
    for (std::size_t column = 0; column < before.ranks.size(); ++column) {
        columns[before.ranks[column]][0] = column;
    }
    for (std::size_t column = 0; column < after.ranks.size(); ++column) {
        columns[after.ranks[column]][1] = column;
    }
    TableDiff diff;
    const auto compare = [&](const CurveRow* old, const CurveRow* now) {
        for (const auto& [rank, column] : columns) {
            const auto first = old != nullptr && column[0] ? old->cells[*column[0]] : std::nullopt;
            const auto second = now != nullptr && column[1] ? now->cells[*column[1]] : std::nullopt;
            if (first != second && ++diff.count <= maxListed) {
                diff.cells.push_back({(now != nullptr ? now : old)->name, rank, first, second});
            }
        }
    };
    auto unmatched = rowsByName(before);
    for (const CurveRow& row : after.rows) {
        const auto old = unmatched.extract(lowerCase(row.name));
        compare(old ? &before.rows[old.mapped()] : nullptr, &row);
        if (old && before.rows[old.mapped()].style != row.style) {
            diff.others.push_back(row.name + ": its interpolation or other settings were changed");
        }
    }
    for (const CurveRow& row : before.rows) {
        if (unmatched.contains(lowerCase(row.name))) {
            compare(&row, nullptr);
        }
    }
    diffUpgrades(before, after, diff);
    return diff;
}

} // namespace sightline
