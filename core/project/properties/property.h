#pragma once

#include "base/result.h"
#include "math/vec.h"
#include "properties/setting.h"

#include <cstddef>
#include <optional>
#include <string_view>

namespace sightline {

enum class PropertyType : std::uint8_t { Number, Flag, Choice, Vector, Text, File, Tint, Points, Curve, Names, Ranks };

/// The value of any property. The property's type says which member is used.
struct PropertyValue {
    float number = 0.0f; ///< It also holds a flag (0 or 1) and a choice's index.
    Vec3 vector = Vec3::Zero();
    std::string text{};     ///< It also holds a file's path, and a colour as #rrggbb.
    bool automatic = false; ///< The designer left it on auto, so the program computes it.

    std::vector<Vec2> points{}; ///< Points as x and z.
    std::vector<Vec3> curve{};  ///< Points in the world.
    std::vector<std::string> names{};
    std::vector<std::pair<std::string, int>> ranks{}; ///< Each upgrade's tag and rank.

    bool operator==(const PropertyValue&) const = default;
};

/// What a property means in space, which decides how an export converts it to an engine's axes.
enum class Geometry : std::uint8_t { None, Position, Size, Yaw };

/// Describes one authored value. The inspector, the file format, `--set` and the reference page all come from it.
struct Property {
    std::string key; ///< Its path in the project file, or within its object.
    std::string help{};
    PropertyType type = PropertyType::Number;
    NumberRange range{};
    std::vector<std::string> choices{};
    bool canBeAutomatic = false;
    Geometry geometry = Geometry::None;
    bool editorOnly = false; ///< The outliner edits it, and it has no effect on the game.
    PropertyValue defaultValue{};

    std::size_t offset = 0; ///< The field's offset in bytes from the start of the struct that the schema describes.
    PropertyValue (*readField)(const void* field) = nullptr;
    void (*writeField)(void* field, const PropertyValue& value) = nullptr;

    /// Returns the key's last word as a label for the user interface.
    [[nodiscard]] std::string label() const;

    /// Checks that the value is in range. The caller adds the error's file and place.
    [[nodiscard]] Result<void> check(const PropertyValue& value) const;

    /// Parses and checks text as typed after `--set KEY=`. The caller adds the error's file and place.
    [[nodiscard]] Result<PropertyValue> parse(std::string_view text) const;

    /// Formats a value so that `parse` reads it back.
    [[nodiscard]] std::string format(const PropertyValue& value) const;

    /// Describes the allowed values, as in "a number from 0 to 50 m".
    [[nodiscard]] std::string allowed() const;
};

/// Turns a word of a key into a label: "blend_time" becomes "Blend time".
[[nodiscard]] std::string labelOf(std::string_view word);

/// Parses three numbers that are separated by commas.
[[nodiscard]] std::optional<Vec3> parseVector(std::string_view text);

} // namespace sightline
