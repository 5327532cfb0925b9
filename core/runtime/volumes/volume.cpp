#include "volumes/volume.h"

namespace sightline {

float VolumeSettings::weightAt(const Vec3& feet) const {
    const float nearness = 1.0f - linearStep(0.0f, blendDistance, shape.distanceTo(feet));
    switch (easing) {
    case Easing::Linear:
        return nearness;
    case Easing::EaseIn:
        return nearness * nearness;
    case Easing::EaseOut:
        return nearness * (2.0f - nearness);
    case Easing::Smooth:
        break;
    }
    return smoothStep(0.0f, 1.0f, nearness);
}

} // namespace sightline
