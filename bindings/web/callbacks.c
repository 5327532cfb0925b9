/* JavaScript cannot make a C function pointer, so these functions pass the runtime's callbacks on to the module's
 * imports. `user` is the number under which the binding keeps the JavaScript object. */
#include "sightline.h"

#define IMPORT(name) __attribute__((import_module("sightline"), import_name(#name)))
#define EXPORT(name) __attribute__((export_name(#name)))

IMPORT(castRay) int32_t castRay(void* user, const sl_ray* ray, sl_hit* hit);
IMPORT(sweepCapsule) int32_t sweepCapsule(void* user, const sl_capsule* capsule, const sl_vec3* motion, sl_hit* hit);
IMPORT(overlapCapsule) int32_t overlapCapsule(void* user, const sl_capsule* capsule, sl_hit* hit);
IMPORT(drawLine) void drawLine(void* user, sl_vec3 from, sl_vec3 to, int32_t kind);

EXPORT(fillCollision) void fillCollision(sl_collision* collision, void* user, int32_t hasCapsules) {
    collision->user = user;
    collision->cast_ray = castRay;
    collision->sweep_capsule = hasCapsules ? sweepCapsule : NULL;
    collision->overlap_capsule = hasCapsules ? overlapCapsule : NULL;
}

EXPORT(drawLinePointer) sl_draw_line drawLinePointer(void) { return drawLine; }
