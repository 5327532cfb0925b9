#pragma once

#include "audit/floor_map.h"
#include "simulation/stage/stage.h"

namespace sightline {

/// An area is several places that touch.
enum class PlaceKind : std::uint8_t { Room, Corridor, Stairwell, Hall, Yard, OpenGround, Area };

/// A part of the floor that a designer would give a name.
struct Place {
    PlaceKind kind = PlaceKind::Room;
    std::vector<std::uint32_t> cells{}; ///< Indices into the floor map.
};

/// Divides some of the floor's cells into places, by their width, headroom and height. It gives at most `maxPlaces`,
/// unless the cells lie in more separate pieces than that. They are followed by the ever larger areas that they form.
[[nodiscard]] std::vector<Place> dividePlaces(const Stage& stage, const FloorMap& floor,
                                              std::span<const std::uint32_t> cells, std::size_t maxPlaces);

/// Returns a tight box around the cells, which is tall enough for a jump.
[[nodiscard]] VolumeShape boxAround(const FloorMap& floor, std::span<const std::uint32_t> cells);

/// Names places by their kind, storey and compass direction, with north along -Z.
class PlaceNamer {
public:
    explicit PlaceNamer(const FloorMap& floor);

    /// Returns a name such as "North hall", "Storey 2 corridor" or "Whole level".
    [[nodiscard]] std::string nameOf(PlaceKind kind, std::span<const std::uint32_t> cells) const;

private:
    const FloorMap* floor_;
    std::vector<std::size_t> storeyOfCell_;
    std::vector<std::size_t> storeySizes_;
    Box3 bounds_;
};

} // namespace sightline
