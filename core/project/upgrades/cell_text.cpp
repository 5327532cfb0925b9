#include "project/upgrades/cell_text.h"

#include "base/text/encoding.h"
#include "base/text/formula.h"
#include "base/text/sheet.h"
#include "project/tables/sheet_table.h"
#include "project/tables/sheet_words.h"

#include <fmt/format.h>

namespace sightline {
namespace {

using Block = std::vector<std::vector<std::string>>;

/// Splits pasted text into cells. Unlike `parseSheet`, it keeps blank rows and columns.
Block splitPastedCells(std::string_view pasted) {
    std::string text = replaced(pasted, "\r", "");
    if (text.ends_with('\n')) {
        text.pop_back();
    }
    Block block{{""}};
    for (const char letter : text) {
        if (letter == '\n') {
            block.push_back({""});
        } else if (letter == '\t') {
            block.back().emplace_back();
        } else if (letter != '"') {
            block.back().back() += letter;
        }
    }
    return block;
}

DecimalMark findDecimalMark(const Block& block) {
    for (const auto& cells : block) {
        for (const std::string& cell : cells) {
            if (const DecimalMark mark = detectDecimalMark(cell); mark != DecimalMark::Unknown) {
                return mark;
            }
        }
    }
    return DecimalMark::Unknown;
}

Result<void> pasteRow(CurveTable& table, std::size_t row, std::size_t firstColumn, std::span<const std::string> cells,
                      DecimalMark mark) {
    // Values are set before blanks, so that the row always has at least one key.
    for (const bool blanks : {false, true}) {
        for (std::size_t index = 0; index < cells.size(); ++index) {
            const std::size_t column = firstColumn + index;
            const std::string_view cell = trimmed(cells[index]);
            if (cell.empty() != blanks || (blanks && column >= table.ranks.size())) {
                continue;
            }
            if (column >= table.ranks.size()) {
                return fail("", table.rows[row].name, "the pasted cells run past the last rank. Add ranks first.");
            }
            const auto set = blanks ? table.setCell(row, column, std::nullopt)
                                    : (mark == DecimalMark::Unknown ? parseTypedNumber(cell) : parseNumber(cell, mark))
                                          .and_then([&](double value) {
                                              return table.setCell(row, column, static_cast<float>(value));
                                          });
            if (!set) {
                return fail("", table.rows[row].name + ", rank " + formatNumber(table.ranks[column]),
                            set.error().cause);
            }
        }
    }
    return {};
}

bool isWordedRank(const std::string& cell) {
    const auto heading = parseRankHeading(trimmed(cell));
    return heading && isRankWord(heading->words);
}

/// Returns the pasted text as a table, if it starts with a header. A block of values alone gets the tags of `rows`.
std::optional<Result<Sheet>> sheetWithHeader(const CurveTable& table, std::string_view text,
                                             std::span<const std::size_t> rows) {
    auto sheet = parseSheet(decodeText(text, "").value_or(""), "");
    if (!sheet || sheet->rows.size() < 2) {
        return std::nullopt;
    }
    const std::vector<std::string>& first = sheet->rows.front().cells;
    if (isWordedRank(first.front())) {
        if (sheet->rows.size() > rows.size() + 1) {
            return fail("", "", "the pasted cells run past the last row. Copy the tags with them to add rows.");
        }
        for (std::size_t line = 0; line < sheet->rows.size(); ++line) {
            std::vector<std::string>& cells = sheet->rows[line].cells;
            cells.insert(cells.begin(), line == 0 ? "Tag" : table.rows[rows[line - 1]].name);
        }
        return sheet;
    }
    const bool hasTagsBelow = !first.front().empty() || !parseNumber(sheet->rows[1].cells.front(), DecimalMark::Point);
    const bool isHeader = first.size() > 1 && !table.rowNamed(first.front()) && hasTagsBelow &&
                          (isCornerHeading(first.front()) || std::ranges::any_of(first, isWordedRank));
    return isHeader ? std::optional(sheet) : std::nullopt;
}

/// Sets the cells at the pasted table's own ranks, and adds the rows and ranks that are new.
void pasteByRank(CurveTable& table, const CurveTable& pasted) {
    for (const float rank : pasted.ranks) {
        table.includeRank(rank);
    }
    for (const CurveRow& source : pasted.rows) {
        const std::size_t row = table.rowNamed(source.name).value_or(table.rows.size());
        if (row == table.rows.size()) {
            table.rows.push_back({source.name, Cells(Cells::List(table.ranks.size())), source.style});
        }
        for (std::size_t column = 0; column < pasted.ranks.size(); ++column) {
            table.rows[row].cells.edit()[table.includeRank(pasted.ranks[column])] = source.cells[column];
        }
    }
}

Result<double> calculate(std::string_view text) {
    return Formula::parse(text).and_then([&](const Formula& formula) -> Result<double> {
        if (!formula.names().empty()) {
            return fail("", "",
                        inQuotes(formula.names().front()) +
                            " is not a number. A cell takes only arithmetic, as in =0.8*1.1.");
        }
        const double value = formula.evaluate({});
        if (!std::isfinite(static_cast<float>(value))) {
            return fail("", "", inQuotes(text) + " has no result that a table can hold.");
        }
        return value;
    });
}

} // namespace

Result<double> parseTypedNumber(std::string_view text) {
    if (trimmed(text).starts_with('=')) {
        return calculate(trimmed(text));
    }
    return parseNumber(text, text.find(',') != std::string_view::npos ? DecimalMark::Unknown : DecimalMark::Point);
}

std::string copyCells(const CurveTable& table, std::span<const std::size_t> rows, std::size_t firstColumn,
                      std::size_t lastColumn) {
    std::string text;
    for (const std::size_t index : rows) {
        const CurveRow& row = table.rows[index];
        for (std::size_t column = firstColumn; column <= lastColumn; ++column) {
            text += column == 0             ? escapeCsvCell(row.name)
                    : row.cells[column - 1] ? formatNumber(*row.cells[column - 1])
                                            : "";
            text += column < lastColumn ? '\t' : '\n';
        }
    }
    return text;
}

Result<void> pasteCells(CurveTable& table, std::string_view text, std::span<const std::size_t> rows,
                        std::size_t firstColumn) {
    if (auto sheet = sheetWithHeader(table, text, rows)) {
        Warnings ignored;
        return std::move(*sheet)
            .and_then([&](Sheet cells) {
                return tableOfSheet(std::move(cells), {.header = HeaderRow::First, .totals = Totals::Skip}, ignored);
            })
            .map([&](const CurveTable& pasted) { pasteByRank(table, pasted); });
    }
    const Block block = splitPastedCells(text);
    const DecimalMark mark = findDecimalMark(block);
    const bool hasTags = block.front().size() > 1 && !trimmed(block.front().front()).empty() &&
                         !parseNumber(block.front().front(), DecimalMark::Point);
    if (!hasTags && block.size() > rows.size()) {
        return fail("", "", "the pasted cells run past the last row. Copy the tags with them to add rows.");
    }
    std::unordered_map<std::string, std::size_t> rowByName;
    for (std::size_t row = 0; hasTags && row < table.rows.size(); ++row) {
        rowByName.emplace(lowerCase(table.rows[row].name), row);
    }
    for (std::size_t line = 0; line < block.size(); ++line) {
        const std::string name(unescapeCsvCell(trimmed(block[line].front())));
        if (hasTags && name.empty()) {
            return fail("", fmt::format("pasted line {}", line + 1), "it has no tag.");
        }
        if (hasTags && rowByName.emplace(lowerCase(name), table.rows.size()).second) {
            table.rows.push_back({name, Cells(Cells::List(table.ranks.size()))});
        }
        auto pasted = hasTags
                          ? pasteRow(table, rowByName.at(lowerCase(name)), 0, std::span(block[line]).subspan(1), mark)
                          : pasteRow(table, rows[line], std::max<std::size_t>(firstColumn, 1) - 1, block[line], mark);
        if (!pasted) {
            return pasted;
        }
    }
    return {};
}

} // namespace sightline
