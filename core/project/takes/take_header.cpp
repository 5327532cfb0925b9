#include "project/takes/take_header.h"

#include "base/text/encoding.h"
#include "base/text/nearest_name.h"
#include "base/text/numbers.h"
#include "project/properties/measures.h"
#include "project/properties/schema.h"
#include "upgrades/upgrade_set.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace sightline {
namespace {

const Schema<TakeStart>& takeStartSchema() {
    static const auto schema = Schema<TakeStart>()
                                   .add("position", &TakeStart::position, worldRange, "")
                                   .add("yaw", &TakeStart::yaw, anyYaw, "")
                                   .add("facing", &TakeStart::facing, anyYaw, "")
                                   .add("velocity", &TakeStart::velocity, speeds(-10'000, 10'000), "");
    return schema;
}

std::string_view withoutPadding(std::string_view line) {
    constexpr std::string_view padding = " \t,;\"";
    // `trimmed` removes the other kinds of space, which may come between the separators.
    for (std::size_t before = 0; std::exchange(before, line.size()) != line.size();) {
        line = trimmed(line);
        line.remove_prefix(std::min(line.find_first_not_of(padding), line.size()));
        line = line.substr(0, line.find_last_not_of(padding) + 1);
    }
    return line;
}

/// A spreadsheet may have split a vector into cells, and joined them again with its own separator.
std::string withCommas(std::string_view value) {
    std::vector<std::string_view> parts;
    for (std::size_t from = 0; (from = value.find_first_not_of(" \t,;\"", from)) != std::string_view::npos;
         from += parts.back().size()) {
        parts.push_back(value.substr(from, value.find_first_of(" \t,;\"", from) - from));
    }
    return fmt::format("{}", fmt::join(parts, ","));
}

std::optional<TakeLoadout> parseLoadout(std::string_view text) {
    TakeLoadout loadout;
    while (!text.empty() && text != "none") {
        const std::size_t equals = text.find('=');
        const std::size_t end = std::min(text.find(',', equals), text.size());
        const auto rank = equals == std::string_view::npos
                              ? std::nullopt
                              : parsePlainNumber(text.substr(equals + 1, end - equals - 1));
        if (!rank || *rank < 0.0 || *rank > highestRank || *rank != std::floor(*rank)) {
            return std::nullopt;
        }
        loadout.emplace_back(replaced(text.substr(0, equals), ",", " "), static_cast<int>(*rank));
        text.remove_prefix(std::min(end + 1, text.size()));
    }
    return loadout;
}

/// Sets one part of the start. Returns false if the key names none.
Result<bool> setStart(Take& take, const std::string& key, std::string_view value) {
    if (key == "loadout") {
        auto loadout = parseLoadout(withCommas(value));
        if (!loadout) {
            return fail("", "", "write a loadout as Upgrade.Gun=2 Upgrade.Sword=1, or as none.");
        }
        take.loadout = std::move(loadout);
        return true;
    }
    const Property* property = takeStartSchema().find(key == "place" ? "position" : key == "heading" ? "yaw" : key);
    if (property == nullptr) {
        return false;
    }
    return property->parse(withCommas(value)).map([&](const PropertyValue& parsed) {
        Schema<TakeStart>::set(take.start, *property, parsed);
        return true;
    });
}

/// A key may be followed by a colon, an equals sign or just a space. Only with a colon is a bad value an error, because
/// the other lines may be remarks.
Result<void> readHeaderLine(std::string_view line, const Problem& where, Take& take, Warnings& warnings) {
    const std::string_view word = line.substr(0, line.find_first_of(" \t:="));
    const std::string_view rest = trimmed(line.substr(word.size()));
    const bool hasSign = rest.starts_with(':') || rest.starts_with('=');
    const std::string key = lowerCase(word);
    const auto isSet = hasSign || !rest.empty() ? setStart(take, key, rest.substr(hasSign ? 1 : 0)) : false;
    if (!isSet && rest.starts_with(':')) {
        return fail(where.file, where.place, isSet.error().cause);
    }
    if (isSet.value_or(false)) {
        return {};
    }
    take.notes.emplace_back(line);
    if (hasSign && !key.empty()) {
        warnings.push_back({where.file, where.place,
                            isSet ? inQuotes(key) + " is not part of a take's start. It is kept but not used." +
                                        suggestNearest(key, takeStartSchema().keys())
                                  : "this line is not used: " + isSet.error().cause});
    }
    return {};
}

} // namespace

Result<void> readTakeHeader(std::string_view text, const std::string& file, Take& take, Warnings& warnings) {
    constexpr int maxHeaderRows = 200; // After this many rows of data, a comment is no longer part of the header.
    for (int number = 1, rows = 0; !text.empty() && rows < maxHeaderRows; ++number) {
        const std::string_view whole = text.substr(0, text.find('\n'));
        text.remove_prefix(std::min(whole.size() + 1, text.size()));
        const std::string_view line = withoutPadding(whole);
        if (!line.starts_with('#')) {
            ++rows;
            continue;
        }
        if (auto read =
                readHeaderLine(trimmed(line.substr(1)), {file, fmt::format("line {}", number), ""}, take, warnings);
            !read) {
            return read;
        }
    }
    return {};
}

std::string formatTakeHeader(const Take& take) {
    std::string text;
    for (const std::string& note : take.notes) {
        text += "# " + note + "\n";
    }
    if (take.loadout) {
        text += take.loadout->empty() ? "# loadout: none" : "# loadout:";
        for (const auto& [tag, rank] : *take.loadout) {
            text += fmt::format(" {}={}", tag, rank);
        }
        text += "\n";
    }
    for (const Property& property : takeStartSchema().properties()) {
        if (const PropertyValue value = Schema<TakeStart>::get(take.start, property); value != property.defaultValue) {
            text += fmt::format("# {}: {}\n", property.key, replaced(property.format(value), ",", " "));
        }
    }
    return text;
}

} // namespace sightline
