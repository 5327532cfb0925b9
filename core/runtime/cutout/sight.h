#pragma once

#include "collision/collision_world.h"

namespace sightline {

/// Where the body is looked at: a point in its upright middle plane as the eye sees it. `across` runs from -1 to 1 and
/// `along` from the knee (0) to the top of the head (1). Nothing if that is outside its outline.
[[nodiscard]] std::optional<Ray> sightTo(const Vec3& eye, const Capsule& body, float kneeHeight, float across,
                                         float along);

/// Whether anything but a target stands between the eye and the head, the chest, either shoulder or the knees.
[[nodiscard]] bool isHidden(const CollisionWorld& world, const Vec3& eye, const Capsule& body, float kneeHeight);

} // namespace sightline
