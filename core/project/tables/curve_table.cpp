#include "project/tables/curve_table.h"

#include "base/file.h"
#include "base/text/encoding.h"
#include "base/text/nearest_name.h"
#include "base/text/numbers.h"
#include "upgrades/tag.h"

#include <fmt/format.h>

#include <numeric>
#include <set>

namespace sightline {
namespace {

Result<void> checkKeepsAKey(const CurveRow& row, std::size_t lostColumn) {
    for (std::size_t column = 0; column < row.cells.list().size(); ++column) {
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

Effect CurveTable::effectOf(std::size_t row) const {
    static constexpr KeyShape plain;
    const CurveRow& source = rows[row];
    Effect effect{source.name, {}, source.style.before, source.style.after, source.neutral()};
    effect.keys.reserve(ranks.size());
    for (std::size_t column = 0; column < ranks.size(); ++column) {
        if (const auto& cell = source.cells[column]) {
            effect.keys.push_back({ranks[column], *cell});
        }
    }
    for (std::size_t index = 0; index < effect.keys.size(); ++index) {
        CurveKey& key = effect.keys[index];
        const auto own = source.style.shapes.find(key.time);
        const KeyShape& shape = own != source.style.shapes.end() ? own->second : plain;
        key.mode = shape.mode.value_or(source.style.interpolation);
        key.arrive = shape.arrive.value_or(automaticTangent(effect.keys, index));
        key.leave = shape.leave.value_or(automaticTangent(effect.keys, index));
    }
    return effect;
}

float CurveTable::evaluate(std::size_t row, float rank) const {
    const Effect effect = effectOf(row);
    return evaluateCurve(effect.keys, rank, effect.before, effect.after);
}

std::optional<std::size_t> CurveTable::rowNamed(std::string_view name) const {
    const auto found = std::find_if(rows.begin(), rows.end(), [wanted = trimmed(name)](const CurveRow& row) {
        return isSameTag(row.name, wanted);
    });
    return found == rows.end() ? std::nullopt : std::optional<std::size_t>(found - rows.begin());
}

Result<std::size_t> CurveTable::findRow(std::string_view name) const {
    if (const auto row = rowNamed(name)) {
        return *row;
    }
    std::vector<std::string> names(rows.size());
    std::transform(rows.begin(), rows.end(), names.begin(), [](const CurveRow& row) { return row.name; });
    return fail("", "", fmt::format("there is no row {}.{}", inQuotes(name), suggestNearest(name, names)));
}

bool CurveTable::isPlain() const {
    return upgrades.empty() && !link &&
           std::all_of(rows.begin(), rows.end(), [](const CurveRow& row) { return row.style == RowStyle(); });
}

Result<void> CurveTable::setCell(std::size_t row, std::size_t column, std::optional<float> value) {
    if (value && !std::isfinite(*value)) {
        return fail("", "", fmt::format("{} would get a value that is too large to hold.", inQuotes(rows[row].name)));
    }
    return (value ? Result<void>() : checkKeepsAKey(rows[row], column)).map([&] {
        rows[row].cells.edit()[column] = value;
        if (!value) {
            rows[row].style.shapes.erase(ranks[column]);
        }
    });
}

Result<void> CurveTable::setRank(std::size_t column, float rank) {
    if (ranks[column] != rank && std::find(ranks.begin(), ranks.end(), rank) != ranks.end()) {
        return fail("", "", fmt::format("there is already a rank {}.", formatNumber(rank)));
    }
    for (CurveRow& row : rows) {
        if (auto shape = row.style.shapes.extract(ranks[column])) {
            row.style.shapes[rank] = shape.mapped();
        }
    }
    ranks[column] = rank;
    sortRanks();
    return {};
}

void CurveTable::insertRow(std::size_t at) {
    const std::string above = at > 0 ? rows[at - 1].name : "Upgrade.";
    const std::string stem = above.substr(0, above.rfind('.') + 1) + "New";
    std::string name = stem;
    for (int number = 2; rowNamed(name); ++number) {
        name = stem + std::to_string(number);
    }
    rows.insert(rows.begin() + static_cast<std::ptrdiff_t>(at), {name, Cells(Cells::List(ranks.size(), 0.0f))});
}

void CurveTable::addRank() {
    const float last = ranks.empty() ? 0.0f : ranks.back();
    const float rank = std::max(std::floor(last) + 1.0f, std::nextafter(last, INFINITY));
    for (std::size_t row = 0; row < rows.size(); ++row) {
        const float value = evaluate(row, rank);
        rows[row].cells.edit().emplace_back(value);
    }
    ranks.push_back(rank);
}

std::size_t CurveTable::includeRank(float rank) {
    const auto offset = std::lower_bound(ranks.begin(), ranks.end(), rank) - ranks.begin();
    if (!std::binary_search(ranks.begin(), ranks.end(), rank)) {
        ranks.insert(ranks.begin() + offset, rank);
        for (CurveRow& row : rows) {
            Cells::List& cells = row.cells.edit();
            cells.emplace(cells.begin() + offset);
        }
    }
    return static_cast<std::size_t>(offset);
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
    for (CurveRow& row : rows) {
        Cells::List& cells = row.cells.edit();
        cells.erase(cells.begin() + offset);
        row.style.shapes.erase(ranks[column]);
    }
    ranks.erase(ranks.begin() + offset);
    return {};
}

void CurveTable::sortRanks() {
    if (std::is_sorted(ranks.begin(), ranks.end())) {
        return;
    }
    std::vector<std::size_t> order(ranks.size());
    std::iota(order.begin(), order.end(), 0);
    std::sort(order.begin(), order.end(), [&](std::size_t a, std::size_t b) { return ranks[a] < ranks[b]; });
    ranks = reordered(ranks, order);
    for (CurveRow& row : rows) {
        row.cells = Cells(reordered(row.cells.list(), order));
    }
}

Result<CurveTable> mergeSparseRows(const std::vector<SparseRow>& rows) {
    constexpr std::size_t maxCells = 50'000'000;
    std::set<std::string> names;
    std::set<float> ranks;
    for (const SparseRow& row : rows) {
        if (!names.insert(lowerCase(row.name)).second) {
            return fail("", fmt::format("row {}", names.size() + 1),
                        fmt::format("{} is already a row. Rename or remove one.", inQuotes(row.name)));
        }
        for (const auto& [rank, value] : row.values) {
            ranks.insert(rank);
        }
    }
    if (ranks.size() * rows.size() > maxCells) {
        return fail("", "",
                    fmt::format("its {} rows have {} different ranks between them, and a table is limited to {} cells.",
                                rows.size(), ranks.size(), maxCells));
    }
    CurveTable table{ranks.empty() ? std::vector{1.0f} : std::vector(ranks.begin(), ranks.end()), {}};
    for (const SparseRow& source : rows) {
        Cells::List cells(table.ranks.size());
        for (const auto& [rank, value] : source.values) {
            cells[static_cast<std::size_t>(std::lower_bound(table.ranks.begin(), table.ranks.end(), rank) -
                                           table.ranks.begin())] = value;
        }
        table.rows.push_back({source.name, Cells(std::move(cells)), source.style});
    }
    return table;
}

} // namespace sightline
