#include "camera/camera_settings.h"

#include <array>
#include <bit>
#include <cstddef>

namespace sightline {

CircleSettings blendCircles(const CameraSettings& settings, float runShare) {
    using Numbers = std::array<float, sizeof(CircleSettings) / sizeof(float)>;
    auto blended = std::bit_cast<Numbers>(settings.walk);
    const auto run = std::bit_cast<Numbers>(settings.run);
    for (std::size_t i = 0; i < blended.size(); ++i) {
        blended[i] += (run[i] - blended[i]) * runShare;
    }
    return std::bit_cast<CircleSettings>(blended);
}

} // namespace sightline
