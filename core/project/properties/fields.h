#pragma once

#include "base/file.h"
#include "level/mesh/mesh.h"
#include "project/properties/property.h"

#include <type_traits>

/// Converts each type of field to and from a `PropertyValue`.
namespace sightline {

template <class T> struct Field {
    static_assert(std::is_enum_v<T> || std::is_same_v<T, float> || std::is_same_v<T, bool>);
    static constexpr PropertyType notEnum = std::is_same_v<T, bool> ? PropertyType::Flag : PropertyType::Number;
    static constexpr PropertyType type = std::is_enum_v<T> ? PropertyType::Choice : notEnum;

    static PropertyValue read(T field) { return {.number = static_cast<float>(field)}; }
    static T from(const PropertyValue& value) {
        if constexpr (std::is_same_v<T, float>) {
            return value.number;
        } else {
            return static_cast<T>(static_cast<int>(value.number));
        }
    }
};

template <> struct Field<Vec3> {
    static constexpr PropertyType type = PropertyType::Vector;
    static PropertyValue read(const Vec3& field) { return {.vector = field}; }
    static Vec3 from(const PropertyValue& value) { return value.vector; }
};

template <> struct Field<std::vector<Vec2>> {
    static constexpr PropertyType type = PropertyType::Points;
    static PropertyValue read(const std::vector<Vec2>& field) { return {.points = field}; }
    static std::vector<Vec2> from(const PropertyValue& value) { return value.points; }
};

template <> struct Field<std::vector<Vec3>> {
    static constexpr PropertyType type = PropertyType::Curve;
    static PropertyValue read(const std::vector<Vec3>& field) { return {.curve = field}; }
    static std::vector<Vec3> from(const PropertyValue& value) { return value.curve; }
};

template <> struct Field<std::vector<std::string>> {
    static constexpr PropertyType type = PropertyType::Names;
    static PropertyValue read(const std::vector<std::string>& field) { return {.names = field}; }
    static std::vector<std::string> from(const PropertyValue& value) { return value.names; }
};

template <> struct Field<std::vector<std::pair<std::string, int>>> {
    using Ranks = std::vector<std::pair<std::string, int>>;
    static constexpr PropertyType type = PropertyType::Ranks;
    static PropertyValue read(const Ranks& field) { return {.ranks = field}; }
    static Ranks from(const PropertyValue& value) { return value.ranks; }
};

template <> struct Field<std::string> {
    static constexpr PropertyType type = PropertyType::Text;
    static PropertyValue read(const std::string& field) { return {.text = field}; }
    static std::string from(const PropertyValue& value) { return value.text; }
};

template <> struct Field<Path> {
    static constexpr PropertyType type = PropertyType::File;
    static PropertyValue read(const Path& field) { return {.text = toUtf8(field)}; }
    static Path from(const PropertyValue& value) { return pathFromUtf8(value.text); }
};

template <> struct Field<Colour> {
    static constexpr PropertyType type = PropertyType::Tint;
    static PropertyValue read(const Colour& field);
    static Colour from(const PropertyValue& value);
};

template <class T> struct Field<std::optional<T>> {
    static constexpr PropertyType type = Field<T>::type;
    static PropertyValue read(const std::optional<T>& field) {
        return field ? Field<T>::read(*field) : PropertyValue{.automatic = true};
    }
    static std::optional<T> from(const PropertyValue& value) {
        return value.automatic ? std::nullopt : std::optional(Field<T>::from(value));
    }
};

} // namespace sightline
