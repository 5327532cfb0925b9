#pragma once

#include "document/project_properties.h"

#include <functional>

namespace sightline {

/// Where in the project a property's editor reads and writes.
struct Binding {
    using Update = std::function<void(PropertyValue&)>;

    const Property* property = nullptr;

    /// One value for each thing that is edited at once.
    std::function<std::vector<PropertyValue>(const Project&)> read;
    std::function<void(Project&, const Update&)> update;
};

/// One of the project's own properties.
[[nodiscard]] Binding settingBinding(const Property& property);

} // namespace sightline
