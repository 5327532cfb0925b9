#pragma once

#include "game/game.h"

namespace sightline {

/// What the game tells the camera, besides where the player is.

inline constexpr std::string_view hardLandingSignal = "hard-land";
inline constexpr std::string_view dashHitSignal = "dash-hit";

using GameSignals = FixedList<Signal, decltype(GameEvents::list)::capacity + 4>;

/// Calls `visit(name, actor)` for each signal that a tick's events give.
template <class Visit> void forEachSignal(const GameEvents& events, const Visit& visit) {
    for (const auto& [kind, actor] : events.list) {
        visit(nameOf(kind), actor);
    }
    for (const auto& [happened, name] : {std::pair(events.landedHard, hardLandingSignal),
                                         {events.dashHit, dashHitSignal},
                                         {events.pressedLock, lockSignal},
                                         {events.pressedSwitch, switchSignal}}) {
        if (happened) {
            visit(name, std::nullopt);
        }
    }
}

/// Gives a signal for each of a tick's events, as in `hit:Lever`. It happens where its actor is.
void collectSignals(const GameEvents& events, const GameState& game, const GameSetup& setup, GameSignals& fired);

/// Adds the nearest of the actors that volumes frame, and then of the enemies near enough to lock on to, while there is
/// room. A target that is down is left out.
void collectSubjects(std::span<const ActorState> actors, const GameSetup& setup, const Vec3& player, bool withEnemies,
                     Subjects& subjects);

[[nodiscard]] Subject subjectOf(const ActorState& actor, const ActorSettings& placed, std::uint32_t index);

/// Returns the value for `GameSetup::framedActors`.
[[nodiscard]] std::vector<std::uint32_t> framedActorsOf(const VolumeSet& volumes);

} // namespace sightline
