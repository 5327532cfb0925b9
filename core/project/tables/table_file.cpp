#include "project/tables/table_file.h"

#include "base/text/encoding.h"
#include "base/text/nearest_name.h"
#include "base/text/numbers.h"
#include "base/text/sheet.h"
#include "project/tables/asset_dump.h"
#include "project/tables/csv_in_place.h"
#include "project/tables/linked_table.h"
#include "project/tables/unreal_csv.h"
#include "project/tables/unreal_json.h"
#include "project/tables/unreal_losses.h"
#include "project/tables/weapon_file.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace sightline {
namespace {

/// The upgrades are appended as comment rows, which are not read back.
std::string formatSpreadsheetCsv(const CurveTable& table) {
    std::string text = "\uFEFFTag";
    for (const float rank : table.ranks) {
        text += ",Rank " + formatNumber(rank);
    }
    for (const CurveRow& row : table.rows) {
        text += "\r\n" + escapeCsvCell(row.name);
        for (const std::optional<float>& cell : row.cells.list()) {
            text += cell ? "," + formatNumber(*cell) : ",";
        }
    }
    for (const Upgrade& upgrade : table.upgrades) {
        text += fmt::format("\r\n# Upgrade,{},{}", escapeCsvCell(replaced(upgrade.tag, "\n", " ")),
                            escapeCsvCell(trimmed(replaced(upgrade.description, "\n", " "))));
    }
    return text + "\r\n";
}

std::string formatTable(const CurveTable& table, const Path& path, TableFormat format, Warnings& warnings) {
    for (Problem loss : findLosses(table, format)) {
        loss.file = toUtf8(path);
        warnings.push_back(std::move(loss));
    }
    constexpr std::array writers{formatUnrealCsv, formatUnrealJson, formatSpreadsheetCsv};
    return format >= TableFormat::Weapon ? formatWeaponFile(table, absolutePath(path).parent_path())
                                         : writers[static_cast<std::size_t>(format)](table);
}

WorkbookSheet workbookSheetOf(const NamedCurveTable& named) {
    const CurveTable& table = *named.table;
    WorkbookSheet sheet{named.name, {{{"Tag"}}}};
    for (const float rank : table.ranks) {
        sheet.rows[0].push_back({"Rank " + formatNumber(rank)});
    }
    sheet.rows[0].insert(sheet.rows[0].end(), {{"Name"}, {"Notes"}});
    for (const CurveRow& row : table.rows) {
        std::vector<WorkbookCell> cells{{row.name}};
        for (const std::optional<float>& cell : row.cells.list()) {
            cells.push_back({"", cell ? std::optional(withoutFloatNoise(*cell)) : std::nullopt});
        }
        cells.insert(cells.end(), {{row.style.label}, {row.style.notes}});
        sheet.rows.push_back(std::move(cells));
    }
    for (const Upgrade& upgrade : table.upgrades) {
        sheet.rows.push_back({{"# Upgrade"}, {upgrade.tag}, {upgrade.description}});
    }
    return sheet;
}

Result<Sheet> chosenSheet(const Path& path, const std::string& wanted) {
    return readWorkbook(path).and_then([&](std::vector<NamedSheet> sheets) -> Result<Sheet> {
        std::vector<std::string> names;
        for (NamedSheet& each : sheets) {
            if (wanted.empty() ? sheets.size() == 1 : lowerCase(each.name) == lowerCase(wanted)) {
                return std::move(each.sheet);
            }
            names.push_back(each.name);
        }
        return fail(toUtf8(path), "",
                    fmt::format("{} Choose one with --sheet: {}.",
                                wanted.empty()
                                    ? "it has several sheets."
                                    : "there is no sheet " + inQuotes(wanted) + "." + suggestNearest(wanted, names),
                                fmt::join(names, ", ")));
    });
}

Result<CurveTable> parseChosenTable(std::string_view text, const std::string& file, const SheetChoices& choices,
                                    Warnings& warnings) {
    if (!looksLikeJson(text)) {
        return parseSheet(text, file).and_then([&](Sheet sheet) {
            return tableOfSheet(std::move(sheet), choices, warnings);
        });
    }
    auto json = parseJson(text, file);
    if (!json) {
        return fail(json.error());
    }
    if (isWeaponFile(*json)) {
        auto table = readWeaponFile(std::move(*json), file);
        if (table && !table->conflicts.empty()) {
            warnings.push_back({file, "merge_conflicts",
                                "a merge left conflicts in this list, at the end of the file. Check each value, and "
                                "then delete the list in a text editor."});
        }
        return table;
    }
    if (isAssetDump(*json)) {
        return readAssetDump(*json, file, warnings);
    }
    auto sheet = sheetOfDataTable(*json, file);
    return sheet ? tableOfSheet(std::move(*sheet), choices, warnings) : readUnrealJson(*json, file);
}

Result<CurveTable> readWithoutFollowing(const Path& path, const SheetChoices& choices, Warnings& warnings) {
    if (isWorkbook(path)) {
        return chosenSheet(path, choices.sheet).and_then([&](Sheet sheet) {
            return tableOfSheet(std::move(sheet), choices, warnings);
        });
    }
    if (!choices.sheet.empty()) {
        return fail(toUtf8(path), "--sheet", "only an .xlsx or .ods workbook has sheets.");
    }
    return readTextFile(path).and_then(
        [&](const std::string& text) { return parseChosenTable(text, toUtf8(path), choices, warnings); });
}

} // namespace

bool looksLikeJson(std::string_view text) {
    std::size_t first = text.find_first_not_of(" \t\n");
    // JSON below a comment or a pasted code fence should fail as JSON, not as a CSV file with strange headings.
    while (first != std::string_view::npos &&
           (text.substr(first).starts_with("//") || text.substr(first).starts_with("```"))) {
        first = text.find_first_not_of(" \t\n", text.find('\n', first));
    }
    const std::size_t second = first == std::string_view::npos ? first : text.find_first_not_of(" \t\n", first + 1);
    return second != std::string_view::npos &&
           (text[first] == '{' || (text[first] == '[' && (text[second] == '{' || text[second] == ']')));
}

Result<TableFormat> tableFormatOf(const Path& path) {
    const std::string extension = extensionOf(path);
    if (extension == ".xlsx") {
        return TableFormat::Workbook;
    }
    if (extension != ".csv" && extension != ".json" && extension != weaponExtension) {
        return fail(toUtf8(path), "", "a table's name must end in .upgrades, .csv, .json or .xlsx.");
    }
    return extension == ".csv"    ? TableFormat::UnrealCsv
           : extension == ".json" ? TableFormat::UnrealJson
                                  : TableFormat::Weapon;
}

bool isTableFile(const Path& path) { return isWorkbook(path) || tableFormatOf(path); }

Result<CurveTable> parseTable(std::string_view text, const std::string& file, Warnings& warnings) {
    return parseChosenTable(text, file, {}, warnings);
}

Result<CurveTable> readTable(const Path& path, Warnings& warnings) { return readChosenTable(path, {}, warnings); }

Result<CurveTable> readChosenTable(const Path& path, const SheetChoices& choices, Warnings& warnings) {
    auto table = readWithoutFollowing(path, choices, warnings);
    if (table && table->link) {
        Warnings known;
        if (const auto sheet = readWithoutFollowing(table->link->file, table->link->choices, known)) {
            followSheet(*table, *sheet);
        } else {
            warnings.push_back(
                {toUtf8(path), "link",
                 "its sheet could not be read, so it has the numbers from before. " + sheet.error().text()});
        }
    }
    return table;
}

Result<void> writeWorkbook(std::span<const NamedCurveTable> tables, const Path& path) {
    std::vector<WorkbookSheet> sheets(tables.size());
    std::ranges::transform(tables, sheets.begin(), workbookSheetOf);
    return formatWorkbook(sheets)
        .map_error([&](const Problem& problem) {
            return Problem{toUtf8(path), "", problem.cause};
        })
        .and_then([&](const std::string& bytes) { return writeFile(path, bytes); });
}

Result<void> writeTable(const CurveTable& table, const Path& path, TableFormat format, Warnings& warnings) {
    if (format == TableFormat::Workbook) {
        return writeWorkbook(std::array{NamedCurveTable{toUtf8(path.stem()), &table}}, path);
    }
    return writeFile(path, formatTable(table, path, format, warnings));
}

Result<void> updateTable(const CurveTable& table, const Path& path, Warnings& warnings) {
    return writeFile(path, updatedTableBytes(table, path, warnings));
}

std::string updatedTableBytes(const CurveTable& table, const Path& path, Warnings& warnings) {
    const TableFormat format = tableFormatOf(path).value_or(TableFormat::UnrealCsv);
    if (format == TableFormat::UnrealCsv) {
        const auto old = readFile(path);
        if (const auto patched = old ? patchCsv(*old, table) : std::nullopt) {
            return *patched;
        }
    }
    std::string bytes = formatTable(table, path, format, warnings);
    return format == TableFormat::UnrealJson && isFile(path) ? formatUnrealJsonLike(table, readFile(path).value_or(""))
                                                             : bytes;
}

bool canHold(const Path& path, const CurveTable& table) {
    const TableFormat format = tableFormatOf(path).value_or(TableFormat::UnrealCsv);
    if (format == TableFormat::Weapon) {
        return true;
    }
    if (isWorkbook(path) || table.link || !table.upgrades.empty()) {
        return false;
    }
    if (table.hasOwnLayout && path.is_absolute()) {
        return format == TableFormat::UnrealCsv && patchCsv(readFile(path).value_or(""), table);
    }
    return table.isPlain() && (format != TableFormat::UnrealJson || path.is_relative() ||
                               readTextFile(path).value_or("").find("\"Rows\"") == std::string::npos);
}

} // namespace sightline
