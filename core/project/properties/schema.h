#pragma once

#include "project/properties/fields.h"
#include "project/properties/measures.h"

namespace sightline {

/// The properties of one struct, in the order that files and the inspector list them.
class PropertyList {
public:
    [[nodiscard]] const std::vector<Property>& properties() const { return properties_; }
    [[nodiscard]] std::vector<std::string> keys() const;

    /// Returns null if there is no such property.
    [[nodiscard]] const Property* find(std::string_view key) const;

    void setDefault(std::string_view key, const PropertyValue& value) {
        std::ranges::find(properties_, key, &Property::key)->defaultValue = value;
    }

protected:
    void append(Property property) { properties_.push_back(std::move(property)); }
    void gatherKeys(std::string_view prefix);

private:
    std::vector<Property> properties_;
};

[[nodiscard]] Property propertyFromSetting(const Setting& setting);

/// Declares the properties of `Owner`. Each default is the one in the struct's own definition.
template <class Owner> class Schema : public PropertyList {
public:
    template <class T> using Member = T Owner::*;

    /// Declares a number, a vector or a list of points.
    template <class T>
    Schema& add(const std::string& key, Member<T> member, NumberRange range, const std::string& help) {
        return declare(member, {.key = key, .help = help, .range = range});
    }

    /// Declares a point in the world, or a list of them.
    template <class T> Schema& position(const std::string& key, Member<T> member, const std::string& help) {
        return declare(member, {.key = key, .help = help, .range = worldRange, .geometry = Geometry::Position});
    }

    /// Declares a width, height and depth.
    Schema& size(const std::string& key, Member<Vec3> member, float min, const std::string& help) {
        return declare(member, {.key = key, .help = help, .range = metres(min, 100'000), .geometry = Geometry::Size});
    }

    /// Declares a direction in the world.
    template <class T> Schema& yaw(const std::string& key, Member<T> member, const std::string& help) {
        return declare(member, {.key = key, .help = help, .range = anyYaw, .geometry = Geometry::Yaw});
    }

    Schema& editorFlag(const std::string& key, Member<bool> member, const std::string& help) {
        return declare(member, {.key = key, .help = help, .editorOnly = true});
    }

    /// Declares a flag, a text, a file or a colour.
    template <class T> Schema& add(const std::string& key, Member<T> member, const std::string& help) {
        return declare(member, {.key = key, .help = help});
    }

    /// Declares an enum. The choices are in the order of its values.
    template <class T>
    Schema& choice(const std::string& key, Member<T> member, const std::vector<std::string>& choices,
                   const std::string& help) {
        return declare(member, {.key = key, .help = help, .choices = choices});
    }

    /// Declares the properties of a member struct. `prefix` is empty or ends in a dot.
    template <class T> Schema& include(std::string_view prefix, Member<T> member, const Schema<T>& part) {
        for (Property property : part.properties()) {
            property.key.insert(0, prefix);
            property.offset += offsetOf(defaults_.*member);
            property.defaultValue = get(defaults_, property);
            append(std::move(property));
        }
        return *this;
    }

    /// Declares one element of a member that is a list.
    template <class List, class Index>
    Schema& element(const std::string& key, Member<List> member, Index index, const std::string& help) {
        return declareField((defaults_.*member)[index], {.key = key, .help = help});
    }

    /// Moves the properties whose keys start with `prefix` up to the first of them, so that they are listed together.
    Schema& gather(std::string_view prefix) {
        gatherKeys(prefix);
        return *this;
    }

    /// Declares the settings that a struct of the runtime declares for itself.
    Schema& includeRuntimeSettings() {
        const SettingTable table = SettingTable::of<Owner>();
        for (const Setting& setting : table.all()) {
            Property property = propertyFromSetting(setting);
            property.defaultValue = get(defaults_, property);
            append(std::move(property));
        }
        return *this;
    }

    [[nodiscard]] static PropertyValue get(const Owner& owner, const Property& property) {
        return property.readField(reinterpret_cast<const std::byte*>(&owner) + property.offset);
    }

    static void set(Owner& owner, const Property& property, const PropertyValue& value) {
        property.writeField(reinterpret_cast<std::byte*>(&owner) + property.offset, value);
    }

private:
    template <class T> [[nodiscard]] std::size_t offsetOf(const T& field) const {
        return static_cast<std::size_t>(reinterpret_cast<const std::byte*>(&field) -
                                        reinterpret_cast<const std::byte*>(&defaults_));
    }

    template <class T> Schema& declare(Member<T> member, Property property) {
        return declareField(defaults_.*member, std::move(property));
    }

    /// `inDefaults` is a part of `defaults_`.
    template <class T> Schema& declareField(const T& inDefaults, Property property) {
        property.type = Field<T>::type;
        property.canBeAutomatic = requires(T field) { field.has_value(); };
        property.offset = offsetOf(inDefaults);
        property.readField = [](const void* field) { return Field<T>::read(*static_cast<const T*>(field)); };
        property.writeField = [](void* field, const PropertyValue& value) {
            *static_cast<T*>(field) = Field<T>::from(value);
        };
        property.defaultValue = get(defaults_, property);
        append(std::move(property));
        return *this;
    }

    Owner defaults_{};
};

/// Returns the one schema of a struct, which provides either a static `schema()` or a specialisation of this function.
template <class Owner> [[nodiscard]] const Schema<Owner>& schemaOf() {
    static const Schema<Owner> schema = Owner::schema();
    return schema;
}

} // namespace sightline
