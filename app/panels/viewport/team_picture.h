#pragma once

#include "simulation/replay/simulation_state.h"
#include "viewport/picture/picture.h"

namespace sightline {

void drawTeammateNames(Overlay& overlay, const Stage& stage, const SimulationState& state);

/// Adds an inset for each teammate who has a camera of their own.
void addTeamInsets(Picture& picture, const Stage& stage, const SimulationState& state);

} // namespace sightline
