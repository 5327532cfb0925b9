#pragma once

#include "simulation/replay/run.h"

namespace sightline {

/// Returns the fraction of the reachable floor around the spawn that is under a roof. It is a quick estimate.
[[nodiscard]] Result<float> roofedFraction(const Scenario& scenario, const Progress& progress = {});

} // namespace sightline
