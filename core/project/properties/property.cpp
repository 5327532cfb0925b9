#include "project/properties/property.h"

#include "base/text/encoding.h"
#include "base/text/json.h"
#include "base/text/numbers.h"
#include "project/properties/fields.h"
#include "upgrades/upgrade_set.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace sightline {
namespace {

constexpr std::size_t maxPoints = 1000;

/// Parses "0,0;4,0;4,4", or the same points as JSON. A curve's points have three numbers each.
std::optional<PropertyValue> pointsFromText(std::string_view text, bool isCurve) {
    const std::string pairs = replaced(replaced(replaced(replaced(text, " ", ""), "],[", ";"), "[", ""), "]", "");
    PropertyValue value;
    for (std::string_view rest = pairs; !rest.empty();) {
        const std::string_view pair = rest.substr(0, rest.find(';'));
        const auto point = parseVector(std::string(pair) + (isCurve ? "" : ",0"));
        if (!point) {
            return std::nullopt;
        }
        if (isCurve) {
            value.curve.push_back(*point);
        } else {
            value.points.emplace_back(point->head<2>());
        }
        rest.remove_prefix(std::min(pair.size() + 1, rest.size()));
    }
    return value;
}

/// Parses "Boss, Guard", or a JSON list, which can also hold names with commas.
std::optional<PropertyValue> namesFromText(std::string_view text) {
    PropertyValue value;
    if (text.starts_with('[')) {
        const Json list = parseJson(text, "").value_or(Json());
        if (!list.is_array() ||
            !std::all_of(list.begin(), list.end(), [](const Json& name) { return name.is_string(); })) {
            return std::nullopt;
        }
        value.names = list.get<std::vector<std::string>>();
        return value;
    }
    while (!text.empty()) {
        const std::string_view name = text.substr(0, text.find(','));
        if (!trimmed(name).empty()) {
            value.names.emplace_back(trimmed(name));
        }
        text.remove_prefix(std::min(name.size() + 1, text.size()));
    }
    return value;
}

/// Parses "Upgrade.Gun=2, Upgrade.Sword=1", or the same as a JSON object.
std::optional<PropertyValue> ranksFromText(std::string_view text) {
    Json object = text.starts_with('{') ? parseJson(text, "").value_or(Json()) : Json::object();
    const PropertyValue listed =
        text.starts_with('{') ? PropertyValue() : namesFromText(text).value_or(PropertyValue{.names = {"?"}});
    for (const std::string& entry : listed.names) {
        const std::size_t equals = entry.rfind('=');
        object[std::string(trimmed(entry.substr(0, equals)))] =
            equals == std::string::npos ? -1.0 : parsePlainNumber(entry.substr(equals + 1)).value_or(-1.0);
    }
    PropertyValue value;
    for (const auto& [tag, given] : object.items()) {
        const double rank = given.is_number() ? given.get<double>() : -1.0;
        if (rank < 0.0 || rank > highestRank || rank != std::floor(rank)) {
            return std::nullopt;
        }
        value.ranks.emplace_back(tag, static_cast<int>(rank));
    }
    return object.is_object() ? std::optional(value) : std::nullopt;
}

std::string formatVector(const Vec3& vector) {
    return fmt::format("{},{},{}", formatNumber(vector.x()), formatNumber(vector.y()), formatNumber(vector.z()));
}

std::optional<PropertyValue> valueFromText(const Property& property, std::string_view text) {
    const std::string word = lowerCase(text);
    if (property.canBeAutomatic && word == "auto") {
        return PropertyValue{.automatic = true};
    }
    switch (property.type) {
    case PropertyType::Number: {
        const auto number = parsePlainNumber(text);
        return number ? std::optional(PropertyValue{.number = static_cast<float>(*number)}) : std::nullopt;
    }
    case PropertyType::Flag: {
        const auto on = parseFlag(text);
        return on ? std::optional(Field<bool>::read(*on)) : std::nullopt;
    }
    case PropertyType::Choice: {
        const auto spelled = [](std::string_view name) { return replaced(replaced(name, "_", "-"), " ", "-"); };
        const auto choice = std::find_if(property.choices.begin(), property.choices.end(),
                                         [&](const std::string& name) { return spelled(name) == spelled(word); });
        if (choice == property.choices.end()) {
            return std::nullopt;
        }
        return PropertyValue{.number = static_cast<float>(choice - property.choices.begin())};
    }
    case PropertyType::Vector: {
        const auto vector = parseVector(text);
        return vector ? std::optional(PropertyValue{.vector = *vector}) : std::nullopt;
    }
    case PropertyType::Tint: {
        const bool valid =
            word.size() == 7 && word[0] == '#' && word.find_first_not_of("0123456789abcdef", 1) == std::string::npos;
        return valid ? std::optional(PropertyValue{.text = word}) : std::nullopt;
    }
    case PropertyType::Points:
    case PropertyType::Curve:
        return pointsFromText(text, property.type == PropertyType::Curve);
    case PropertyType::Names:
        return namesFromText(text);
    case PropertyType::Ranks:
        return ranksFromText(text);
    case PropertyType::Text:
    case PropertyType::File:
        break;
    }
    return PropertyValue{.text = std::string(text)};
}

} // namespace

std::string labelOf(std::string_view word) {
    if (word == "fov") {
        return "Field of view";
    }
    std::string label = replaced(replaced(word, "_", " "), "-", " ");
    if (!label.empty() && label[0] >= 'a' && label[0] <= 'z') {
        label[0] = static_cast<char>(label[0] - 'a' + 'A');
    }
    return label;
}

std::optional<Vec3> parseVector(std::string_view text) {
    text = trimmed(text);
    if ((text.starts_with('[') && text.ends_with(']')) || (text.starts_with('(') && text.ends_with(')'))) {
        text = text.substr(1, text.size() - 2);
    }
    Vec3 vector;
    for (int axis = 0; axis < 3; ++axis) {
        const std::string_view part = axis < 2 ? text.substr(0, text.find(',')) : text;
        const auto number = parsePlainNumber(part);
        if (!number) {
            return std::nullopt;
        }
        vector[axis] = static_cast<float>(*number);
        text.remove_prefix(std::min(part.size() + 1, text.size()));
    }
    return vector;
}

std::string Property::label() const { return labelOf(std::string_view(key).substr(key.rfind('.') + 1)); }

Result<void> Property::check(const PropertyValue& value) const {
    const auto inRange = [&](float number) { return number >= range.min && number <= range.max; };
    if (const std::size_t count = value.points.size() + value.curve.size(); count > maxPoints) {
        return fail("", "", fmt::format("it has {} points, and the limit is {}.", count, maxPoints));
    }
    const auto pointInRange = [&](const auto& point) { return std::all_of(point.begin(), point.end(), inRange); };
    const bool outside = !std::ranges::all_of(value.points, pointInRange) ||
                         !std::ranges::all_of(value.curve, pointInRange) ||
                         (type == PropertyType::Number && !inRange(value.number)) ||
                         (type == PropertyType::Vector && !pointInRange(value.vector));
    if (outside && !value.automatic) {
        return fail("", "", fmt::format("{} is out of range. It takes {}.", format(value), allowed()));
    }
    return {};
}

Result<PropertyValue> Property::parse(std::string_view text) const {
    const auto value = valueFromText(*this, type == PropertyType::Text ? text : trimmed(text));
    if (!value) {
        return fail("", "", fmt::format("{} is not valid. It takes {}.", inQuotes(text), allowed()));
    }
    return check(*value).map([&] { return *value; });
}

std::string Property::format(const PropertyValue& value) const {
    if (value.automatic) {
        return "auto";
    }
    switch (type) {
    case PropertyType::Number:
        return formatNumber(value.number);
    case PropertyType::Flag:
        return value.number != 0.0f ? "true" : "false";
    case PropertyType::Choice:
        return choices[static_cast<std::size_t>(value.number)];
    case PropertyType::Vector:
        return formatVector(value.vector);
    case PropertyType::Curve: {
        std::vector<std::string> points(value.curve.size());
        std::ranges::transform(value.curve, points.begin(), formatVector);
        return fmt::format("{}", fmt::join(points, ";"));
    }
    case PropertyType::Ranks: {
        std::vector<std::string> entries(value.ranks.size());
        std::ranges::transform(value.ranks, entries.begin(),
                               [](const auto& entry) { return fmt::format("{}={}", entry.first, entry.second); });
        return fmt::format("{}", fmt::join(entries, ", "));
    }
    case PropertyType::Names: {
        const auto isPlain = [](const std::string& name) {
            return !name.empty() && name.find_first_of(",[") == std::string::npos && trimmed(name) == name;
        };
        return std::ranges::all_of(value.names, isPlain) ? fmt::format("{}", fmt::join(value.names, ", "))
                                                         : compactJson(value.names);
    }
    case PropertyType::Points: {
        std::vector<std::string> pairs(value.points.size());
        std::transform(value.points.begin(), value.points.end(), pairs.begin(),
                       [](const Vec2& point) { return formatNumber(point.x()) + "," + formatNumber(point.y()); });
        return fmt::format("{}", fmt::join(pairs, ";"));
    }
    case PropertyType::Text:
    case PropertyType::File:
    case PropertyType::Tint:
        break;
    }
    return value.text;
}

std::string Property::allowed() const {
    const std::string limits = fmt::format("from {} to {}{}{}", formatNumber(range.min), formatNumber(range.max),
                                           range.unit.empty() || range.unit == "°" ? "" : " ", range.unit);
    const std::string orAuto = canBeAutomatic ? ", or auto" : "";
    switch (type) {
    case PropertyType::Number:
        return "a number " + limits + orAuto;
    case PropertyType::Flag:
        return "true or false";
    case PropertyType::Choice:
        return fmt::format("{}{}{}", choices.size() > 1 ? "one of " : "", fmt::join(choices, ", "), orAuto);
    case PropertyType::Vector:
        return "x, y and z, each " + limits + orAuto;
    case PropertyType::Points:
        return "pairs of x and z, such as [[0, 0], [4, 0], [4, 4]], each " + limits;
    case PropertyType::Curve:
        return "points of x, y and z, such as [[0, 3, 0], [8, 3, 0]], each " + limits;
    case PropertyType::Names:
        return R"(a list of names, such as ["Boss", "Guard"])";
    case PropertyType::Ranks:
        return "upgrades with whole ranks, such as Upgrade.Gun=2, Upgrade.Sword=1";
    case PropertyType::File:
        return "a path";
    case PropertyType::Tint:
        return "a colour such as #c08040";
    case PropertyType::Text:
        break;
    }
    return "text";
}

} // namespace sightline
