#include "audit/roofed_floor.h"

#include "audit/find_floor.h"

namespace sightline {

Result<float> roofedFraction(const Scenario& scenario, const Progress& progress) {
    return findFloorNearSpawn(scenario, 50.0f, progress).map([&](const FloorMap& floor) {
        const Stage& stage = scenario.stage;
        const auto roofed = std::ranges::count_if(floor.cells(), [&](const FloorCell& cell) {
            return hitsRoof(*stage.drawn, stage.setup.settings.character.bodyAt(cell.feet), 0);
        });
        return static_cast<float>(roofed) / static_cast<float>(floor.cells().size());
    });
}

} // namespace sightline
