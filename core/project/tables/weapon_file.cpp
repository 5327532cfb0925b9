#include "project/tables/weapon_file.h"

#include "base/file.h"
#include "base/text/encoding.h"
#include "base/text/nearest_name.h"
#include "base/text/numbers.h"
#include "project/properties/property_json.h"

#include <fmt/format.h>

#include <set>

namespace sightline {
namespace {

constexpr int weaponFormat = 1;
constexpr NumberRange anyFloat{"", -3.4e38f, 3.4e38f};

struct RankedShape {
    float rank = 0.0f;
    KeyShape shape;
};

struct UpgradeFields {
    std::string tag;
    float topRank = 1.0f;
    std::string description;
    std::string name;
};

} // namespace

template <> const Schema<RowStyle>& schemaOf() {
    const std::vector<std::string> beyond{"constant", "linear", "cycle", "cycle-with-offset", "oscillate"};
    static const auto schema =
        Schema<RowStyle>()
            .choice("interpolation", &RowStyle::interpolation, {"constant", "linear", "cubic"},
                    "How values are interpolated between keys.")
            .choice("before", &RowStyle::before, beyond, "How values are extrapolated before the first key.")
            .choice("after", &RowStyle::after, beyond, "How values are extrapolated after the last key.")
            .choice("better", &RowStyle::better, {"higher", "lower"},
                    "Whether higher or lower values are better. Auto guesses from the name and values.")
            .choice("neutral", &RowStyle::neutral, {"0", "1"},
                    "The value when the upgrade is not owned: 1 for a multiplier. Auto guesses from the name.")
            .add("whole", &RowStyle::whole,
                 "Its values are whole numbers. Auto guesses that for a count, such as MaxTargets.")
            .add("min", &RowStyle::min, anyFloat, "The lowest value that it may have.")
            .add("max", &RowStyle::max, anyFloat, "The highest value that it may have. Auto stops a chance at 100%.")
            .add("step", &RowStyle::step, {"", 1e-6f, 1e9f}, "Its values are multiples of this.")
            .add("label", &RowStyle::label, "What the row is called in patch notes.")
            .add("notes", &RowStyle::notes, "Any remarks.");
    return schema;
}

template <> const Schema<SheetChoices>& schemaOf() {
    using S = SheetChoices;
    static const auto schema =
        Schema<S>()
            .add("sheet", &S::sheet, "The sheet to read from a workbook")
            .choice("header", &S::header, {"first", "none"}, "Whether the first row is a header: first or none")
            .choice("totals", &S::totals, {"skip", "keep"}, "What to do with a row of totals: skip or keep")
            .choice("decimal", &S::decimal, {"point", "comma"}, "The decimal mark: point or comma");
    return schema;
}

template <> const Schema<RankedShape>& schemaOf() {
    static const auto shape = Schema<KeyShape>()
                                  .choice("mode", &KeyShape::mode, {"constant", "linear", "cubic"}, "")
                                  .add("arrive", &KeyShape::arrive, anyFloat, "")
                                  .add("leave", &KeyShape::leave, anyFloat, "");
    static const auto schema =
        Schema<RankedShape>().add("rank", &RankedShape::rank, anyFloat, "").include("", &RankedShape::shape, shape);
    return schema;
}

template <> const Schema<Power>& schemaOf() {
    static const auto schema =
        Schema<Power>().add("name", &Power::name, "").add("row", &Power::row, "").add("format", &Power::format, "");
    return schema;
}

template <> const Schema<UpgradeFields>& schemaOf() {
    using S = UpgradeFields;
    static const auto schema = Schema<S>()
                                   .add("tag", &S::tag, "")
                                   .add("top_rank", &S::topRank, {"", 1, highestRank}, "")
                                   .add("description", &S::description, "")
                                   .add("name", &S::name, "");
    return schema;
}

namespace {

/// Reads the parts of a weapon file. It keeps the first error, and is safe to keep calling after one.
struct WeaponReader {
    std::string file;
    Result<void> outcome{};

    void refuse(const std::string& place, const std::string& cause) {
        if (outcome) {
            outcome = fail(file, place, cause);
        }
    }

    Json list(Json& owner, const char* key, const std::string& place) {
        Json items = owner.is_object() ? takeMember(owner, key) : Json();
        if (!items.is_null() && !items.is_array()) {
            refuse(place + key, "this must be a list, in square brackets.");
        }
        return items.is_array() ? std::move(items) : Json::array();
    }

    Json object(Json& owner, const char* key, const std::string& place) {
        Json items = owner.is_object() ? takeMember(owner, key) : Json();
        if (!items.is_null() && !items.is_object()) {
            refuse(place + key, "this must be an object, in braces.");
        }
        return items.is_object() ? std::move(items) : Json::object();
    }

    SheetLink link(Json& source) {
        const Json path = takeMember(source, "file");
        const Json seen = object(source, "seen", "link.");
        SheetLink read{pathFromFile(path.is_string() ? path.get<std::string>() : "",
                                    absolutePath(pathFromUtf8(file)).parent_path()),
                       members<SheetChoices>(source, "link.")};
        for (const auto& [row, checksum] : seen.items()) {
            read.seen[row] = checksum.is_number_unsigned() ? checksum.get<std::uint32_t>() : 0;
        }
        if (read.file.empty()) {
            refuse("link.file", "this needs the path of a sheet.");
        }
        return read;
    }

    /// A key that is left over would be lost on the next save, so it is an error.
    void finish(const Json& rest, const std::vector<std::string>& known, const std::string& place) {
        if (!rest.is_object()) {
            refuse(place.substr(0, place.size() - 1), "this must be an object, in braces.");
        } else if (!rest.empty()) {
            refuse(place + rest.begin().key(), "this key is unknown." + suggestNearest(rest.begin().key(), known));
        }
    }

    template <class Owner> Owner members(Json& source, const std::string& place) {
        Owner owner;
        outcome = outcome.and_then([&] {
            return source.is_object() ? takeProperties(source, owner, {file, {}}, place) : Result<void>();
        });
        finish(source, schemaOf<Owner>().keys(), place);
        return owner;
    }

    Cells::List numbers(const Json& items, const std::string& place) {
        Cells::List cells;
        cells.reserve(items.size());
        for (const Json& item : items) {
            const bool isNumber = item.is_number() && std::abs(item.get<double>()) <= std::numeric_limits<float>::max();
            if (!isNumber && !item.is_null()) {
                refuse(fmt::format("{}, column {}", place, cells.size() + 1),
                       inQuotes(compactJson(item)) + " is not a number.");
            }
            cells.push_back(isNumber ? std::optional(item.get<float>()) : std::nullopt);
        }
        return cells;
    }

    CurveRow row(Json& source, const CurveTable& table, const std::string& place) {
        const Json tag = source.is_object() ? takeMember(source, "tag") : Json();
        CurveRow read{tag.is_string() ? std::string(trimmed(tag.get<std::string>())) : "",
                      Cells(numbers(list(source, "values", place), place + "values"))};
        Json keys = list(source, "keys", place);
        read.style = members<RowStyle>(source, place);
        for (Json& key : keys) {
            const auto shaped = members<RankedShape>(key, place + "keys.");
            read.style.shapes[shaped.rank] = shaped.shape;
        }
        const Cells::List& cells = read.cells.list();
        if (read.name.empty() || cells.size() != table.ranks.size() ||
            std::count(cells.begin(), cells.end(), std::nullopt) == std::ssize(cells)) {
            refuse(
                place + "values",
                fmt::format("a row needs a tag, and a value or null for each of the {} ranks, with at least one value.",
                            table.ranks.size()));
        }
        return read;
    }

    Upgrade upgrade(Json& source, const std::string& place) {
        Json powers = list(source, "powers", place);
        const Json free = object(source, "fields", place);
        const auto fields = members<UpgradeFields>(source, place);
        Upgrade read{fields.tag, static_cast<int>(fields.topRank), fields.description, {}, fields.name};
        for (const auto& [key, value] : free.items()) {
            read.fields.emplace_back(key, value.is_string() ? value.get<std::string>() : compactJson(value));
        }
        for (Json& power : powers) {
            read.powers.push_back(members<Power>(power, fmt::format("{}powers.{}.", place, read.powers.size())));
        }
        if (read.tag.empty() || static_cast<float>(read.topRank) != fields.topRank) {
            refuse(place + "tag", "an upgrade needs a tag and a whole top_rank.");
        }
        return read;
    }
};

template <class Owner> Json jsonOf(const Owner& owner, Json object = Json::object()) {
    putProperties(object, owner, {});
    return object;
}

} // namespace

bool isWeaponFile(const Json& json) {
    return json.is_object() && (json.contains("ranks") || json.contains("upgrades"));
}

Result<CurveTable> readWeaponFile(Json json, const std::string& file) {
    if (const Json format = takeMember(json, "format"); !format.is_null() && format != weaponFormat) {
        return fail(
            file, "format",
            fmt::format("this is format {}, and this Sightline reads {}. If a newer one saved it, update Sightline.",
                        compactJson(format), weaponFormat));
    }
    WeaponReader reader{file};
    CurveTable table;
    for (const std::optional<float>& rank : reader.numbers(reader.list(json, "ranks", ""), "ranks")) {
        table.ranks.push_back(rank.value_or(NAN));
    }
    if (table.ranks.empty() ||
        std::any_of(table.ranks.begin(), table.ranks.end(), [](float rank) { return std::isnan(rank); }) ||
        std::set(table.ranks.begin(), table.ranks.end()).size() != table.ranks.size()) {
        reader.refuse("ranks", "this needs one or more different numbers, as in [1, 2, 3].");
    }
    std::set<std::string> rowTags;
    std::set<std::string> upgradeTags;
    const auto checkIsNew = [&](std::set<std::string>& known, const std::string& tag, const std::string& place) {
        if (!known.insert(lowerCase(tag)).second) {
            reader.refuse(place + "tag", inQuotes(tag) + " appears twice. Rename or remove one.");
        }
    };
    for (Json& source : reader.list(json, "rows", "")) {
        const std::string place = fmt::format("rows.{}.", table.rows.size());
        checkIsNew(rowTags, table.rows.emplace_back(reader.row(source, table, place)).name, place);
    }
    for (Json& source : reader.list(json, "upgrades", "")) {
        const std::string place = fmt::format("upgrades.{}.", table.upgrades.size());
        checkIsNew(upgradeTags, table.upgrades.emplace_back(reader.upgrade(source, place)).tag, place);
    }
    if (Json link = reader.object(json, "link", ""); !link.empty()) {
        table.link = reader.link(link);
    }
    if (const Json conflicts = reader.list(json, "merge_conflicts", ""); !conflicts.empty()) {
        table.conflicts = compactJson(conflicts);
    }
    reader.finish(json, {"ranks", "rows", "upgrades", "link"}, "");
    return reader.outcome.map([&] {
        table.sortRanks();
        return std::move(table);
    });
}

std::string formatWeaponFile(const CurveTable& table, const Path& folder) {
    Json root{{"format", weaponFormat}, {"ranks", Json::array()}, {"rows", Json::array()}, {"upgrades", Json::array()}};
    for (const float rank : table.ranks) {
        root["ranks"].push_back(jsonNumber(rank));
    }
    for (const CurveRow& row : table.rows) {
        Json values = Json::array();
        for (const std::optional<float>& cell : row.cells.list()) {
            values.push_back(cell ? jsonNumber(*cell) : Json());
        }
        Json& object = root["rows"].emplace_back(jsonOf(row.style, {{"tag", row.name}, {"values", std::move(values)}}));
        for (const auto& [rank, shape] : row.style.shapes) {
            object["keys"].push_back(jsonOf(RankedShape{rank, shape}));
        }
    }
    for (const Upgrade& upgrade : table.upgrades) {
        Json& object = root["upgrades"].emplace_back(
            jsonOf(UpgradeFields{upgrade.tag, static_cast<float>(upgrade.topRank), upgrade.description, upgrade.name}));
        for (const auto& [key, value] : upgrade.fields) {
            object["fields"][key] = value;
        }
        for (const Power& power : upgrade.powers) {
            object["powers"].push_back(jsonOf(power));
        }
    }
    if (table.link) {
        root["link"] = jsonOf(table.link->choices, {{"file", pathForFile(table.link->file, folder)}});
        root["link"]["seen"] = table.link->seen;
    }
    if (!table.conflicts.empty()) {
        root["merge_conflicts"] = Json::parse(table.conflicts);
    }
    return formatJson(root);
}

} // namespace sightline
