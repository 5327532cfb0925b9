#include "project/upgrades/bulk_edits.h"

#include "base/text/encoding.h"
#include "base/text/nearest_name.h"
#include "project/tables/row_rules.h"
#include "upgrades/tag.h"

#include <cmath>
#include <set>

namespace sightline {
namespace {

/// Rounds to seven significant digits, so that 1.1 buffed by 10% is 1.11 and not 1.1100001.
double roundToFloatDigits(double value) {
    const double scale = value == 0.0 ? 1.0 : std::pow(10.0, 6.0 - std::floor(std::log10(std::abs(value))));
    return std::round(value * scale) / scale;
}

double buffed(double value, double factor, double neutral, Better better) {
    const double effect = value - neutral;
    const double result = neutral + ((effect > 0.0) == (better == Better::Higher) ? effect * factor : effect / factor);
    // A multiplier stays above 0.
    return value > 0.0 && result <= 0.0 ? value / std::max(factor, 1.0 / factor) : result;
}

double progressionValue(const BulkEdit& edit, double progress) {
    if (edit.kind == BulkKind::Geometric) {
        return edit.amount * std::pow(edit.last / edit.amount, progress);
    }
    return edit.amount + (edit.last - edit.amount) *
                             (edit.kind == BulkKind::Linear ? progress : (1.0 - std::pow(0.1, progress)) / 0.9);
}

Result<void> checkBulkEdit(const BulkEdit& edit) {
    if (edit.kind == BulkKind::Buff && edit.amount <= -100.0) {
        return fail("", "", "a nerf must be less than 100%.");
    }
    if (edit.kind == BulkKind::Round && edit.amount <= 0.0) {
        return fail("", "", "the step to round to must be above 0.");
    }
    if (edit.kind == BulkKind::Geometric && edit.amount * edit.last <= 0.0) {
        return fail("", "", "a geometric progression needs two values on the same side of 0.");
    }
    return {};
}

void stretchTangents(KeyShape& shape, double stretch) {
    for (std::optional<float>* slope : {&shape.arrive, &shape.leave}) {
        if (*slope) {
            *slope = static_cast<float>(roundToFloatDigits(**slope * stretch));
        }
    }
}

double changedValue(const BulkEdit& edit, double value, double neutral, Better better) {
    if (edit.kind == BulkKind::Buff) {
        return buffed(value, 1.0 + edit.amount / 100.0, neutral, better);
    }
    return edit.kind == BulkKind::Multiply ? value * edit.amount
           : edit.kind == BulkKind::Add    ? value + edit.amount
                                           : std::round(value / edit.amount * (1.0 + 1e-12)) * edit.amount;
}

/// Rounds and limits a buffed value, but never moves it the wrong way from the old one.
double keptToRules(const BulkEdit& edit, const RowRules& rules, Better better, double old, double value) {
    if (edit.kind != BulkKind::Buff || value == old) {
        return value;
    }
    const bool raises = (better == Better::Higher) == (edit.amount > 0.0);
    return raises ? std::max(rules.nearestAllowed(value), old) : std::min(rules.nearestAllowed(value), old);
}

Result<void> editRow(CurveTable& table, const RowCells& cells, const BulkEdit& edit) {
    CurveRow& row = table.rows[cells.row];
    const double neutral = row.neutral();
    const Better better = row.better();
    if (edit.kind == BulkKind::Buff && isDoubtful(row)) {
        return {};
    }
    const RowRules rules = rulesOf(row);

    const auto changed = [&](double value) { return changedValue(edit, value, neutral, better); };
    const auto first =
        static_cast<std::size_t>(std::find(cells.columns.begin(), cells.columns.end(), true) - cells.columns.begin());
    const auto end =
        static_cast<std::size_t>(cells.columns.rend() - std::find(cells.columns.rbegin(), cells.columns.rend(), true));
    const bool fills = edit.kind >= BulkKind::Linear;
    for (std::size_t column = first; column < end; ++column) {
        if (!cells.columns[column] || (!fills && !row.cells[column])) {
            continue;
        }
        const double old = roundToFloatDigits(row.cells[column].value_or(0.0f));
        const double value =
            fills ? progressionValue(edit, column == first
                                               ? 0.0
                                               : (table.ranks[column] - table.ranks[first]) /
                                                     static_cast<double>(table.ranks[end - 1] - table.ranks[first]))
                  : keptToRules(edit, rules, better, old, changed(old));
        if (fills || value != old) {
            if (auto set = table.setCell(cells.row, column, static_cast<float>(roundToFloatDigits(value))); !set) {
                return set;
            }
        }
        // Explicit tangents are scaled with the values.
        if (const auto shape = row.style.shapes.find(table.ranks[column]);
            shape != row.style.shapes.end() && edit.kind <= BulkKind::Multiply) {
            stretchTangents(shape->second, (changed(old + 1e-3) - changed(old)) / 1e-3);
        }
    }
    return {};
}

} // namespace

bool matchesTag(std::string_view tag, std::string_view pattern) {
    const auto takeWord = [](std::string_view& text) {
        const std::string_view word = text.substr(0, text.find('.'));
        text.remove_prefix(std::min(word.size() + 1, text.size()));
        return word;
    };
    while (pattern.find('*') != std::string_view::npos) {
        const std::string_view wanted = takeWord(pattern);
        if (const std::string_view word = takeWord(tag); wanted == "*" ? word.empty() : !isSameTag(word, wanted)) {
            return false;
        }
    }
    return isUnderTag(tag, pattern);
}

std::vector<std::size_t> rowsMatching(const CurveTable& table, std::string_view filter) {
    const std::string wanted = lowerCase(filter);
    std::vector<std::size_t> rows;
    for (const bool byTag : {true, false}) {
        for (std::size_t index = 0; index < table.rows.size(); ++index) {
            if (const CurveRow& row = table.rows[index];
                byTag ? matchesTag(row.name, wanted)
                      : lowerCase(row.name + "\n" + row.style.label).find(wanted) != std::string::npos) {
                rows.push_back(index);
            }
        }
        if (!rows.empty()) {
            break;
        }
    }
    return rows;
}

Result<CellSelection> cellsUnderTag(const CurveTable& table, std::string_view tag) {
    CellSelection cells;
    for (std::size_t row = 0; row < table.rows.size(); ++row) {
        if (matchesTag(table.rows[row].name, trimmed(tag))) {
            cells.push_back({row, std::vector(table.ranks.size(), true)});
        }
    }
    if (!cells.empty()) {
        return cells;
    }
    std::set<std::string> parents;
    for (const CurveRow& row : table.rows) {
        for (std::size_t dot = row.name.size(); dot != std::string::npos && dot > 0;
             dot = row.name.rfind('.', dot - 1)) {
            parents.insert(row.name.substr(0, dot));
        }
    }
    return fail("", "",
                "no row is under the tag " + inQuotes(tag) + "." +
                    suggestNearest(tag, std::vector(parents.begin(), parents.end())));
}

Result<void> applyBulkEdit(CurveTable& table, const CellSelection& cells, const BulkEdit& edit) {
    Result<void> outcome = checkBulkEdit(edit);
    for (std::size_t index = 0; index < cells.size() && outcome; ++index) {
        outcome = editRow(table, cells[index], edit);
    }
    return outcome;
}

} // namespace sightline
