#include "tables/table_file.h"

#include "tables/unreal_csv.h"
#include "tables/unreal_json.h"
#include "text/encoding.h"

namespace sightline {

Result<TableFormat> tableFormatOf(const Path& path) {
    if (extensionOf(path) == ".csv") {
        return TableFormat::UnrealCsv;
    }
    if (extensionOf(path) == ".json") {
        return TableFormat::UnrealJson;
    }
    return fail(textOf(path), "", "a table's name must end in .csv or .json.");
}

Result<CurveTable> parseTable(std::string_view text, const std::string& file, Warnings& warnings) {
    const std::string_view start = trimmed(text);
    const bool json =
        start.starts_with('{') || (start.starts_with('[') && trimmed(start.substr(1)).find_first_of("{]") == 0);
    return json ? parseUnrealJson(text, file) : parseUnrealCsv(text, file, warnings);
}

Result<CurveTable> readTable(const Path& path, Warnings& warnings) {
    return readTextFile(path).and_then(
        [&](const std::string& text) { return parseTable(text, textOf(path), warnings); });
}

Result<void> writeTable(const CurveTable& table, const Path& path, TableFormat format, Warnings& warnings) {
    const std::string file = textOf(path);
    for (const CurveRow& row : table.rows) {
        if (lowerCase(row.name) == "none") {
            warnings.push_back({file, row.name, "Unreal takes this for no name and drops the row."});
        } else if (row.name.find_first_of(" \"',") != std::string::npos) {
            warnings.push_back({file, row.name, "Unreal removes spaces, quotes and commas from a row's name."});
        }
    }
    return writeFile(path, format == TableFormat::UnrealCsv ? formatUnrealCsv(table, file, warnings)
                                                            : formatUnrealJson(table));
}

} // namespace sightline
