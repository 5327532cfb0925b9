#include "data/setting_keys.h"

#include <cstring>

namespace sightline {
namespace {

// The declarations are in core/project, which a game does not link.
// NOLINTNEXTLINE(modernize-avoid-c-arrays): the file gives its length.
constexpr SettingKey knownSettings[] = {
#include "data/setting_keys.inc"
};

template <class Test> const SettingKey* settingThat(const Test& test) {
    const auto* found = std::find_if(std::begin(knownSettings), std::end(knownSettings), test);
    return found == std::end(knownSettings) ? nullptr : found;
}

template <class T> float loadAs(const std::byte* field) {
    T value{};
    std::memcpy(&value, field, sizeof(T));
    return static_cast<float>(value);
}

template <class T> void storeAs(std::byte* field, T value) { std::memcpy(field, &value, sizeof(T)); }

} // namespace

float SettingKey::get(const GameSettings& settings) const {
    const std::byte* field = reinterpret_cast<const std::byte*>(&settings) + offset;
    return kind == SettingKind::Number ? loadAs<float>(field)
           : kind == SettingKind::Flag ? loadAs<bool>(field)
                                       : loadAs<std::uint32_t>(field);
}

void SettingKey::set(GameSettings& settings, float value) const {
    std::byte* field = reinterpret_cast<std::byte*>(&settings) + offset;
    kind == SettingKind::Number ? storeAs(field, value)
    : kind == SettingKind::Flag ? storeAs(field, value != 0.0f)
                                : storeAs(field, static_cast<std::uint32_t>(value));
}

std::span<const SettingKey> settingKeys() { return knownSettings; }

const SettingKey* findSetting(std::string_view key) {
    return settingThat([&](const SettingKey& each) { return each.key == key; });
}

const SettingKey* settingAt(std::size_t offset) {
    return settingThat([&](const SettingKey& each) { return each.offset == offset; });
}

} // namespace sightline
