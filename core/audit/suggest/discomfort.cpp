#include "audit/suggest/discomfort.h"

namespace sightline {

int countUncomfortable(std::span<const Comfort> takes, std::span<const Comfort> before,
                       const CameraWhipSettings& limits) {
    const auto breaksLimit = [&](const Comfort& comfort) {
        return comfort.yawRate.value > limits.maxYawRate || comfort.acceleration.value > limits.maxAcceleration ||
               comfort.pops.value > 0.0f || comfort.outOfFrame.value > 0.1f;
    };
    return static_cast<int>(std::max<std::ptrdiff_t>(
        std::ranges::count_if(takes, breaksLimit) - std::ranges::count_if(before, breaksLimit), 0));
}

double nearnessToJolts(std::span<const Comfort> takes, std::span<const Comfort> before,
                       const CameraWhipSettings& limits) {
    const float limit = limits.maxAcceleration;
    double sum = 0.0;
    for (std::size_t take = 0; take < takes.size(); ++take) {
        const float allowed = std::max(0.8f * limit, before[take].acceleration.value);
        sum += saturate((takes[take].acceleration.value - allowed) / (0.2f * limit));
    }
    return sum;
}

} // namespace sightline
