#pragma once

#include "math/vec.h"

#include <cstdint>
#include <optional>
#include <string_view>

namespace sightline {

/// Hashes a name, ignoring case and the spaces around it. Only the empty name gives 0.
[[nodiscard]] constexpr std::uint64_t hashName(std::string_view name) {
    name.remove_prefix(std::min(name.find_first_not_of(' '), name.size()));
    std::uint64_t hash = 0;
    for (const char letter : name.substr(0, name.find_last_not_of(' ') + 1)) {
        const auto lower = static_cast<unsigned char>(letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter);
        hash = ((hash ^ lower) * 0x100000001B3U) | (std::uint64_t{1} << 63U);
    }
    return hash;
}

/// A signal's name, such as `DoorOpens`, `explode` or `hit:Lever`. It is held as hashes, so that a tick copies no text.
struct SignalName {
    std::uint64_t kind = 0;
    std::uint64_t actor = 0; ///< The part after the first colon, or 0.

    [[nodiscard]] static constexpr SignalName of(std::string_view name) {
        const std::size_t colon = std::min(name.find(':'), name.size());
        return {hashName(name.substr(0, colon)), hashName(name.substr(std::min(colon + 1, name.size())))};
    }

    /// `hit` hears `hit:Lever`, but not the other way round.
    [[nodiscard]] constexpr bool hears(const SignalName& fired) const {
        return kind == fired.kind && (actor == 0 || actor == fired.actor);
    }

    bool operator==(const SignalName&) const = default;
};

/// Something that has happened, for volumes and shakes to react to.
struct Signal {
    SignalName name;
    std::optional<Vec3> position{}; ///< Without one, it happened at the player.
};

/// The lock-on buttons reach the camera as these signals.
inline constexpr std::string_view lockSignal = "lock";
inline constexpr std::string_view switchSignal = "switch";

} // namespace sightline
