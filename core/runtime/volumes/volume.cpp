#include "volumes/volume.h"

namespace sightline {

float VolumeSettings::weightOutside(float metres) const {
    const float nearness = 1.0f - linearStep(0.0f, blendDistance, metres);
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

void moveVolume(VolumeSettings& volume, const Vec3& position, float yaw) {
    const VolumeShape from{.position = volume.shape.position, .yaw = volume.shape.yaw};
    const VolumeShape to{.position = position, .yaw = yaw};
    const auto carry = [&](Vec3& point) { point = to.toWorld(from.toLocal(point)); };
    carry(volume.point);
    carry(volume.rig.eye);
    std::ranges::for_each(volume.rig.rail, carry);
    volume.fixedYaw = wrapDegrees(volume.fixedYaw + yaw - from.yaw);
    if (volume.rig.yaw) {
        volume.rig.yaw = wrapDegrees(*volume.rig.yaw + yaw - from.yaw);
    }
    volume.shape.position = position;
    volume.shape.yaw = yaw;
}

} // namespace sightline
