#include "project/merge/table_merge.h"

#include "project/merge/document_merge.h"
#include "project/properties/property_json.h"
#include "project/tables/weapon_file.h"

#include <set>

namespace sightline {
namespace {

/// Validates a table, and returns it as the editor would save it.
Result<Json> spelledOutTable(const Json& root, const std::string& file) {
    return readWeaponFile(root, file).map([&](const CurveTable& table) {
        Json json = Json::parse(formatWeaponFile(table));
        if (table.link) { // Reading has made the sheet's path absolute.
            json["link"]["file"] = root["link"]["file"];
        }
        return json;
    });
}

/// Gives each row's values by rank, so that they stay in their columns when a side adds or removes one.
MergeInput withCellsByRank(Json table) {
    for (Json& row : table["rows"]) {
        Json cells = Json::object();
        for (std::size_t column = 0; column < row["values"].size(); ++column) {
            if (!row["values"][column].is_null()) {
                cells[compactJson(table["ranks"][column])] = row["values"][column];
            }
        }
        row["values"] = std::move(cells);
    }
    return {table, table};
}

/// A rank that one side removed stays if the other has put a value there.
Json withCellsInColumns(Json table) {
    std::set<Json> ranks(table["ranks"].begin(), table["ranks"].end());
    for (const Json& row : table["rows"]) {
        for (const auto& [rank, cell] : row["values"].items()) {
            ranks.insert(Json::parse(rank));
        }
    }
    table["ranks"] = ranks;
    for (Json& row : table["rows"]) {
        Json cells = Json::array();
        for (const Json& rank : ranks) {
            cells.push_back(memberOf(row["values"], compactJson(rank)));
        }
        row["values"] = std::move(cells);
    }
    return table;
}

ListRules rulesOfTableList(const std::string& key) {
    const auto check = [key](const Json& list) {
        Json table{{"ranks", Json::array({1})}, {"rows", Json::array()}};
        table[key] = list;
        return readWeaponFile(withCellsInColumns(table), "").map([](const CurveTable&) {});
    };
    Json defaults;
    putProperties(defaults, RowStyle(), {});
    return {.key = key, .nameKey = "tag", .defaults = defaults, .check = check};
}

} // namespace

Result<Json> mergeTables(const Sides<Json>& written, const Sides<std::string>& files, Conflicts& conflicts) {
    Sides<Result<Json>> tables{
        written.base.is_null() ? Result<Json>(Json::object()) : spelledOutTable(written.base, files.base),
        spelledOutTable(written.ours, files.ours), spelledOutTable(written.theirs, files.theirs)};
    for (const Result<Json>* table : tables.all()) {
        if (!*table) {
            return *table;
        }
    }
    const DocumentRules rules{.lists = {rulesOfTableList("rows"), rulesOfTableList("upgrades")},
                              .sets = {"ranks"},
                              .references = {{"rows", {"upgrades", "powers", "row"}}}};
    const Json merged =
        mergeDocuments(tables.map([](const Result<Json>& table) { return withCellsByRank(*table); }), rules, conflicts);
    return spelledOutTable(withCellsInColumns(merged), "the merged table");
}

} // namespace sightline
