#pragma once

#include "cutout/cutout.h"

#include <array>

namespace sightline {

/// The cutout shader's uniforms, with everything that is the same for each pixel precomputed. Positions are relative to
/// the eye. resources/shaders/cutout.glsl documents the rows.
inline constexpr std::array<const char*, 8> cutoutUniformNames{"cutEye",  "cutAxis",   "cutPlane", "cutBody",
                                                               "cutCone", "cutGround", "cutNoise", "cutTint"};
using CutoutUniforms = std::array<std::array<float, 4>, cutoutUniformNames.size()>;

[[nodiscard]] CutoutUniforms cutoutUniforms(const CutoutFrame& frame);

/// The uniforms of resources/shaders/cutout_subjects.glsl: five rows for each other subject, and then their openness.
inline constexpr std::array<const char*, 16> subjectUniformNames{
    "cutAxis1", "cutPlane1",  "cutBody1", "cutCone1",  "cutGround1", "cutAxis2", "cutPlane2",  "cutBody2",
    "cutCone2", "cutGround2", "cutAxis3", "cutPlane3", "cutBody3",   "cutCone3", "cutGround3", "cutOthers"};
using SubjectUniforms = std::array<std::array<float, 4>, subjectUniformNames.size()>;

[[nodiscard]] SubjectUniforms subjectUniforms(const CutoutFrame& frame);

} // namespace sightline
