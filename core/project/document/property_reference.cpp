#include "project/document/property_reference.h"

#include "base/text/encoding.h"
#include "project/document/project_properties.h"
#include "project/properties/game_properties.h"

#include <fmt/core.h>

namespace sightline {
namespace {

std::string referenceHeading(std::string_view title, std::string_view note = "") {
    return fmt::format("\n## {}\n\n{}| Key | Default | Takes | Meaning |\n|---|---|---|---|\n", title, note);
}

std::string referenceRow(const Property& property, const std::string& key, const std::string& defaultValue) {
    return fmt::format("| `{}` | {} | {} | {} |\n", key, defaultValue, property.allowed(), property.help);
}

std::string settingsReference() {
    const Schema<Project>& schema = schemaOf<Project>();
    std::string text;
    std::string section;
    for (const Property& property : schema.properties()) {
        if (property.key.starts_with(runPrefix)) {
            continue;
        }
        const bool onCircle = property.key.starts_with(walkPrefix);
        const std::string title = onCircle ? "Camera circles" : labelOf(property.key.substr(0, property.key.find('.')));
        if (std::exchange(section, title) != title) {
            text += referenceHeading(
                title, onCircle
                           ? "`*` is `walk` or `run`. Two defaults are the walk circle's, then the run circle's.\n\n"
                           : "");
        }
        std::string defaultValue = property.format(property.defaultValue);
        if (const Property* run = runCircleProperty(schema, property);
            run != nullptr && run->defaultValue != property.defaultValue) {
            defaultValue += " / " + run->format(run->defaultValue);
        }
        if (const PropertyValue first = Schema<Project>::get(Project(), property); first != property.defaultValue) {
            defaultValue += " (format 1: " + property.format(first) + ")";
        }
        text += referenceRow(property, replaced(property.key, walkPrefix, "camera.*."), defaultValue);
    }
    return text;
}

} // namespace

std::string runtimeKeyTable() {
    constexpr std::array types{"Number", "Flag", "Choice"};
    std::string text = "// Each runtime setting's key, byte offset, type, minimum and maximum.\n";
    const SettingTable table = SettingTable::of<GameSettings>();
    for (const Setting& setting : table.all()) {
        text += fmt::format("{{\"{}\", {}, SettingKind::{}, {:#}f, {:#}f}},\n", setting.key, setting.offset,
                            types[static_cast<std::size_t>(setting.type)], setting.range.min, setting.range.max);
    }
    return text;
}

std::string propertyReference() {
    std::string text = "# Properties\n\n`sightline properties` writes this page from the declarations. A key is the "
                       "property's path in the\n[project file](formats.md) and its name for `--set`. Smoothing and "
                       "blend times are the time to close 99% of a gap.\n" +
                       settingsReference();
    const Project project;
    forEachList(project, [&]<class Object>(const char* list, const std::vector<Object>&) {
        text += referenceHeading(labelOf(list), fmt::format("The keys of each object in `{}`.\n\n", list));
        for (const Property& property : schemaOf<Object>().properties()) {
            text += referenceRow(property, property.key, property.format(property.defaultValue));
        }
        if constexpr (HasOverrides<Object>) {
            text += "| `overrides` | | an object | Any camera and cutout keys, with their values here. |\n";
        }
    });
    return text;
}

} // namespace sightline
