#pragma once

#include "cutout/cutout.h"

#include <array>

namespace sightline {

/// A frame's cutout as the shader takes it, with all that is the same for every pixel already worked out. Places are
/// measured from the eye. resources/shaders/cutout.glsl names the rows and their parts.
inline constexpr std::array<const char*, 8> cutoutUniformNames{"cutEye",  "cutAxis",   "cutPlane", "cutBody",
                                                               "cutCone", "cutGround", "cutNoise", "cutTint"};
using CutoutUniforms = std::array<std::array<float, 4>, cutoutUniformNames.size()>;

[[nodiscard]] CutoutUniforms cutoutUniforms(const CutoutFrame& frame);

} // namespace sightline
