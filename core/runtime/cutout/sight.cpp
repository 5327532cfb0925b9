#include "cutout/sight.h"

#include "collision/capsule.h"

#include <array>

namespace sightline {

std::optional<Ray> sightTo(const Vec3& eye, const Capsule& body, float kneeHeight, float across, float along) {
    const Vec3 middle = body.feet + up(mix(std::min(kneeHeight, body.height), body.height, along));
    const Vec3 toPoint = middle + rightOf(yawOf(middle - eye)) * across * body.radius - eye;
    Ray ray{eye, toPoint.normalized(), toPoint.norm() + body.radius, RayFilter::IgnoreActors};
    const auto skin = ray.length > body.radius ? castRayAt(body, ray) : std::nullopt;
    if (!skin || skin->point.y() < body.feet.y() + kneeHeight) {
        return std::nullopt;
    }
    ray.length = skin->distance;
    return ray;
}

bool isSpotHidden(const CollisionWorld& world, const Vec3& eye, const Capsule& body, float kneeHeight, std::size_t spot,
                  bool isSight) {
    constexpr std::array<std::array<float, 2>, bodySpots> spots{
        {{0.0f, 0.5f}, {0.0f, 0.95f}, {0.0f, 0.1f}, {-0.85f, 0.6f}, {0.85f, 0.6f}}};
    auto ray = sightTo(eye, body, kneeHeight, spots[spot][0], spots[spot][1]);
    if (ray) {
        ray->isSight = isSight;
    }
    return ray && world.castRay(*ray);
}

bool isHidden(const CollisionWorld& world, const Vec3& eye, const Capsule& body, float kneeHeight) {
    for (std::size_t spot = 0; spot < bodySpots; ++spot) {
        if (isSpotHidden(world, eye, body, kneeHeight, spot, false)) {
            return true;
        }
    }
    return false;
}

} // namespace sightline
