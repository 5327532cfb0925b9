#pragma once

#include "audit/explore/floor_graph.h"
#include "simulation/replay/run.h"

namespace sightline {

struct ExploreOptions {
    int ticks = 60 * ticksPerSecond;
    std::uint32_t seed = 1;
};

/// Returns a take in which a bot tours the reachable floor from the spawn as a player would: it runs and walks to
/// places that it has not seen, steers the camera, stops to look around, and doubles back. The same project and options
/// give the same take. If cancelled, it returns `failAsCancelled()`.
[[nodiscard]] Result<Take> explore(const Scenario& scenario, const ExploreOptions& options,
                                   const Progress& progress = {});

/// Returns the same kind of tour over a floor that is already known, from any start on it.
[[nodiscard]] Take tourFloor(const FloorGraph& graph, const ExploreOptions& options, const TakeStart& start);

} // namespace sightline
