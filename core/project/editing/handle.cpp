#include "editing/handle.h"

#include "text/numbers.h"

namespace sightline {

const Handle* handleUnder(const std::vector<Handle>& handles, const Pointer& pointer) {
    constexpr float reach = 9.0f;
    const Handle* best = nullptr;
    float bestRank = std::numeric_limits<float>::max();
    for (const Handle& handle : handles) {
        const float pixels = pointer.pixelsFrom(handle.path);
        if (const float rank = pixels + (handle.path.size() > 1 ? reach : 0.0f); pixels <= reach && rank < bestRank) {
            best = &handle;
            bestRank = rank;
        }
    }
    return best;
}

std::string inMetres(float length) { return formatRounded(length, 2) + " m"; }

} // namespace sightline
