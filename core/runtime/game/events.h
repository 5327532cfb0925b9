#pragma once

#include "math/fixed_list.h"
#include "trace/shot.h"

#include <string_view>

namespace sightline {

/// `Hit` and the later kinds affect the outcome of the game, so pinned takes compare them.
enum class EventKind : std::uint8_t {
    Jump,
    Land,
    Fire,
    Dash,
    Glide,
    WindUp,
    Hit,
    Respawn,
    Pickup,
    Drop,
    Throw,
    Mount,
    Dismount,
    Explode,
    Hurt
};

[[nodiscard]] constexpr std::string_view nameOf(EventKind kind) {
    constexpr std::array<std::string_view, 15> names{"jump",   "land",  "fire",     "dash",    "glide",
                                                     "windup", "hit",   "respawn",  "pickup",  "drop",
                                                     "throw",  "mount", "dismount", "explode", "hurt"};
    return names[static_cast<std::size_t>(kind)];
}

struct GameEvent {
    EventKind kind = EventKind::Jump;
    std::optional<std::uint32_t> actor{};
};

struct GameEvents {
    FixedList<GameEvent, 32> list{};
    std::optional<Shot> shot{};
    bool respawned = false;
    /// These are signals for the camera, and not events of the game.
    bool landedHard = false;
    bool dashHit = false;
    bool pressedLock = false;
    bool pressedSwitch = false;
};

} // namespace sightline
