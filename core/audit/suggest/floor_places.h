#pragma once

#include "audit/floor_map.h"
#include "simulation/stage/stage.h"

namespace sightline {

enum class PlaceKind : std::uint8_t { Room, Corridor, Stairwell, Hall, Yard, OpenGround };

/// A part of the floor that a designer would give a name.
struct Place {
    PlaceKind kind = PlaceKind::Room;
    std::vector<std::uint32_t> cells{};    ///< Indices into the floor map.
    std::vector<std::size_t> neighbours{}; ///< Indices of the places that it touches.
};

/// Divides some of the floor's cells into places, by their width, headroom and height. It gives at most `maxPlaces`,
/// unless the cells lie in more separate pieces than that.
[[nodiscard]] std::vector<Place> dividePlaces(const Stage& stage, const FloorMap& floor,
                                              std::span<const std::uint32_t> cells, std::size_t maxPlaces);

/// Returns a tight box around the cells, which is tall enough for a jump.
[[nodiscard]] VolumeShape boxAround(const FloorMap& floor, std::span<const std::uint32_t> cells);

/// Names places by their kind, storey and compass direction, with north along -Z.
class PlaceNamer {
public:
    explicit PlaceNamer(const FloorMap& floor);

    /// Returns a name such as "North hall" or "Storey 2 corridor".
    [[nodiscard]] std::string nameOf(PlaceKind kind, std::span<const std::uint32_t> cells) const;

private:
    const FloorMap* floor_;
    std::vector<std::size_t> storeyOfCell_;
    std::size_t storeys_ = 0;
    Box3 bounds_;
};

} // namespace sightline
