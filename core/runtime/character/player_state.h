#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace sightline {

enum class PlayerState : std::uint8_t { Ground, Air, Dash, Glide, Ride };

inline constexpr std::array<std::string_view, 5> playerStateNames{"ground", "air", "dash", "glide", "ride"};
[[nodiscard]] constexpr std::string_view nameOf(PlayerState state) {
    return playerStateNames[static_cast<std::size_t>(state)];
}

} // namespace sightline
