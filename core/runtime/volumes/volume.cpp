#include "volumes/volume.h"

#include <bit>
#include <cstring>

namespace sightline {

float valueAt(const ViewSettings& settings, Slot slot) {
    std::uint32_t bits = 0;
    std::memcpy(&bits, reinterpret_cast<const std::byte*>(&settings) + slot * sizeof(bits), sizeof(bits));
    return isChoice(slot) ? static_cast<float>(bits) : std::bit_cast<float>(bits);
}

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

} // namespace sightline
