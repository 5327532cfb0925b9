#pragma once

#include "c_api/handles.h"
#include "export/exporters.h"

namespace sightline {

/// Returns C callbacks that forward to `world`, which must outlive them.
[[nodiscard]] inline sl_collision callbacksOnto(const CollisionWorld& world) {
    static constexpr auto answer = [](const std::optional<Hit>& found, sl_hit* hit) -> int32_t {
        if (found) {
            *hit = {found->distance, toC(found->point), toC(found->normal), static_cast<int32_t>(found->object.kind),
                    found->object.index};
        }
        return found ? 1 : 0;
    };
    return {const_cast<CollisionWorld*>(
                &world), // NOLINT(cppcoreguidelines-pro-type-const-cast): C has one kind of user pointer.
            [](void* user, const sl_ray* ray, sl_hit* hit) {
                return answer(static_cast<CollisionWorld*>(user)->castRay({fromC(ray->origin), fromC(ray->direction),
                                                                           ray->length, RayFilter::Everything,
                                                                           ray->ignore_actors == SL_RAY_SIGHT}),
                              hit);
            },
            [](void* user, const sl_capsule* body, const sl_vec3* motion, sl_hit* hit) {
                return answer(static_cast<CollisionWorld*>(user)->sweepCapsule(
                                  {fromC(body->feet), body->radius, body->height}, fromC(*motion)),
                              hit);
            },
            [](void* user, const sl_capsule* body, sl_hit* hit) {
                const auto overlap =
                    static_cast<CollisionWorld*>(user)->overlapCapsule({fromC(body->feet), body->radius, body->height});
                return answer(overlap ? std::optional(Hit{overlap->depth, Vec3::Zero(), overlap->normal, {}})
                                      : std::nullopt,
                              hit);
            }};
}

template <class T> using CHandle = std::unique_ptr<T, void (*)(T*)>;

/// Returns null if the data is rejected.
[[nodiscard]] inline CHandle<sl_data> loadedByC(std::string_view bytes, sl_error* error = nullptr) {
    sl_data* data = nullptr;
    sl_data_load(bytes.data(), bytes.size(), &data, error);
    return {data, sl_data_destroy};
}

[[nodiscard]] inline CHandle<sl_camera> cameraByC(const sl_data* data, const sl_camera_input& input) {
    sl_camera* camera = nullptr;
    sl_camera_create(data, &input, &camera, nullptr);
    return {camera, sl_camera_destroy};
}

} // namespace sightline
