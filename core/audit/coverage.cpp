#include "audit/coverage.h"

#include "audit/find_floor.h"

#include <fmt/format.h>

namespace sightline {

std::optional<Problem> coverageWarning(const Scenario& scenario, const FloorMap& floor) {
    constexpr float smallPart = 0.2f; // Roofs and wall tops count as floor, so a sound level may reach well under half.
    const float reached = floor.areaOf(floor.cells().size());
    const float all = estimateFloorArea(scenario);
    if (reached >= smallPart * all) {
        return std::nullopt;
    }
    return Problem{
        "", "",
        fmt::format("the audit reached {:.0f} m², only {:.0f}% of about {:.0f} m² of walkable surface. If the player "
                    "should get "
                    "farther, check that the spawn is not shut in and that level.scale is right, or add audit starts.",
                    reached, 100.0f * reached / all, all)};
}

} // namespace sightline
