#pragma once

#include "collision/collision_world.h"
#include "math/fixed_list.h"
#include "properties/setting.h"

/// This is the C++ version of resources/shaders/cutout.glsl. Change both together: pixel tests compare them.
namespace sightline {

enum class CutoutMode : std::uint32_t { Off, DepthFade, Cone, ConeDepth, Full };

enum class DitherPattern : std::uint32_t { Bayer, Noise, Hatch };

enum class CutoutOpens : std::uint32_t { Always, WhenHidden };

struct CutoutSettings {
    CutoutMode mode = CutoutMode::Full;
    float cameraRadius = 0.6f;
    float playerRadius = 1.3f;
    float edgeWidth = 0.6f;
    float noiseSize = 0.45f;
    float noiseStrength = 0.9f;
    float kneeHeight = 0.5f;
    float groundMargin = 0.15f;
    float fadeNear = 2.0f;
    float fadeFar = 5.0f;

    float depthMargin = 0.0f;
    DitherPattern dither = DitherPattern::Bayer;
    float tintStrength = 0.0f;
    float tintHue = 35.0f;
    CutoutOpens opens = CutoutOpens::Always;
    float openTime = 0.2f;
    float closeTime = 0.8f;
    float clearRadius = 0.0f;
    float thinActors = 0.0f;
    float darkOutside = 0.0f;

    void declare(SettingDeclarer& out) const {
        out.choice("mode", mode, {"off", "depth-fade", "cone", "cone-depth", "full"},
                   "Which masks apply. Full uses cone, depth, noise and stump; the others are for comparison.");
        out.choice("opens", opens, {"always", "when-hidden"},
                   "Whether the hole is always there, or only while something hides the player.");
        out.number("clear_radius", clearRadius, metres(0, 20),
                   "In the full mode the hole grows until it shows what the player can see within this distance, and "
                   "shrinks to their outline in a clear view. 0 keeps one size.");
        out.number("thin_actors", thinActors, fractionRange,
                   "How much of an actor is cut where it covers the player. Its outline stays.");
        out.number("dark_outside", darkOutside, fractionRange,
                   "How dark the sky turns while the player is under a roof.");
        out.number("open_time", openTime, secondsUpTo(10),
                   "The time to open once the player is hidden. A long time lets the player vanish first.");
        out.number("close_time", closeTime, secondsUpTo(10),
                   "The time to close once nothing hides the player. A short time flickers along a row of pillars.");
        out.number("camera_radius", cameraRadius, metres(0, 20), "The radius of the fully cut cone at the camera.");
        out.number(
            "player_radius", playerRadius, metres(0, 20),
            "The radius of the fully cut cone at the player. Below half the body's height, the head is clipped.");
        out.number("edge_width", edgeWidth, metres(0, 10),
                   "The distance outside the cone over which the cut fades out.");
        out.number("noise_size", noiseSize, metres(0.01f, 10), "The size of the blotches that break up the edge.");
        out.number("noise_strength", noiseStrength, fractionRange,
                   "How far the blotches reach into the edge. 0 leaves it round.");
        out.choice("dither", dither, {"bayer", "noise", "hatch"}, "The pattern of pixels in the soft edge.");
        out.number("tint_strength", tintStrength, fractionRange,
                   "How strongly the hole's edge and the stumps are tinted. 0 is off.");
        out.number("tint_hue", tintHue, {"°", 0, 360, 1}, "The tint's hue: 0 is red, 120 green and 240 blue.");
        out.number(
            "depth_margin", depthMargin, metres(0, 10),
            "Surfaces this close in front of the player are not cut. More than the body's radius can hide the player.");
        out.number("knee_height", kneeHeight, metres(0, 10),
                   "Nothing below this height over the player's floor is cut, so obstacles leave stumps.");
        out.number("ground_margin", groundMargin, metres(0, 5),
                   "Faces that point up are cut only this far around the player's outline.");
        out.number("fade_near", fadeNear, metres(0, 500), "Depth fade cuts everything nearer to the camera than this.");
        out.number("fade_far", fadeFar, metres(0, 500), "Depth fade cuts nothing farther from the camera than this.");
    }

    /// A volume that blends the clear radius to 0 fades the adaptation out over its last metre.
    [[nodiscard]] float adaptWeight() const { return saturate(clearRadius); }

    bool operator==(const CutoutSettings&) const = default;
};

/// The player's surroundings are the points at this height above the floor that the character can see.
inline constexpr float surroundingsHeight = 1.2f;

[[nodiscard]] inline bool adaptsHole(const CutoutSettings& settings) {
    return settings.mode == CutoutMode::Full && settings.clearRadius > 0.0f;
}

/// The hole for a subject other than the player.
struct SubjectHole {
    std::uint32_t subject = 0;
    Capsule body;
    float floor = 0.0f;
    float openness = 0.0f;
    float narrowing = 0.0f;
};

/// The values of one frame's cutout that are the same for every point. The shader's uniforms come from these.
struct CutoutFrame {
    CutoutSettings settings;
    Capsule body;
    Vec3 eye = Vec3::Zero();
    Vec3 centre = Vec3::Zero();       ///< The body's centre.
    Vec3 planeNormal = Vec3::UnitZ(); ///< The depth plane's normal, toward the camera.
    float kneeLine = 0.0f;            ///< The height below which nothing is cut, in world space.
    float openness = 1.0f;            ///< Multiplies the amount that is cut.
    /// Below this height, faces that point up are ground and are cut only around the body's outline.
    float groundTop = 0.0f;
    float grownRadius = 0.0f; ///< The cone's radius at the player that the surroundings need.
    float narrowing = 0.0f;   ///< From 0 to 1: how far a clear view has shrunk the cone to the body's outline.
    float darkness = 0.0f;    ///< From 0 to 1: how dark to draw the sky.
    bool isUnderRoof = false;
    FixedList<SubjectHole, 3> others{};

    /// What is higher than both the eye and an enemy's head hides none of the surroundings, so a hole that adapts ends
    /// here.
    [[nodiscard]] float holeTop() const {
        constexpr float aboveAnyHole = 10.0f;
        return std::max(eye.y(), groundTop + surroundingsHeight) + aboveAnyHole * (1.0f - settings.adaptWeight());
    }

    /// Only the full mode adapts to the surroundings.
    [[nodiscard]] float coneRadius() const {
        return std::max(settings.playerRadius, settings.mode == CutoutMode::Full ? grownRadius : 0.0f);
    }
    [[nodiscard]] float coneNarrowing() const { return settings.mode == CutoutMode::Full ? narrowing : 0.0f; }
};

[[nodiscard]] CutoutFrame frameCutout(const CutoutSettings& settings, const Vec3& eye, const Capsule& body,
                                      float floor);

/// Returns the cutout of one other subject alone. It has its own knee line and depth plane, and does not grow.
[[nodiscard]] CutoutFrame frameOfHole(const CutoutFrame& frame, const SubjectHole& hole);

/// The four masks, each from 0 (keep) to 1 (cut).
struct CutoutMasks {
    float cone = 0.0f;
    float depth = 0.0f;
    float noise = 0.0f;
    float stump = 0.0f;
};

/// `normal` is the face normal by its winding, not flipped toward the camera.
[[nodiscard]] CutoutMasks cutoutMasks(const CutoutFrame& frame, const Vec3& point, const Vec3& normal);

/// Returns the fraction of a surface that is dithered away at this point, in the frame's mode, by any of its holes.
[[nodiscard]] float cutAmount(const CutoutFrame& frame, const Vec3& point, const Vec3& normal);

/// Returns the fraction of an actor that is dithered away at this point. `normal` is its smooth shading normal.
[[nodiscard]] float actorCutAmount(const CutoutFrame& frame, const Vec3& point, const Vec3& normal);

/// Returns whether a wide enough cone would cut this point of a surface, in the full mode.
[[nodiscard]] bool canGrowOver(const CutoutFrame& frame, const Vec3& point, const Vec3& normal);

/// A pixel is cut when the amount is above this. Rows count from the bottom of the picture.
[[nodiscard]] float ditherThreshold(std::uint32_t column, std::uint32_t row,
                                    DitherPattern pattern = DitherPattern::Bayer);

} // namespace sightline
