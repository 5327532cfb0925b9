#pragma once

#include "simulation/replay/comfort.h"
#include "simulation/replay/tracks.h"

namespace sightline {

/// A project with its stage. It never changes, so threads can share it.
struct Scenario {
    Project project;
    Stage stage;
};

/// A take, simulated in one scenario.
struct Run {
    std::shared_ptr<const Scenario> given;
    std::shared_ptr<const Scenario> scenario; ///< The same as `given`, but with the take's own loadout if it has one.
    std::shared_ptr<const Take> take;
    std::shared_ptr<const PlayerTrack> player;
    std::shared_ptr<const CameraTrack> camera;
    Comfort comfort;
    Comfort comfortWithoutShake{};
    std::shared_ptr<const VisibilityTrack> visibility{}; ///< Null until it is measured.

    [[nodiscard]] int ticks() const { return take->ticks; }
    [[nodiscard]] CameraCues cuesAt(int tick) const {
        return {player->actors.at(tick), player->fired.at(tick), tick, take.get(),
                player->hostCues.empty() ? nullptr : &player->hostCues[static_cast<std::size_t>(tick)]};
    }
    /// Returns exactly the state that playing to this tick gives, by simulating from the previous checkpoint.
    [[nodiscard]] SimulationState stateAt(int tick) const;
    /// These take one of `player->shots`. The game's own shot is null unless the take is a capture.
    [[nodiscard]] Shot shotOf(const ShotRecord& record) const;
    [[nodiscard]] const Capture::GameShot* gameShotOf(const ShotRecord& record) const;
    /// Returns an event's name, as in "hit:Dummy".
    [[nodiscard]] std::string nameOf(const GameEvent& event) const;
};

/// It is polled once for each simulated second.
using Cancelled = std::function<bool()>;

/// Returns `std::nullopt` if cancelled. If the gameplay is the same as in `previous`, its player track is reused and
/// only the camera is simulated.
[[nodiscard]] std::optional<Run> simulate(const std::shared_ptr<const Scenario>& scenario,
                                          std::shared_ptr<const Take> take, const Run* previous = nullptr,
                                          const Cancelled& cancelled = {});

/// Measures how much of the player is visible on every `stride`th tick. It is a separate step because it casts many
/// rays. Returns false if cancelled.
bool measureVisibility(Run& run, int stride, const Cancelled& cancelled = {});

/// Returns the part of a run's take between two ticks, starting from the player's state at the first.
[[nodiscard]] Take trimTake(const Run& run, int from, int to);

} // namespace sightline
