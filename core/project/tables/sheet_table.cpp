#include "project/tables/sheet_table.h"

#include "base/text/encoding.h"
#include "project/tables/sheet_reader.h"

#include <fmt/format.h>

namespace sightline {
namespace {

/// Finds the header row. Unreal's starts with "---". Otherwise it is the first row that is more than a title.
std::vector<SheetRow>::const_iterator findHeader(const std::vector<SheetRow>& rows) {
    const auto first = std::find_if(rows.begin(), rows.end(), hasValues);
    const auto marked =
        std::find_if(first, rows.end(), [](const SheetRow& row) { return row.cells[0] == "---" && hasValues(row); });
    const bool firstHoldsNumbers = first != rows.end() && parseRankHeading(first->cell(1));
    return marked != rows.end() && !firstHoldsNumbers ? marked : first;
}

bool isCertainRank(std::string_view text) {
    const auto heading = parseRankHeading(text);
    return heading && heading->isCertain();
}

/// A row of plain numbers is taken for the ranks only if it has a header's corner, or counts up from 0 or 1.
bool mayBeData(const SheetRow& header) {
    if (isCornerHeading(header.cells[0])) {
        return false;
    }
    std::vector<double> numbers;
    for (const std::string& cell : std::span(header.cells).subspan(1)) {
        if (const auto number = parseNumber(splitUnit(cell).number, DecimalMark::Point)) {
            numbers.push_back(*number);
        } else if (!cell.empty()) {
            return false;
        }
    }
    return (numbers.front() != 0.0 && numbers.front() != 1.0) ||
           !std::ranges::is_sorted(numbers, std::less_equal<>()) || header.cells[0].find('.') != std::string::npos ||
           parsePlainNumber(header.cells[0]);
}

/// Settles a sheet in which numbers such as 1.125 are no rarer than the decimal commas that would make them 1125.
Result<void> settleDecimalMark(Sheet& sheet, const SheetChoices& choices) {
    if (choices.decimal) {
        sheet.mark = choices.decimal == DecimalSign::Point ? DecimalMark::Point : DecimalMark::Comma;
        return {};
    }
    std::optional<Problem> question;
    int lead = 0;
    for (const SheetRow& row :
         sheet.mark == DecimalMark::Point ? std::span<const SheetRow>() : std::span<const SheetRow>(sheet.rows)) {
        for (std::size_t column = 0; column < row.cells.size(); ++column) {
            const std::string_view number = splitUnit(row.cells[column]).number;
            if (detectDecimalMark(number) != DecimalMark::Unknown) {
                ++lead;
            } else if (number.find_first_of(sheet.mark == DecimalMark::Comma ? "." : ".,") != std::string_view::npos &&
                       parseNumber(number, DecimalMark::Point) && !parseNumber(number, DecimalMark::Unknown)) {
                --lead;
                question = question.value_or(
                    sheet.problemAt(row, column,
                                    inQuotes(number) + " could hold decimals or thousands. Say which mark is the "
                                                       "decimal one with --decimal point or --decimal comma."));
            }
        }
    }
    if (question && (lead <= 0 || sheet.mark == DecimalMark::Unknown)) {
        question->kind = ProblemKind::NeedsChoice;
        return fail(*question);
    }
    return {};
}

/// Returns the column that holds the ranks, if they run down the side.
std::optional<std::size_t> findRankColumn(const SheetReader& reader) {
    const std::vector<std::string>& headings = reader.header.cells;
    const auto named = std::ranges::find_if(headings, isRankWord);
    const std::size_t column = named != headings.end() ? static_cast<std::size_t>(named - headings.begin()) : 0;
    const auto isRank = [&](const SheetRow& row) {
        return isCertainRank(row.cell(column)) || !hasValues(row) || isTotalsWord(row.cells[0]) ||
               row.cells == headings;
    };
    const bool holdsRanks =
        named != headings.end() ? std::ranges::any_of(reader.body, isRank) : std::ranges::all_of(reader.body, isRank);
    return holdsRanks ? std::optional(column) : std::nullopt;
}

/// Makes up the header of a sheet that has none.
Result<CurveTable> readWithoutHeader(SheetReader& reader) {
    const bool ranksRunDown = parsePlainNumber(reader.header.cells[0]).has_value();
    const std::size_t width =
        std::ranges::max(reader.body, {}, [](const SheetRow& row) { return row.cells.size(); }).cells.size();
    reader.header.cells = {"---"};
    for (std::size_t column = 1; column < width; ++column) {
        reader.header.cells.push_back(ranksRunDown ? fmt::format("Column{}", column + 1) : std::to_string(column));
    }
    reader.hasOwnLayout = true;
    return ranksRunDown ? readRanksDown(reader, 0) : readRanksAcross(reader, nullptr);
}

} // namespace

bool isCornerHeading(std::string_view text) {
    return isRankWord(text) || isOneOf(text, {"", "tag", "name", "row", "rowname", "id", "key", "stat", "effect",
                                              "attribute", "property", "upgrade", "curve", "time"});
}

tl::unexpected<Problem> SheetReader::ask(const SheetRow& row, std::size_t column, const std::string& question) const {
    Problem problem = sheet.problemAt(row, column, question);
    problem.kind = ProblemKind::NeedsChoice;
    return fail(problem);
}

Result<bool> SheetReader::skipsAsTotal(const SheetRow& row, std::size_t column) {
    if (!isTotalsWord(row.cell(column))) {
        return false;
    }
    if (!choices.totals) {
        return ask(row, column,
                   inQuotes(row.cell(column)) +
                       " looks like a total. Say what to do with --totals skip or --totals keep.");
    }
    hasOwnLayout = true;
    return choices.totals == Totals::Skip;
}

bool SheetReader::isTextColumn(std::size_t column) const {
    if (isOneOf(header.cell(column), {"name", "displayname", "title", "label", "tag", "id", "note", "notes", "comment",
                                      "comments", "description", "desc"})) {
        return true;
    }
    const auto holds = [&](bool isNumber) {
        return std::ranges::any_of(body, [&](const SheetRow& row) {
            return !row.cell(column).empty() &&
                   parseNumber(splitUnit(row.cell(column)).number, DecimalMark::Point).has_value() == isNumber;
        });
    };
    return !header.cell(column).empty() && holds(false) && !holds(true);
}

Result<float> SheetReader::valueAt(const SheetRow& row, std::size_t column, std::string_view& unit) {
    const CellParts parts = splitUnit(row.cell(column));
    if (!parts.unit.empty() && !unit.empty() && lowerCase(parts.unit) != lowerCase(unit)) {
        return fail(
            sheet.problemAt(row, column,
                            fmt::format("{} has another unit than the values before it, which are in {}. Use one unit.",
                                        inQuotes(row.cell(column)), unit)));
    }
    unit = parts.unit.empty() ? unit : parts.unit;
    const auto value = parseNumber(parts.number, sheet.mark);
    if (!value) {
        return fail(sheet.numberAt(row, column).error());
    }
    return static_cast<float>(*value);
}

Result<CurveTable> tableOfSheet(Sheet sheet, const SheetChoices& choices, Warnings& warnings, CsvLayout* layout) {
    const auto header = findHeader(sheet.rows);
    if (header == sheet.rows.end()) {
        return fail(sheet.file, "", "there is no table here. The first row holds the ranks, as in ---,1,2,3.");
    }
    if (const auto settled = settleDecimalMark(sheet, choices); !settled) {
        return fail(settled.error());
    }
    SheetReader reader{
        sheet, choices, warnings, *header, {header + (choices.header == HeaderRow::None ? 0 : 1), sheet.rows.cend()}};
    if (choices.header == HeaderRow::None) {
        return readWithoutHeader(reader);
    }
    if (!choices.header && mayBeData(*header)) {
        return reader.ask(*header, 0,
                          "this row could hold the ranks, or be the first row of values. Say which with --header first "
                          "or --header none.");
    }
    if (std::ranges::none_of(std::span(header->cells).subspan(1), isCertainRank) && !reader.body.empty()) {
        const auto rankColumn = findRankColumn(reader);
        const bool isDataTable = (header->cells[0] == "---" || isOneOf(header->cells[0], {"name", "rowname"})) &&
                                 std::ranges::none_of(header->cells, [](const std::string& cell) {
                                     return parseRankHeading(cell).has_value();
                                 });
        if (rankColumn || isDataTable) {
            return readRanksDown(reader, rankColumn);
        }
    }
    return readRanksAcross(reader, layout);
}

} // namespace sightline
