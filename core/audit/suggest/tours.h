#pragma once

#include "audit/explore/floor_graph.h"
#include "audit/suggest/trials.h"

namespace sightline {

/// Returns the floor in and around some cells, so that a tour of it also crosses their border.
[[nodiscard]] FloorMap floorAround(const FloorMap& floor, std::span<const std::uint32_t> cells);

/// Returns tours by the bot from the spawn, which are typical of play.
[[nodiscard]] std::vector<TrialTake> toursFromSpawn(const FloorGraph& graph, std::size_t count, std::uint32_t seed,
                                                    SearchWork& work);

/// Returns shorter tours that start from all over the floor.
[[nodiscard]] std::vector<TrialTake> toursOverFloor(const FloorGraph& graph, std::size_t count, std::uint32_t seed,
                                                    SearchWork& work);

} // namespace sightline
