#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace sightline {

/// What a character's clip shows.
enum class Motion : std::uint8_t { Idle, Walk, Run, Jump, Fall, Dash, Glide };

inline constexpr std::array allMotions{Motion::Idle, Motion::Walk, Motion::Run,  Motion::Jump,
                                       Motion::Fall, Motion::Dash, Motion::Glide};

/// One value for each motion.
template <class T> struct ByMotion {
    std::array<T, allMotions.size()> values{};

    [[nodiscard]] constexpr T& operator[](Motion motion) { return values[static_cast<std::size_t>(motion)]; }
    [[nodiscard]] constexpr const T& operator[](Motion motion) const {
        return values[static_cast<std::size_t>(motion)];
    }

    bool operator==(const ByMotion&) const = default;
};

inline constexpr ByMotion<std::string_view> motionNames{{"idle", "walk", "run", "jump", "fall", "dash", "glide"}};

} // namespace sightline
