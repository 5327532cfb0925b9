#pragma once

#include "camera/guidance.h"
#include "volumes/volume_weights.h"

namespace sightline {

/// Writes the one set of settings that the camera and the cutout run on to `mixed`, which must not be `base`. It is too
/// large to return on every tick. `centre` is the circle's.
Guidance mixVolumes(const ViewSettings& base, const VolumeSet& volumes, const VolumeWeights& weights,
                    const Vec3& centre, ViewSettings& mixed);

} // namespace sightline
