#pragma once

#include "audit/floor_map.h"
#include "simulation/replay/run.h"

namespace sightline {

/// Warns if the audit reached only a small part of the level's floor, so that passing it means little.
[[nodiscard]] std::optional<Problem> coverageWarning(const Scenario& scenario, const FloorMap& floor);

} // namespace sightline
