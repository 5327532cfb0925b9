#include "project/properties/schema.h"

namespace sightline {
namespace {

template <SettingType Type> void useSettingAccessors(Property& property, PropertyType type) {
    property.type = type;
    property.readField = [](const void* field) { return PropertyValue{readSetting(field, 0, Type)}; };
    property.writeField = [](void* field, const PropertyValue& value) { writeSetting(field, 0, Type, value.number); };
}

} // namespace

Property propertyFromSetting(const Setting& setting) {
    Property property{.key = setting.key,
                      .help = std::string(setting.help),
                      .range = setting.range,
                      .choices = {setting.choices.begin(), setting.choices.end()},
                      .offset = setting.offset};
    switch (setting.type) {
    case SettingType::Number:
        useSettingAccessors<SettingType::Number>(property, PropertyType::Number);
        break;
    case SettingType::Flag:
        useSettingAccessors<SettingType::Flag>(property, PropertyType::Flag);
        break;
    case SettingType::Choice:
        useSettingAccessors<SettingType::Choice>(property, PropertyType::Choice);
        break;
    }
    return property;
}

std::vector<std::string> PropertyList::keys() const {
    std::vector<std::string> keys(properties_.size());
    std::transform(properties_.begin(), properties_.end(), keys.begin(), [](const Property& each) { return each.key; });
    return keys;
}

const Property* PropertyList::find(std::string_view key) const {
    const auto found =
        std::find_if(properties_.begin(), properties_.end(), [&](const Property& each) { return each.key == key; });
    return found == properties_.end() ? nullptr : &*found;
}

void PropertyList::gatherKeys(std::string_view prefix) {
    const auto belongs = [&](const Property& each) { return each.key.starts_with(prefix); };
    std::stable_partition(std::ranges::find_if(properties_, belongs), properties_.end(), belongs);
}

} // namespace sightline
