/* Bullet's collision, for C. */
#ifndef BULLET_SHIM_H
#define BULLET_SHIM_H

#include <sightline.h>

#ifdef __cplusplus
extern "C" {
#endif

/* From an OBJ file of triangles in the engine's axes. `user` is null if it has none. */
sl_collision openBulletLevel(const char* file, sl_engine engine);
void closeBulletLevel(sl_collision* collision);

#ifdef __cplusplus
}
#endif

#endif
