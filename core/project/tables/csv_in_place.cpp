#include "project/tables/csv_in_place.h"

#include "base/file.h"
#include "base/text/encoding.h"
#include "base/text/sheet.h"
#include "project/tables/unreal_csv.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <unordered_map>

namespace sightline {
namespace {

std::vector<std::string> splitAsWritten(std::string_view text, char separator, bool respectsQuotes) {
    std::vector<std::string> parts(1);
    bool quoted = false;
    for (const char letter : text) {
        quoted = quoted != (respectsQuotes && letter == '"');
        if (letter == separator && !quoted) {
            parts.emplace_back();
        } else {
            parts.back().push_back(letter);
        }
    }
    return parts;
}

class CsvPatcher {
public:
    CsvPatcher(std::string_view text, const CurveTable& old, const CsvLayout& layout, const CurveTable& table)
        : lines_(splitAsWritten(text, '\n', false)), old_(&old), layout_(&layout), table_(&table) {}

    [[nodiscard]] std::string patched() const {
        const std::vector<std::size_t>& rowLines = layout_->rowLines;
        std::unordered_map<std::string, std::size_t> oldRows;
        for (std::size_t row = 0; row < old_->rows.size(); ++row) {
            oldRows[lowerCase(old_->rows[row].name)] = row;
        }
        std::vector<std::optional<std::size_t>> sources(table_->rows.size());
        std::vector<bool> used(old_->rows.size());
        for (std::size_t row = 0; row < sources.size(); ++row) {
            if (const auto same = oldRows.find(lowerCase(table_->rows[row].name)); same != oldRows.end()) {
                sources[row] = same->second;
                used[same->second] = true;
            }
        }
        std::vector<std::string> out(lines_.begin(), lineAt(layout_->headerLine));
        out.push_back(lineOf(layout_->headerLine, std::nullopt, [&](std::size_t column, bool isNew) {
            return isNew ? std::optional(number(table_->ranks[column])) : std::nullopt;
        }));
        for (std::size_t row = 0; row < std::max(sources.size(), used.size()); ++row) {
            // Comments and blank lines stay in their places between the rows.
            if (row < used.size()) {
                out.insert(out.end(), lineAt((row > 0 ? rowLines[row - 1] : layout_->headerLine) + 1),
                           lineAt(rowLines[row]));
            }
            if (row < sources.size()) {
                const bool isRenamed = !sources[row] && row < used.size() && !used[row];
                out.push_back(rowLine(table_->rows[row], isRenamed ? row : sources[row]));
            }
        }
        out.insert(out.end(), lineAt((rowLines.empty() ? layout_->headerLine : rowLines.back()) + 1), lines_.end());
        return fmt::format("{}", fmt::join(out, "\n"));
    }

private:
    [[nodiscard]] std::vector<std::string>::const_iterator lineAt(std::size_t line) const {
        return lines_.begin() + static_cast<std::ptrdiff_t>(line) - 1;
    }

    [[nodiscard]] std::string number(float value) const {
        std::string text = formatNumber(value);
        if (text.size() > 4 && text[text.size() - 4] == '.' &&
            (layout_->separator != ',' || layout_->mark != DecimalMark::Point)) {
            text += '0'; // Three decimals could be mistaken for a group of thousands.
        }
        if (layout_->mark == DecimalMark::Comma ||
            (layout_->mark == DecimalMark::Unknown && layout_->separator == ';')) {
            text = replaced(text, ".", ",");
        }
        return text.find(layout_->separator) != std::string::npos ? "\"" + text + "\"" : text;
    }

    /// Builds a line with the layout of an old one. `cellFor(column, rankIsNew)` returns a cell's text, or
    /// `std::nullopt` to keep the old text.
    template <class CellFor>
    [[nodiscard]] std::string lineOf(std::size_t line, const std::optional<std::string>& name,
                                     const CellFor& cellFor) const {
        std::vector<std::string> cells = splitAsWritten(*lineAt(line), layout_->separator, true);
        const std::size_t written = cells.size();
        cells.resize(std::max(written, layout_->width));
        cells[layout_->nameColumn] = name.value_or(cells[layout_->nameColumn]);
        const bool sameRanks = table_->ranks == old_->ranks;
        std::vector<std::string> moved(cells.begin(),
                                       cells.begin() + static_cast<std::ptrdiff_t>(layout_->nameColumn) + 1);
        for (std::size_t column = 0; column < table_->ranks.size(); ++column) {
            const auto place = layout_->columnOfRank.find(table_->ranks[column]);
            const bool isNew = place == layout_->columnOfRank.end();
            const std::optional<std::string> fresh = cellFor(column, isNew);
            moved.push_back(fresh ? *fresh : isNew ? "" : cells[place->second]);
            if (sameRanks) {
                cells[place->second] = moved.back();
            }
        }
        if (!sameRanks) {
            moved.insert(moved.end(), cells.begin() + static_cast<std::ptrdiff_t>(layout_->width), cells.end());
        }
        while (cells.size() > written && cells.back().empty()) {
            cells.pop_back();
        }
        return fmt::format("{}", fmt::join(sameRanks ? cells : moved, std::string(1, layout_->separator)));
    }

    [[nodiscard]] std::string rowLine(const CurveRow& row, std::optional<std::size_t> source) const {
        const CurveRow* old = source ? &old_->rows[*source] : nullptr;
        return lineOf(source ? layout_->rowLines[*source] : layout_->headerLine,
                      old != nullptr && old->name == row.name ? std::nullopt : std::optional(escapeCsvCell(row.name)),
                      [&](std::size_t column, bool isNew) -> std::optional<std::string> {
                          const auto oldColumn = static_cast<std::size_t>(
                              std::lower_bound(old_->ranks.begin(), old_->ranks.end(), table_->ranks[column]) -
                              old_->ranks.begin());
                          if (old != nullptr && !isNew && old->cells[oldColumn] == row.cells[column]) {
                              return std::nullopt;
                          }
                          return row.cells[column] ? number(*row.cells[column]) : "";
                      });
    }

    std::vector<std::string> lines_;
    const CurveTable* old_;
    const CsvLayout* layout_;
    const CurveTable* table_;
};

} // namespace

std::optional<std::string> patchCsv(const std::string& bytes, const CurveTable& table) {
    Warnings ignored;
    CsvLayout layout;
    const auto text = decodeText(bytes, "");
    const auto old =
        text.and_then([&](const std::string& decoded) { return parseUnrealCsv(decoded, "", ignored, &layout); });
    // In a layout of its own, only the values can be replaced without moving or losing the other columns.
    if (!old || layout.columnOfRank.empty() ||
        (old->hasOwnLayout && (old->ranks != table.ranks ||
                               !std::ranges::equal(old->rows, table.rows, {}, &CurveRow::style, &CurveRow::style)))) {
        return std::nullopt;
    }
    const std::string patched = CsvPatcher(*text, *old, layout, table).patched();
    const auto reread = parseUnrealCsv(patched, "", ignored);
    const auto hasSameValues = [](const CurveRow& a, const CurveRow& b) {
        return a.name == b.name && a.cells == b.cells;
    };
    if (!reread || reread->ranks != table.ranks ||
        !std::equal(table.rows.begin(), table.rows.end(), reread->rows.begin(), reread->rows.end(), hasSameValues)) {
        return std::nullopt;
    }
    return encodeLike(patched, bytes);
}

} // namespace sightline
