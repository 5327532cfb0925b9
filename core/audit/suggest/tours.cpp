#include "audit/suggest/tours.h"

#include "audit/explore/explore.h"

namespace sightline {

FloorMap floorAround(const FloorMap& floor, std::span<const std::uint32_t> cells) {
    Box3 bounds;
    for (const std::uint32_t cell : cells) {
        bounds.extend(floor.cells()[cell].feet);
    }
    std::vector<FloorCell> around;
    std::ranges::copy_if(floor.cells(), std::back_inserter(around),
                         [&](const FloorCell& cell) { return bounds.exteriorDistance(cell.feet) < 4.0f; });
    return {std::move(around), floor.spacing()};
}

std::vector<TrialTake> toursFromSpawn(const FloorGraph& graph, std::size_t count, std::uint32_t seed,
                                      SearchWork& work) {
    std::vector<TrialTake> takes(count);
    work.forEach(
        count,
        [&](std::size_t index) {
            takes[index].take = std::make_shared<const Take>(
                tourFloor(graph, {60 * ticksPerSecond, seed + static_cast<std::uint32_t>(index)}, {}));
        },
        0.03f);
    return takes;
}

std::vector<TrialTake> toursOverFloor(const FloorGraph& graph, std::size_t count, std::uint32_t seed,
                                      SearchWork& work) {
    const auto& cells = graph.floor().cells();
    std::vector<TrialTake> takes(count);
    work.forEach(
        count,
        [&](std::size_t index) {
            TakeStart start;
            start.position = cells[(2 * index + 1) * cells.size() / (2 * count)].feet;
            takes[index].take = std::make_shared<const Take>(
                tourFloor(graph, {30 * ticksPerSecond, seed + static_cast<std::uint32_t>(index)}, start));
        },
        0.03f);
    return takes;
}

} // namespace sightline
