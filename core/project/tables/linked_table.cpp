#include "project/tables/linked_table.h"

#include "data/runtime_data.h"

#include <fmt/format.h>
#include <unordered_map>

namespace sightline {
namespace {

std::uint32_t checksumOfRow(const CurveTable& table, const CurveRow& row) {
    std::string text;
    for (std::size_t column = 0; column < table.ranks.size(); ++column) {
        text += row.cells[column] ? fmt::format("{}={},", table.ranks[column], *row.cells[column]) : "";
    }
    return checksumOf(text);
}

} // namespace

SheetLink linkTo(const Path& file, const SheetChoices& choices, const CurveTable& asRead) {
    SheetLink link{absolutePath(file), choices};
    for (const CurveRow& row : asRead.rows) {
        link.seen[lowerCase(row.name)] = checksumOfRow(asRead, row);
    }
    return link;
}

void followSheet(CurveTable& table, const CurveTable& sheet) {
    SheetLink link = linkTo(table.link->file, table.link->choices, sheet);
    CurveTable changed{sheet.ranks, {}};
    for (const CurveRow& row : sheet.rows) {
        if (const auto before = table.link->seen.find(lowerCase(row.name));
            before == table.link->seen.end() || before->second != link.seen.at(before->first)) {
            changed.rows.push_back(row);
        }
    }
    if (!changed.rows.empty()) {
        table = mergeImportedValues(std::move(table), changed);
    }
    table.link = std::move(link);
}

CurveTable mergeImportedValues(CurveTable table, const CurveTable& incoming) {
    for (const float rank : incoming.ranks) {
        table.includeRank(rank);
    }
    std::unordered_map<std::string, std::size_t> known;
    for (const CurveRow& row : table.rows) {
        known.emplace(lowerCase(row.name), known.size());
    }
    for (const CurveRow& source : incoming.rows) {
        Cells::List cells(table.ranks.size());
        for (std::size_t column = 0; column < incoming.ranks.size(); ++column) {
            cells[table.includeRank(incoming.ranks[column])] = source.cells[column];
        }
        if (const auto same = known.find(lowerCase(source.name)); same != known.end()) {
            table.rows[same->second].cells = Cells(std::move(cells));
        } else {
            table.rows.push_back({source.name, Cells(std::move(cells)), source.style});
        }
    }
    return table;
}

} // namespace sightline
