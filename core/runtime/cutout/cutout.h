#pragma once

#include "collision/collision_world.h"

/// The C++ twin of resources/shaders/cutout.glsl. Change both together: pixel tests compare them.
namespace sightline {

enum class CutoutMode : std::uint32_t { Off, DepthFade, Cone, ConeDepth, Full };

enum class DitherPattern : std::uint32_t { Bayer, Noise, Hatch };

enum class CutoutOpens : std::uint32_t { Always, WhenHidden };

struct CutoutSettings {
    CutoutMode mode = CutoutMode::Full;
    float cameraRadius = 0.6f;  ///< m of clear cone at the camera.
    float playerRadius = 1.3f;  ///< m of clear cone at the player. Below half the body's height it clips the head.
    float edgeWidth = 0.6f;     ///< m outside the cone over which the cut fades.
    float noiseSize = 0.45f;    ///< m across one blotch.
    float noiseStrength = 0.9f; ///< 0 leaves a round edge; at 1 blotches reach the clear cone.
    float kneeHeight = 0.5f;    ///< m over the player's floor below which nothing is cut.
    float groundMargin = 0.15f; ///< m cut around the player's outline in faces that point up.
    float fadeNear = 2.0f;      ///< m from the camera within which depth fade cuts everything.
    float fadeFar = 5.0f;       ///< m beyond which it cuts nothing.

    float depthMargin =
        0.0f; ///< m before the player at which the depth plane stands. Past the body's radius it hides them.
    DitherPattern dither = DitherPattern::Bayer;
    float tintStrength = 0.0f; ///< Of the colour along the hole's edge, from 0 to 1.
    float tintHue = 35.0f;     ///< Degrees round the colour wheel.
    CutoutOpens opens = CutoutOpens::Always;
    float openTime = 0.2f;  ///< s. Much longer and the player is seen to vanish first.
    float closeTime = 0.8f; ///< s. Much shorter and the hole flickers along a row of pillars.

    bool operator==(const CutoutSettings&) const = default;
};

/// Everything about one frame's cutout that is the same for every point: the shader's uniforms.
struct CutoutFrame {
    CutoutSettings settings;
    Capsule body;
    Vec3 eye = Vec3::Zero();
    Vec3 centre = Vec3::Zero();       ///< Of the body.
    Vec3 planeNormal = Vec3::UnitZ(); ///< Of the depth plane through the centre, toward the camera.
    float kneeLine = 0.0f;            ///< World height.
    float openness = 1.0f;            ///< Scales all that is cut.
};

[[nodiscard]] CutoutFrame frameCutout(const CutoutSettings& settings, const Vec3& eye, const Capsule& body,
                                      float floor);

/// Each from 0 (keep) to 1 (cut).
struct CutoutMasks {
    float cone = 0.0f;
    float depth = 0.0f;
    float noise = 0.0f;
    float stump = 0.0f;
};

/// `normal` is the face's own, by its winding.
[[nodiscard]] CutoutMasks cutoutMasks(const CutoutFrame& frame, const Vec3& point, const Vec3& normal);

/// The share of a surface that is dithered away at this point, in the frame's mode.
[[nodiscard]] float cutAmount(const CutoutFrame& frame, const Vec3& point, const Vec3& normal);

/// A pixel is cut when the amount is above this. Rows count from the bottom of the picture.
[[nodiscard]] float ditherThreshold(std::uint32_t column, std::uint32_t row,
                                    DitherPattern pattern = DitherPattern::Bayer);

} // namespace sightline
