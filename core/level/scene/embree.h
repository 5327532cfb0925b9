#pragma once

/// Hides the differences between Embree 3 and 4.
#if SIGHTLINE_EMBREE_MAJOR >= 4
#include <embree4/rtcore.h>
#else
#include <embree3/rtcore.h>
#endif

#include "collision/collision_world.h"

namespace sightline {

/// One device serves the whole program.
[[nodiscard]] RTCDevice embreeDevice();

[[nodiscard]] inline RTCRayHit embreeRay(const Ray& ray) {
    RTCRayHit query;
    query.ray = {.org_x = ray.origin.x(),
                 .org_y = ray.origin.y(),
                 .org_z = ray.origin.z(),
                 .tnear = 0.0f,
                 .dir_x = ray.direction.x(),
                 .dir_y = ray.direction.y(),
                 .dir_z = ray.direction.z(),
                 .time = 0.0f,
                 .tfar = ray.length,
                 .mask = ~0U,
                 .id = 0,
                 .flags = 0};
    query.hit.geomID = RTC_INVALID_GEOMETRY_ID;
    query.hit.instID[0] = RTC_INVALID_GEOMETRY_ID;
    return query;
}

inline void embreeIntersect(RTCScene scene, RTCRayHit& query) {
#if SIGHTLINE_EMBREE_MAJOR >= 4
    rtcIntersect1(scene, &query);
#else
    RTCIntersectContext context;
    rtcInitIntersectContext(&context);
    rtcIntersect1(scene, &context, &query);
#endif
}

} // namespace sightline
