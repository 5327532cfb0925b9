#include "inspector/binding.h"

namespace sightline {

Binding settingBinding(const Property& property) {
    return {&property,
            [&property](const Project& project) { return std::vector{Schema<Project>::get(project, property)}; },
            [&property](Project& project, const Binding::Update& update) {
                PropertyValue value = Schema<Project>::get(project, property);
                update(value);
                Schema<Project>::set(project, property, value);
            }};
}

} // namespace sightline
