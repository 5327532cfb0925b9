#include "base/text/encoding.h"
#include "project/tables/sheet_reader.h"

#include <fmt/format.h>
#include <unordered_map>

namespace sightline {
namespace {

/// What one line of the sheet is about: "Sword_2" is rank 2 of Sword, and "LV2" is just rank 2.
struct LineSubject {
    std::string prefix{};
    float rank = 1.0f;
};

Result<LineSubject> subjectOfLine(const SheetReader& reader, const SheetRow& line,
                                  std::optional<std::size_t> rankColumn, bool hasNames) {
    std::string name(hasNames ? line.cells[0] : "");
    const std::size_t split = name.find_last_of("_ ");
    const auto suffix = split != std::string::npos ? parseRankHeading(name.substr(split + 1)) : std::nullopt;
    const bool endsInRank = suffix && suffix->isCertain();
    if (!rankColumn) {
        return endsInRank ? LineSubject{name.substr(0, split) + ".", suffix->rank} : LineSubject{name + "."};
    }
    const auto rank = parseRankHeading(line.cell(*rankColumn), reader.sheet.mark);
    if (!rank) {
        return fail(reader.sheet.problemAt(line, *rankColumn, inQuotes(line.cell(*rankColumn)) + " is not a rank."));
    }
    if (endsInRank && suffix->rank == rank->rank) {
        name.resize(split);
    }
    const auto whole = parseRankHeading(name);
    return LineSubject{name.empty() || (whole && whole->isCertain()) ? "" : name + ".", rank->rank};
}

class DownReader {
public:
    DownReader(SheetReader& reader, std::optional<std::size_t> rankColumn)
        : reader_(&reader), rankColumn_(rankColumn) {}

    Result<CurveTable> read() {
        const SheetRow& header = reader_->header;
        hasNames_ = rankColumn_ != 0U && (!rankColumn_ || isCornerHeading(header.cells[0]) || reader_->isTextColumn(0));
        for (std::size_t column = 0; column < header.cells.size(); ++column) {
            const bool isKey = column == rankColumn_ || (column == 0 && hasNames_);
            const bool isText = !isKey && reader_->isTextColumn(column);
            holdsValues_.push_back(!isKey && !isText && !header.cells[column].empty());
            if (isText) {
                reader_->warnings.push_back(reader_->sheet.problemAt(
                    header, column,
                    fmt::format("the column {} holds text, and was left out.", inQuotes(header.cells[column]))));
            }
        }
        for (const SheetRow& line : reader_->body) {
            if (const auto outcome = line.cells == header.cells || !hasValues(line) ? Result<void>() : readLine(line);
                !outcome) {
                return fail(outcome.error());
            }
        }
        if (rows_.empty()) {
            return fail(reader_->sheet.file, "", "there is no table here: no column holds numbers.");
        }
        return mergeSparseRows(rows_)
            .map([](CurveTable table) {
                table.hasOwnLayout = true;
                return table;
            })
            .map_error([&](const Problem& problem) {
                return Problem{reader_->sheet.file, problem.place, problem.cause};
            });
    }

private:
    Result<void> readLine(const SheetRow& line) {
        const auto skips = checkRowLength(reader_->sheet, line, reader_->header).and_then([&] {
            return reader_->skipsAsTotal(line, 0);
        });
        if (!skips || *skips) {
            return skips.map([](bool) {});
        }
        const auto subject = subjectOfLine(*reader_, line, rankColumn_, hasNames_);
        if (!subject) {
            return fail(subject.error());
        }
        for (std::size_t column = holdsValues_[0] ? 0 : 1; column < holdsValues_.size(); ++column) {
            if (line.cell(column).empty() || (!holdsValues_[column] && !reader_->header.cells[column].empty())) {
                continue;
            }
            if (!holdsValues_[column]) {
                return fail(
                    reader_->sheet.problemAt(line, column, inQuotes(line.cell(column)) + " has no heading above it."));
            }
            const std::string name = subject->prefix + std::string(unescapeCsvCell(reader_->header.cells[column]));
            const auto [known, isNew] = indexByName_.try_emplace(lowerCase(name), rows_.size());
            if (isNew) {
                rows_.push_back({name});
                units_.emplace_back();
            }
            const auto value = reader_->valueAt(line, column, units_[known->second]);
            if (!value) {
                return fail(value.error());
            }
            if (!rows_[known->second].values.emplace(subject->rank, *value).second) {
                return fail(reader_->sheet.problemAt(
                    line, column, fmt::format("{} already has a value at rank {}.", inQuotes(name), subject->rank)));
            }
        }
        return {};
    }

    SheetReader* reader_;
    std::optional<std::size_t> rankColumn_;
    bool hasNames_ = false; ///< The first column says what each line is about.
    std::vector<bool> holdsValues_;
    std::vector<SparseRow> rows_;
    std::vector<std::string_view> units_;
    std::unordered_map<std::string, std::size_t> indexByName_;
};

} // namespace

Result<CurveTable> readRanksDown(SheetReader& reader, std::optional<std::size_t> rankColumn) {
    return DownReader(reader, rankColumn).read();
}

} // namespace sightline
