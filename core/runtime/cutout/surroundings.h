#pragma once

#include "camera/camera_view.h"
#include "cutout/sight.h"
#include "math/smoothed.h"

#include <array>
#include <bitset>

namespace sightline {

inline constexpr std::size_t surveyDirections = 12;
inline constexpr std::size_t roofRays = 5;

/// What the cutout's rays last found around the player, and the hole that follows from it. Each tick renews only a
/// few of the results.
struct Surroundings {
    std::array<float, surveyDirections> neededRadii{}; ///< See `radiusToShow`.
    std::bitset<bodySpots> hiddenSpots;
    std::bitset<roofRays> roofHits;
    float heldRadius = 0.0f; ///< The radius that the hole is heading for. It is 0 in a clear view.
    float holdLeft = 0.0f;   ///< Seconds until `heldRadius` may shrink.
    Smoothed<float> radius{0.0f};
    Smoothed<float> narrowing{0.0f};
    Smoothed<float> roofed{0.0f};
};

/// Returns the point from which the character sees.
[[nodiscard]] inline Vec3 eyesOf(const Capsule& body) { return body.feet + up(0.9f * body.height); }

/// Returns the cone's radius at the player that shows the surroundings in one direction, or 0 if nothing hides them.
/// `floor` is the height of the player's floor. It casts up to three rays.
[[nodiscard]] float radiusToShow(const CollisionWorld& world, const CutoutFrame& frame, const CameraPose& pose,
                                 float floor, std::size_t direction);

/// Casts one of the rays that look for a roof. The first goes straight up.
[[nodiscard]] bool hitsRoof(const CollisionWorld& world, const Capsule& body, std::size_t ray);

/// A beam or an arch overhead is not a roof, because most of the rays pass it.
[[nodiscard]] inline bool isRoof(const std::bitset<roofRays>& hits) { return hits[0] && hits.count() + 1 >= roofRays; }

} // namespace sightline
