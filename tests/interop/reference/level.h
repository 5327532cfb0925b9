/* Ray casts against an export's reference/collision.obj. It stands in for an engine's physics, and needs only C. */
#ifndef REFERENCE_LEVEL_H
#define REFERENCE_LEVEL_H

#include <sightline.h>

/* Returns null if the file cannot be read or has no triangles. */
void* openLevel(const char* path, sl_engine engine);
void closeLevel(void* level);
int32_t castLevelRay(void* level, const sl_ray* ray, sl_hit* hit);

#endif
