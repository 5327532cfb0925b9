#include "simulation/stage/drawn_world.h"

namespace sightline {

std::optional<Hit> DrawnWorld::castRay(const Ray& ray) const {
    constexpr int maxSurfaces = 16;
    std::optional<Hit> hit = scene_->castRay(ray);
    Ray rest = ray;
    for (int surface = 0; ray.isSight && hit && isCulled(*hit) && surface < maxSurfaces; ++surface) {
        rest = rayPast(rest, *hit);
        hit = scene_->castRay(rest);
    }
    if (hit) {
        hit->distance += ray.length - rest.length;
    }
    return hit;
}

} // namespace sightline
