#pragma once

#include "cutout/cutout.h"

namespace sightline {

/// Returns a ray from the eye to a point on the body. `across` runs from -1 to 1, and `along` from the knee (0) to the
/// top of the head (1). Returns `std::nullopt` if the point is outside the body's outline.
[[nodiscard]] std::optional<Ray> sightTo(const Vec3& eye, const Capsule& body, float kneeHeight, float across,
                                         float along);

/// The spots of a body that are tested: the chest, the head, the knees and both shoulders.
inline constexpr std::size_t bodySpots = 5;

/// Returns whether level geometry occludes one spot. For `isSight`, see `Ray`.
[[nodiscard]] bool isSpotHidden(const CollisionWorld& world, const Vec3& eye, const Capsule& body, float kneeHeight,
                                std::size_t spot, bool isSight);

/// Returns whether level geometry occludes any spot.
[[nodiscard]] bool isHidden(const CollisionWorld& world, const Vec3& eye, const Capsule& body, float kneeHeight);

/// Returns whether `cutout.opens` calls for an open cutout around this body.
[[nodiscard]] inline bool cutoutOpensFor(const CutoutSettings& settings, const CollisionWorld& world, const Vec3& eye,
                                         const Capsule& body) {
    return settings.opens == CutoutOpens::Always || isHidden(world, eye, body, settings.kneeHeight);
}

} // namespace sightline
