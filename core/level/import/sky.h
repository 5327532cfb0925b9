#pragma once

#include "level/mesh/level.h"

namespace sightline {

/// Finds the objects that make up a sky dome or box. They are then not drawn, do not collide and are outside the
/// level's bounds, and `skipped` names them.
void leaveOutSky(Level& level);

} // namespace sightline
