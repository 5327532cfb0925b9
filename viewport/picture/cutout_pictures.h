#pragma once

#include "viewport/picture/picture.h"

namespace sightline {

/// These functions turn a picture of the game view into a grid of tiles that compare the cutout's modes or masks.

inline constexpr std::array allCutoutModes{CutoutMode::Off, CutoutMode::DepthFade, CutoutMode::Cone,
                                           CutoutMode::ConeDepth, CutoutMode::Full};

[[nodiscard]] View withCutoutMode(View view, CutoutMode mode);

/// Returns a tile for each mode, and one for a spring arm with no cutout, whose pose is given.
/// `visibility` gives the visible fraction of the player for a tile's caption.
[[nodiscard]] Picture modeComparison(Picture picture, const CameraPose& springArm,
                                     const std::function<float(const View&)>& visibility);

/// Returns a tile for each mask, one for their product, and one for the final result.
[[nodiscard]] Picture maskComparison(Picture picture);

} // namespace sightline
