#pragma once

#include "audit/floor_map.h"

namespace sightline {

/// A range of heights whose floor barely overlaps itself when seen from above, so that it fits on one map.
struct Storey {
    std::vector<std::uint32_t> cells; ///< Indices into the floor map, sorted row by row.
    float low = 0.0f;
    float high = 0.0f;
};

/// Returns the storeys from the lowest up.
[[nodiscard]] std::vector<Storey> splitIntoStoreys(const FloorMap& floor);

/// The heights at which to look at a storey from above.
struct StoreyPlan {
    float floor = 0.0f; ///< The median height of its floor.
    float slice = 0.0f; ///< A cut at this height shows most of its floor, and nothing of the next storey.
};

[[nodiscard]] std::vector<StoreyPlan> planStoreys(const FloorMap& floor);

} // namespace sightline
