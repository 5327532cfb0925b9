#pragma once

#include "simulation/replay/tracks.h"

namespace sightline {

/// Adds all that a capture has besides its path to a track whose frames already follow that path.
void addCapturedPlay(PlayerTrack& track, const Project& project, const Stage& stage, const Take& take);

} // namespace sightline
