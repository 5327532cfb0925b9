#include "audit/storeys.h"

#include <numeric>
#include <unordered_set>
#include <utility>

namespace sightline {

std::vector<Storey> splitIntoStoreys(const FloorMap& floor) {
    const std::vector<FloorCell>& cells = floor.cells();
    std::vector<std::uint32_t> byHeight(cells.size());
    std::iota(byHeight.begin(), byHeight.end(), 0U);
    std::ranges::stable_sort(byHeight, {}, [&](std::uint32_t cell) { return cells[cell].feet.y(); });
    std::vector<Storey> storeys;
    std::unordered_set<std::uint64_t> occupied;
    std::size_t overlapping = 0;
    for (const std::uint32_t cell : byHeight) {
        const float height = cells[cell].feet.y();
        overlapping += occupied.insert(cells[cell].column.key()).second ? 0U : 1U;
        if (storeys.empty() || overlapping > std::min<std::size_t>(20 + occupied.size() / 20, 200)) {
            storeys.push_back({{}, height});
            if (storeys.size() > 1) {
                // Move the whole floor that started the overlap into the new storey.
                Storey& below = storeys[storeys.size() - 2];
                while (below.cells.size() > 1 && below.high > height - 0.3f) {
                    storeys.back().cells.push_back(below.cells.back());
                    below.cells.pop_back();
                    storeys.back().low = std::exchange(below.high, cells[below.cells.back()].feet.y());
                }
            }
            occupied.clear();
            for (const std::uint32_t moved : storeys.back().cells) {
                occupied.insert(cells[moved].column.key());
            }
            overlapping = 0;
        }
        storeys.back().cells.push_back(cell);
        storeys.back().high = height;
    }
    for (Storey& storey : storeys) {
        std::ranges::stable_sort(storey.cells, {}, [&](std::uint32_t cell) {
            return std::pair(cells[cell].column.z, cells[cell].column.x);
        });
    }
    return storeys;
}

std::vector<StoreyPlan> planStoreys(const FloorMap& floor) {
    constexpr float headroom = 2.0f;
    constexpr float slab = 0.7f;
    std::vector<StoreyPlan> plans;
    for (const Storey& storey : splitIntoStoreys(floor)) {
        std::vector<float> heights(storey.cells.size());
        std::ranges::transform(storey.cells, heights.begin(),
                               [&](std::uint32_t cell) { return floor.cells()[cell].feet.y(); });
        std::ranges::sort(heights);
        if (!plans.empty()) {
            StoreyPlan& below = plans.back();
            below.slice = std::max(std::min(below.slice, storey.low - slab), below.floor + 0.5f);
        }
        plans.push_back({heights[heights.size() / 2], heights[heights.size() * 9 / 10] + headroom});
    }
    return plans;
}

} // namespace sightline
