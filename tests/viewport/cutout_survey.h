#pragma once

#include "simulation/replay/run.h"
#include "viewport/surface/snapshot.h"

namespace sightline {

/// Counts the pixels that the cutout changes although their surface is beyond the player or below the knee line. Pixels
/// on a surface's edge are ignored, because ray casts and rasterisation may disagree there.
[[nodiscard]] int strayCutPixels(Snapshots& snapshots, const Stage& stage, Picture picture);

/// What the cutout of a new project does at many places, counted in pixels.
struct SurroundingsSurvey {
    double shown = 0.0;       ///< The mean visible fraction of the surroundings.
    int clearViews = 0;       ///< The places at which nothing hides the player or their surroundings.
    double meanChanged = 0.0; ///< Over those, the fraction of the picture that differs from no cutout.
    double worstChanged = 0.0;
};

[[nodiscard]] SurroundingsSurvey surveySurroundings(Snapshots& snapshots, const Scenario& scenario, std::size_t places);

} // namespace sightline
