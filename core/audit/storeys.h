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

} // namespace sightline
