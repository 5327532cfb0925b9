#include "base/text/encoding.h"
#include "project/tables/sheet_reader.h"

#include <fmt/format.h>
#include <unordered_map>

namespace sightline {
namespace {

enum class ColumnRole : std::uint8_t { Blank, Tag, Rank, Label, Notes, Skipped };

struct TableColumn {
    ColumnRole role = ColumnRole::Blank;
    float rank = 0.0f;
    std::size_t index = 0; ///< A rank's column in the table.
};

class AcrossReader {
public:
    explicit AcrossReader(SheetReader& reader) : reader_(&reader), sheet_(&reader.sheet) {}

    Result<CurveTable> read(CsvLayout* layout) {
        Result<void> outcome = readHeader();
        CsvLayout found{sheet_->separator,
                        sheet_->mark,
                        reader_->header.line,
                        {},
                        sheet_->blankColumns + tagColumn_,
                        {},
                        sheet_->blankColumns + width_};
        for (std::size_t column = 0; column < columns_.size(); ++column) {
            if (columns_[column].role == ColumnRole::Rank) {
                found.columnOfRank[columns_[column].rank] = sheet_->blankColumns + column;
            }
        }
        for (const SheetRow& source : reader_->body) {
            outcome = outcome.and_then([&] { return readLine(source); });
            found.rowLines.resize(table_.rows.size(), source.line);
        }
        if (layout != nullptr && !hasSecondHeader_) {
            *layout = std::move(found);
        }
        table_.hasOwnLayout = reader_->hasOwnLayout;
        return outcome.map([&] { return std::move(table_); });
    }

private:
    Result<TableColumn> readHeading(std::size_t column, std::optional<std::string>& rankWords) {
        const SheetRow& header = reader_->header;
        const std::string& text = header.cells[column];
        if (text.empty()) {
            return TableColumn();
        }
        const auto heading = parseRankHeading(text, sheet_->mark);
        if (heading && (heading->isCertain() || rankWords.value_or(heading->words) == heading->words)) {
            rankWords = heading->words;
            if (std::ranges::any_of(columns_, [&](const TableColumn& each) {
                    return each.role == ColumnRole::Rank && each.rank == heading->rank;
                })) {
                return fail(sheet_->problemAt(header, column, fmt::format("rank {} appears twice.", text)));
            }
            return TableColumn{ColumnRole::Rank, heading->rank};
        }
        if (reader_->isTextColumn(column)) {
            reader_->hasOwnLayout = true;
            return TableColumn{isOneOf(text, {"name", "displayname", "title", "label"}) ? ColumnRole::Label
                                                                                        : ColumnRole::Notes};
        }
        return reader_->skipsAsTotal(header, column).and_then([&](bool skips) -> Result<TableColumn> {
            if (skips) {
                return TableColumn{ColumnRole::Skipped};
            }
            return fail(sheet_->problemAt(
                header, column,
                fmt::format("the heading {} is not a rank. The first row holds the ranks, as in ---,1,2,3.",
                            inQuotes(text))));
        });
    }

    Result<void> readHeader() {
        const SheetRow& header = reader_->header;
        columns_ = {{ColumnRole::Tag}};
        tagColumn_ = width_ = 0;
        std::optional<std::string> rankWords;
        for (std::size_t column = 1; column < header.cells.size(); ++column) {
            const auto heading = readHeading(column, rankWords);
            if (!heading) {
                return fail(heading.error());
            }
            columns_.push_back(*heading);
            if (heading->role == ColumnRole::Rank) {
                table_.includeRank(heading->rank);
                width_ = column + 1;
            } else if (isOneOf(header.cells[column], {"tag"}) && tagColumn_ == 0) {
                columns_.front().role = ColumnRole::Label;
                columns_.back().role = ColumnRole::Tag;
                tagColumn_ = column;
            }
        }
        if (width_ == 0) {
            return fail(
                sheet_->problemAt(header, 1, "no heading is a rank. The first row holds the ranks, as in ---,1,2,3."));
        }
        for (TableColumn& column : columns_) {
            column.index = column.role == ColumnRole::Rank ? table_.includeRank(column.rank) : 0;
        }
        return {};
    }

    [[nodiscard]] bool isHeader(const SheetRow& row) const {
        const auto first = parseRankHeading(row.cell(width_ - 1).empty() ? row.cell(1) : row.cell(width_ - 1));
        return first && (row.cells[0] == "---" || (!row.cells[0].empty() && row.cells[0] == reader_->header.cells[0]) ||
                         isRankWord(first->words));
    }

    Result<void> readLine(const SheetRow& source) {
        if (source.cells == reader_->header.cells) {
            return {}; // Concatenated files repeat the header.
        }
        if (isHeader(source)) {
            reader_->warnings.push_back(
                sheet_->problemAt(source, 0, "this is a second header, so its ranks apply to the rows below it."));
            reader_->header = source;
            reader_->hasOwnLayout = hasSecondHeader_ = true;
            return readHeader();
        }
        return reader_->skipsAsTotal(source, tagColumn_).and_then([&](bool skips) {
            return skips ? Result<void>()
                         : readRow(source).and_then([&](CurveRow row) { return addRow(source, std::move(row)); });
        });
    }

    Result<CurveRow> readRow(const SheetRow& source) {
        CurveRow row{std::string(unescapeCsvCell(source.cell(tagColumn_))), Cells(Cells::List(table_.ranks.size()))};
        Cells::List& cells = row.cells.edit();
        std::string_view unit;
        for (std::size_t column = 0; column < source.cells.size(); ++column) {
            const std::string& text = source.cells[column];
            const ColumnRole role = text.empty()               ? ColumnRole::Skipped
                                    : column < columns_.size() ? columns_[column].role
                                                               : ColumnRole::Blank;
            if (role == ColumnRole::Blank) {
                return fail(sheet_->problemAt(
                    source, column,
                    fmt::format(
                        "{} has no rank above it. If a comma in this row is a decimal mark, write a point instead.",
                        inQuotes(text))));
            }
            if (role == ColumnRole::Label || role == ColumnRole::Notes) {
                std::string& kept = role == ColumnRole::Label ? row.style.label : row.style.notes;
                kept.append(kept.empty() ? "" : "; ").append(unescapeCsvCell(text));
            } else if (role == ColumnRole::Rank) {
                const auto value = reader_->valueAt(source, column, unit);
                if (!value) {
                    return fail(value.error());
                }
                cells[columns_[column].index] = *value;
            }
        }
        return row;
    }

    Result<void> addRow(const SheetRow& source, CurveRow row) {
        if (std::ranges::count(row.cells.list(), std::optional<float>()) == std::ssize(table_.ranks)) {
            reader_->warnings.push_back(
                sheet_->problemAt(source, 0, fmt::format("{} has no values and was left out.", inQuotes(row.name))));
            return {};
        }
        if (row.name.empty()) {
            return fail(sheet_->problemAt(source, tagColumn_, "this row has values but no name."));
        }
        if (const auto [first, isNew] = lineOfName_.try_emplace(lowerCase(row.name), source.line); !isNew) {
            return fail(sheet_->problemAt(source, tagColumn_,
                                          fmt::format("{} is already a row, on line {}. Rename or remove one.",
                                                      inQuotes(row.name), first->second)));
        }
        if (source.cells.size() < width_) {
            reader_->warnings.push_back(
                sheet_->problemAt(source, source.cells.size(),
                                  fmt::format("{} is shorter than the header and was read from the left. If Unreal "
                                              "wrote it, its values may be under the wrong ranks.",
                                              inQuotes(row.name))));
        }
        table_.rows.push_back(std::move(row));
        return {};
    }

    SheetReader* reader_;
    const Sheet* sheet_;
    CurveTable table_;
    std::vector<TableColumn> columns_;
    std::size_t tagColumn_ = 0;
    std::size_t width_ = 0; ///< The number of columns up to and including the last rank.
    bool hasSecondHeader_ = false;
    std::unordered_map<std::string, std::size_t> lineOfName_;
};

} // namespace

Result<CurveTable> readRanksAcross(SheetReader& reader, CsvLayout* layout) { return AcrossReader(reader).read(layout); }

} // namespace sightline
