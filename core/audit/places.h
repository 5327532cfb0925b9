#pragma once

#include "audit/finding.h"
#include "audit/floor_map.h"
#include "simulation/replay/run.h"

namespace sightline {

/// Gives each finding its place: the nearest volume or object, and the storey.
void nameFindingPlaces(std::span<Finding> findings, const Scenario& scenario, const FloorMap& floor);

} // namespace sightline
