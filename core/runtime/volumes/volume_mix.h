#pragma once

#include "camera/guidance.h"
#include "volumes/volume_weights.h"

namespace sightline {

struct VolumeMix {
    ViewSettings settings;
    Guidance guidance;
};

/// The one set of settings that the camera and the cutout run on. `centre` is the circle's.
[[nodiscard]] VolumeMix mixVolumes(const ViewSettings& base, const VolumeSet& volumes, const VolumeWeights& weights,
                                   const Vec3& centre);

} // namespace sightline
