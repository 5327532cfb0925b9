#include "tables/unreal_json.h"

#include "text/encoding.h"
#include "text/json.h"
#include "text/numbers.h"

#include <fmt/core.h>

#include <map>
#include <set>

namespace sightline {
namespace {

struct SparseRow {
    std::string name;
    std::map<float, float> values;
};

Result<SparseRow> readSparseRow(const Json& source, const std::string& file, const std::string& place) {
    SparseRow row;
    const Json members = source.is_object() ? source : Json::object();
    for (const auto& [key, value] : members.items()) {
        if (lowerCase(trimmed(key)) == "name" && value.is_string()) {
            row.name = trimmed(value.get<std::string>());
            continue;
        }
        const auto rank = parsePlainNumber(key);
        if (!rank) {
            return fail(file, place,
                        fmt::format("{} is not a rank. A row holds a \"Name\" and ranks only.", inQuotes(key)));
        }
        if (value.is_null()) {
            continue;
        }
        const auto number = parsePlainNumber(value.is_string() ? value.get<std::string>() : compactJson(value));
        if (!number) {
            return fail(file, fmt::format("{}, rank {}", place, key),
                        fmt::format("{} is not a number.", compactJson(value).substr(0, 60)));
        }
        if (!row.values.emplace(static_cast<float>(*rank), static_cast<float>(*number)).second) {
            return fail(file, place, fmt::format("rank {} stands twice.", key));
        }
    }
    if (row.name.empty() || row.values.empty()) {
        return fail(file, place, R"(a row needs a name and a value, as in {"Name": "Damage", "1": 10}.)");
    }
    return row;
}

} // namespace

Result<CurveTable> parseUnrealJson(std::string_view text, const std::string& file) {
    const auto json = parseJson(text, file);
    if (!json) {
        return fail(json.error());
    }
    if (!json->is_array()) {
        return fail(file, "", R"(a curve table is a list of rows, as in [{"Name": "Damage", "1": 10}].)");
    }
    std::vector<SparseRow> rows;
    std::set<std::string> names;
    std::set<float> ranks;
    for (const Json& source : *json) {
        const std::string place = fmt::format("row {}", rows.size() + 1);
        auto row = readSparseRow(source, file, place);
        if (!row) {
            return fail(row.error());
        }
        if (!names.insert(lowerCase(row->name)).second) {
            return fail(file, place, fmt::format("{} is already a row. Rename or remove one.", inQuotes(row->name)));
        }
        for (const auto& [rank, value] : row->values) {
            ranks.insert(rank);
        }
        rows.push_back(std::move(*row));
    }

    CurveTable table{ranks.empty() ? std::vector{1.0f} : std::vector(ranks.begin(), ranks.end()), {}};
    for (const SparseRow& source : rows) {
        CurveRow& row = table.rows.emplace_back(CurveRow{source.name, {}});
        for (const float rank : ranks) {
            const auto value = source.values.find(rank);
            row.cells.push_back(value == source.values.end() ? std::nullopt : std::optional(value->second));
        }
    }
    return table;
}

std::string formatUnrealJson(const CurveTable& table) {
    Json json = Json::array();
    for (std::size_t row = 0; row < table.rows.size(); ++row) {
        Json& members = json.emplace_back(Json{{"Name", table.rows[row].name}});
        for (const CurveKey& key : table.keysOf(row)) {
            members[formatNumber(key.time)] = jsonNumber(key.value);
        }
    }
    return formatJson(json);
}

} // namespace sightline
