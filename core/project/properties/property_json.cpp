#include "project/properties/property_json.h"

#include "base/text/encoding.h"
#include "base/text/nearest_name.h"

#include <fmt/core.h>

namespace sightline {
namespace {

Result<void> warnOfUnknownKeys(const Json& rest, const std::string& group, std::span<const std::string> known,
                               const JsonSource& source, const std::string& prefix) {
    for (const auto& [name, value] : rest.items()) {
        const std::string key = group + name;
        const bool isGroup = name.find('.') == std::string::npos &&
                             std::any_of(known.begin(), known.end(),
                                         [&](const std::string& each) { return each.starts_with(key + "."); });
        if (isGroup && !value.is_object()) {
            return fail(source.file, prefix + key, "this must be an object, in braces.");
        }
        if (isGroup) {
            if (auto checked = warnOfUnknownKeys(value, key + ".", known, source, prefix); !checked) {
                return checked;
            }
        } else if (std::find(known.begin(), known.end(), key) != known.end()) {
            source.warnings->push_back(
                {source.file, prefix + key,
                 "this is kept but not used. Write each word of the key as an object inside the last."});
        } else {
            source.warnings->push_back({source.file, prefix + key,
                                        "this key is unknown. It is kept but not used." + suggestNearest(key, known)});
        }
    }
    return {};
}

Json vectorToJson(const Vec3& vector) {
    return Json::array({jsonNumber(vector.x()), jsonNumber(vector.y()), jsonNumber(vector.z())});
}

} // namespace

Path pathFromFile(std::string_view text, const Path& folder) {
    return text.empty() ? Path() : (folder / pathFromUtf8(replaced(text, "\\", "/"))).lexically_normal();
}

std::string pathForFile(const Path& path, const Path& folder) {
    Path relative = path.lexically_relative(folder);
    if (!relative.empty() && *relative.begin() == "..") {
        // The file may have been chosen through a symbolic link to the project's own folder, or to one above it.
        const Path real = (realPath(path.parent_path()) / path.filename()).lexically_relative(folder);
        if (!real.empty() && std::ranges::count(real, "..") < std::ranges::count(relative, "..")) {
            relative = real;
        }
    }
    return toUtf8(relative.empty() ? path : relative);
}

Result<PropertyValue> valueFromJson(const Property& property, const Json& json, const Path& folder) {
    const bool isText = property.type == PropertyType::Text || property.type == PropertyType::File;
    if (isText && !json.is_string()) {
        return fail("", "", fmt::format("it takes {}, in quotes.", property.allowed()));
    }
    auto value = property.parse(json.is_string() ? json.get<std::string>() : compactJson(json));
    if (value && property.type == PropertyType::File) {
        value->text = toUtf8(pathFromFile(value->text, folder));
    }
    return value;
}

Json valueToJson(const Property& property, const PropertyValue& value, const Path& folder) {
    if (value.automatic) {
        return nullptr;
    }
    switch (property.type) {
    case PropertyType::Number:
        return jsonNumber(value.number);
    case PropertyType::Flag:
        return value.number != 0.0f;
    case PropertyType::Vector:
        return vectorToJson(value.vector);
    case PropertyType::Curve: {
        Json points;
        for (const Vec3& point : value.curve) {
            points.push_back(vectorToJson(point));
        }
        return points;
    }
    case PropertyType::Ranks: {
        Json ranks;
        for (const auto& [tag, rank] : value.ranks) {
            ranks[tag] = rank;
        }
        return ranks;
    }
    case PropertyType::Names:
        return value.names.empty() ? Json() : Json(value.names);
    case PropertyType::File:
        return value.text.empty() ? Json() : Json(pathForFile(pathFromUtf8(value.text), folder));
    case PropertyType::Points: {
        Json points;
        for (const Vec2& point : value.points) {
            points.push_back(Json::array({jsonNumber(point.x()), jsonNumber(point.y())}));
        }
        return points;
    }
    case PropertyType::Text:
        return value.text.empty() ? Json() : Json(value.text);
    case PropertyType::Choice:
    case PropertyType::Tint:
        break;
    }
    return property.format(value);
}

Json takeMember(Json& object, std::string_view key) {
    const std::size_t dot = key.find('.');
    const auto member = object.find(std::string(key.substr(0, dot)));
    if (member == object.end()) {
        return nullptr;
    }
    const bool isGroup = dot != std::string_view::npos;
    Json value = isGroup ? takeMember(*member, key.substr(dot + 1)) : Json(*member);
    if (!isGroup || member->is_null() || (member->is_object() && member->empty())) {
        object.erase(member);
    }
    return value;
}

void putMember(Json& object, std::string_view key, Json value) {
    const std::size_t dot = key.find('.');
    Json& member = object[std::string(key.substr(0, dot))];
    if (dot == std::string_view::npos) {
        member = std::move(value);
    } else {
        putMember(member, key.substr(dot + 1), std::move(value));
    }
}

Result<std::string> keepUnknownKeys(const Json& rest, const PropertyList& known, const JsonSource& source,
                                    const std::string& prefix) {
    if (rest.empty()) {
        return "";
    }
    return warnOfUnknownKeys(rest, "", known.keys(), source, prefix).map([&] { return compactJson(rest); });
}

void restoreUnknownKeys(Json& object, const std::string& unknownKeys) {
    if (!unknownKeys.empty()) {
        object.update(Json::parse(unknownKeys), true);
    }
}

} // namespace sightline
