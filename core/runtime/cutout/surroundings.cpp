#include "cutout/surroundings.h"

namespace sightline {

float radiusToShow(const CollisionWorld& world, const CutoutFrame& frame, const CameraPose& pose, float floor,
                   std::size_t direction) {
    constexpr float wallGap = 0.15f;
    constexpr float widestAspect = 2.0f;
    constexpr float radiusMargin = 0.3f; // It covers the points between two directions.
    const Vec3 middle = flat(frame.body.feet) + up(floor + surroundingsHeight);
    const Vec3 outward = forwardOf(pose.yaw + 360.0f * static_cast<float>(direction) / surveyDirections);
    float reach = frame.settings.clearRadius;
    if (const auto wall =
            world.castRay(rayBetween(eyesOf(frame.body), middle + outward * reach, RayFilter::IgnoreActors))) {
        reach = flat(wall->point - middle).norm() - wallGap;
    }
    const Vec3 axis = frame.centre - frame.eye;
    for (const float fraction : {1.0f, 0.55f}) {
        const Vec3 point = middle + outward * (reach * fraction);
        if (reach * fraction < frame.body.radius || !pose.shows(point, widestAspect)) {
            continue;
        }
        Ray sight = rayBetween(frame.eye, point, RayFilter::IgnoreActors);
        sight.isSight = true;
        // A hit's normal points toward the eye, as that of a face that is drawn from this side does.
        const auto needsCut = [&](const std::optional<Hit>& hit) {
            return hit && canGrowOver(frame, hit->point, hit->normal);
        };
        const auto isCutAlready = [&](const Hit& hit) { return cutAmount(frame, hit.point, hit.normal) > 0.5f; };
        const std::optional<Hit> first = world.castRay(sight);
        if (!needsCut(first)) {
            continue;
        }
        // The plain cone is wide near the camera, so it may deal with this surface. A second one may lie behind it.
        if (isCutAlready(*first)) {
            const auto second = fraction == 1.0f ? world.castRay(rayPast(sight, *first)) : std::nullopt;
            if (!needsCut(second) || isCutAlready(*second)) {
                return frame.settings.playerRadius;
            }
        }
        const float along = std::max(sight.direction.dot(axis), 0.2f * axis.norm());
        return sight.direction.cross(axis).norm() / along * axis.norm() + radiusMargin;
    }
    return 0.0f;
}

bool hitsRoof(const CollisionWorld& world, const Capsule& body, std::size_t ray) {
    constexpr float highestRoof = 25.0f;
    const Vec3 direction = ray == 0 ? up(1.0f) : directionOf(90.0f * static_cast<float>(ray) + 45.0f, -55.0f);
    return world.castRay({eyesOf(body), direction, highestRoof, RayFilter::IgnoreActors}).has_value();
}

} // namespace sightline
