#pragma once

/// Hides the differences between Embree 3 and 4.
#if SIGHTLINE_EMBREE_MAJOR >= 4
#include <embree4/rtcore.h>
#else
#include <embree3/rtcore.h>
#endif

#include "collision/collision_world.h"
#include "level/scene/collision_mesh.h"

namespace sightline {

using EmbreeGeometry = std::unique_ptr<RTCGeometryTy, void (*)(RTCGeometry)>;

/// Throws if an Embree call on this thread has failed: `std::bad_alloc` for lack of memory, otherwise
/// `std::runtime_error`. The functions below all throw in this way.
void checkEmbree();

/// Returns the one device that serves the whole program.
[[nodiscard]] RTCDevice embreeDevice();
[[nodiscard]] EmbreeScene newEmbreeScene();
[[nodiscard]] EmbreeGeometry newEmbreeGeometry(RTCGeometryType type);
/// Commits the geometry and adds it to the scene. It also reports a failure to set the geometry's buffers.
void attachGeometry(RTCScene scene, const EmbreeGeometry& geometry, unsigned id);

/// Builds the scene's BVH. A scene must not be queried if this throws.
void commitScene(RTCScene scene);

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
