#include "project/tables/unreal_json.h"

#include "base/text/encoding.h"
#include "base/text/json.h"
#include "base/text/numbers.h"

#include <fmt/format.h>

#include <map>
#include <set>

namespace sightline {
namespace {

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
            return fail(file, place, fmt::format("rank {} appears twice.", key));
        }
    }
    if (row.name.empty() || row.values.empty()) {
        return fail(file, place, R"(a row needs a name and a value, as in {"Name": "Damage", "1": 10}.)");
    }
    return row;
}

} // namespace

Result<CurveTable> readUnrealJson(const Json& json, const std::string& file) {
    if (!json.is_array()) {
        return fail(file, "", R"(a curve table is a list of rows, as in [{"Name": "Damage", "1": 10}].)");
    }
    std::vector<SparseRow> rows;
    for (const Json& source : json) {
        auto row = readSparseRow(source, file, fmt::format("row {}", rows.size() + 1));
        if (!row) {
            return fail(row.error());
        }
        rows.push_back(std::move(*row));
    }
    return mergeSparseRows(rows).map_error([&](const Problem& problem) {
        return Problem{file, problem.place, problem.cause};
    });
}

std::string formatUnrealJson(const CurveTable& table) {
    Json json = Json::array();
    for (std::size_t row = 0; row < table.rows.size(); ++row) {
        Json& members = json.emplace_back(Json{{"Name", table.rows[row].name}});
        const Effect effect = table.effectOf(row);
        for (const CurveKey& key : effect.keys) {
            members[formatNumber(key.time)] = jsonNumber(key.value);
        }
    }
    return formatJson(json);
}

std::optional<Sheet> sheetOfDataTable(const Json& json, const std::string& file) {
    const auto isDataRow = [](const Json& row) { return row.is_object() && row.contains("Name"); };
    if (!json.is_array() || json.empty() || !std::all_of(json.begin(), json.end(), isDataRow)) {
        return std::nullopt;
    }
    std::vector<std::string> keys{"Name"};
    for (const auto& [key, value] : json.front().items()) {
        if (parsePlainNumber(key)) {
            return std::nullopt;
        }
        if (key != "Name" && value.is_primitive()) {
            keys.push_back(key);
        }
    }
    Sheet sheet{.file = file, .rows = {{0, keys}}};
    for (const Json& row : json) {
        std::vector<std::string> cells(keys.size());
        std::ranges::transform(keys, cells.begin(), [&](const std::string& key) {
            const Json value = row.value(key, Json(""));
            return value.is_string() ? value.get<std::string>() : compactJson(value);
        });
        sheet.rows.push_back({sheet.rows.size(), std::move(cells)});
    }
    return std::ranges::any_of(json.front(), [](const Json& value) { return value.is_number(); }) ? std::optional(sheet)
                                                                                                  : std::nullopt;
}

std::string formatUnrealJsonLike(const CurveTable& table, const std::string& oldBytes) {
    const std::string old = decodeText(oldBytes, "").value_or("");
    const std::size_t brace = old.find('{');
    if (brace == std::string::npos) {
        return formatUnrealJson(table);
    }
    // The space around the first row's brace and members is the pattern for all of them.
    const auto spaceBefore = [&](std::size_t at) {
        const std::size_t start = old.find_last_not_of(" \t\n", at - 1) + 1;
        return old.substr(start, at - start);
    };
    const auto spaceAfter = [&](std::size_t at) {
        return old.substr(at + 1, old.find_first_not_of(" \t\n", at + 1) - at - 1);
    };
    const std::size_t close = old.find('}', brace);
    const std::size_t last = old.rfind(']');
    if (brace == 0 || close == std::string::npos || last == std::string::npos || last < close) {
        return formatUnrealJson(table);
    }
    const std::string colon = ":" + spaceAfter(old.find(':', brace));
    const std::string comma = "," + spaceAfter(std::min(old.find(',', brace), close));
    const std::size_t next = old.find('{', close);
    std::string text = old.substr(0, brace);
    for (std::size_t row = 0; row < table.rows.size(); ++row) {
        text += fmt::format("{}{{{}\"Name\"{}{}",
                            row > 0 ? "," + spaceBefore(next != std::string::npos ? next : brace) : "",
                            spaceAfter(brace), colon, compactJson(table.rows[row].name));
        const Effect effect = table.effectOf(row);
        for (const CurveKey& key : effect.keys) {
            text +=
                fmt::format("{}\"{}\"{}{}", comma, formatNumber(key.time), colon, compactJson(jsonNumber(key.value)));
        }
        text += spaceBefore(close) + "}";
    }
    return encodeLike(text + spaceBefore(last) + old.substr(last), oldBytes);
}

} // namespace sightline
