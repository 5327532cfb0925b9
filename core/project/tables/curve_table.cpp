#include "tables/curve_table.h"

#include "text/encoding.h"
#include "text/nearest_name.h"
#include "text/numbers.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <numeric>

namespace sightline {
namespace {

Result<void> checkKeepsAKey(const CurveRow& row, std::size_t lostColumn) {
    for (std::size_t column = 0; column < row.cells.size(); ++column) {
        if (column != lostColumn && row.cells[column]) {
            return {};
        }
    }
    return fail("", "", fmt::format("{} needs at least one value.", inQuotes(row.name)));
}

template <class T> std::vector<T> reordered(const std::vector<T>& items, const std::vector<std::size_t>& order) {
    std::vector<T> result(items.size());
    std::transform(order.begin(), order.end(), result.begin(), [&](std::size_t index) { return items[index]; });
    return result;
}

} // namespace

std::vector<CurveKey> CurveTable::keysOf(std::size_t row) const {
    std::vector<CurveKey> keys;
    for (std::size_t column = 0; column < ranks.size(); ++column) {
        if (const auto& cell = rows[row].cells[column]) {
            keys.push_back({ranks[column], *cell});
        }
    }
    return keys;
}

float CurveTable::evaluate(std::size_t row, float rank, Interpolation interpolation) const {
    return evaluateCurve(keysOf(row), interpolation, rank);
}

Result<std::size_t> CurveTable::findRow(std::string_view name) const {
    const std::string wanted = lowerCase(trimmed(name));
    std::vector<std::string> names;
    for (const CurveRow& row : rows) {
        if (lowerCase(row.name) == wanted) {
            return names.size();
        }
        names.push_back(row.name);
    }
    return fail("", "", fmt::format("there is no row {}.{}", inQuotes(name), suggestNearest(name, names)));
}

Result<void> CurveTable::setCell(std::size_t row, std::size_t column, std::optional<float> value) {
    return (value ? Result<void>() : checkKeepsAKey(rows[row], column)).map([&] { rows[row].cells[column] = value; });
}

Result<void> CurveTable::renameRow(std::size_t row, std::string_view name) {
    name = trimmed(name);
    if (name.empty()) {
        return fail("", "", "a row needs a name.");
    }
    if (const auto same = findRow(name); same && *same != row) {
        return fail("", "", fmt::format("there is already a row {}.", inQuotes(name)));
    }
    rows[row].name = name;
    return {};
}

Result<void> CurveTable::setRank(std::size_t column, float rank) {
    if (ranks[column] != rank && std::find(ranks.begin(), ranks.end(), rank) != ranks.end()) {
        return fail("", "", fmt::format("there is already a rank {}.", formatNumber(rank)));
    }
    ranks[column] = rank;
    sortRanks();
    return {};
}

void CurveTable::insertRow(std::size_t at) {
    std::string name = "Upgrade.New";
    for (int number = 2; findRow(name); ++number) {
        name = fmt::format("Upgrade.New{}", number);
    }
    rows.insert(rows.begin() + static_cast<std::ptrdiff_t>(at), {name, {ranks.size(), 0.0f}});
}

void CurveTable::addRank() {
    const float last = ranks.empty() ? 0.0f : ranks.back();
    const float rank = std::max(std::floor(last) + 1.0f, std::nextafter(last, INFINITY));
    for (std::size_t row = 0; row < rows.size(); ++row) {
        rows[row].cells.emplace_back(evaluate(row, rank));
    }
    ranks.push_back(rank);
}

Result<void> CurveTable::removeRank(std::size_t column) {
    if (ranks.size() == 1) {
        return fail("", "", "a table needs at least one rank.");
    }
    for (const CurveRow& row : rows) {
        if (auto kept = checkKeepsAKey(row, column); !kept) {
            return kept;
        }
    }
    const auto offset = static_cast<std::ptrdiff_t>(column);
    ranks.erase(ranks.begin() + offset);
    for (CurveRow& row : rows) {
        row.cells.erase(row.cells.begin() + offset);
    }
    return {};
}

void CurveTable::sortRanks() {
    std::vector<std::size_t> order(ranks.size());
    std::iota(order.begin(), order.end(), 0);
    std::sort(order.begin(), order.end(), [&](std::size_t a, std::size_t b) { return ranks[a] < ranks[b]; });
    ranks = reordered(ranks, order);
    for (CurveRow& row : rows) {
        row.cells = reordered(row.cells, order);
    }
}

} // namespace sightline
