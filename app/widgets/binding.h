#pragma once

#include "model/document.h"
#include "model/effective_value.h"
#include "project/document/project_properties.h"

namespace sightline {

/// Connects a property editor to the values in the project that it reads and writes. Automatic values are resolved.
struct Binding {
    using Update = std::function<void(PropertyValue&)>;

    const Property* property = nullptr;
    /// Returns one value for each object that is being edited.
    std::function<std::vector<PropertyValue>(const Project&)> read;
    std::function<void(Project&, const Update&)> update;
    bool isSetting = false; ///< It is one of the project's settings, which can be inherited.
};

/// Returns the shared file that edits of a setting go to, or null if they go to the project itself.
[[nodiscard]] const SharedFile* editedFileFor(const Document& document, const Project& project,
                                              const Property& property);

/// Binds to one of the project's settings, in the file that edits go to.
[[nodiscard]] Binding settingBinding(const Document& document, const Property& property);

/// Binds to a property of every selected object of one type.
template <class Object> [[nodiscard]] Binding objectBinding(const Document& document, const Property& property) {
    return {&property,
            [&](const Project& project) {
                std::vector<PropertyValue> values;
                forSelected<Object>(project, document.selection(), [&](const Object& object) {
                    values.push_back(effectiveValue(document.stage(), object, property));
                });
                return values;
            },
            [&](Project& project, const Binding::Update& update) {
                forSelected<Object>(project, document.selection(), [&](Object& object) {
                    PropertyValue value = effectiveValue(document.stage(), object, property);
                    update(value);
                    Schema<Object>::set(object, property, value);
                });
            }};
}

} // namespace sightline
