#include "audit/suggest/floor_places.h"

#include "audit/storeys.h"

#include <tbb/parallel_for.h>

#include <map>
#include <queue>

namespace sightline {
namespace {

constexpr float farthestWall = 14.0f;
constexpr float highestRoof = 10.0f;
constexpr std::size_t noPatch = std::numeric_limits<std::size_t>::max();

/// What the space around some floor is like.
struct Space {
    Vec3 centre = Vec3::Zero();
    float width = 0.0f;  ///< The shortest line across it from wall to wall.
    float length = 0.0f; ///< The longest.
    float headroom = 0.0f;
    float slope = 0.0f; ///< Rise over run.

    /// Returns the square of a distance in which 1 is a clear difference.
    [[nodiscard]] float differenceFrom(const Space& other) const {
        const Vec3 apart = (centre - other.centre).cwiseQuotient(Vec3(12.0f, 2.5f, 12.0f));
        const Vec3 unlike(1.2f * std::log(width / other.width), 1.5f * std::log(headroom / other.headroom),
                          2.0f * (slope - other.slope));
        return apart.squaredNorm() + unlike.squaredNorm();
    }

    void blendToward(const Space& other, float weight) {
        centre = mix(centre, other.centre, weight);
        for (float Space::*field : {&Space::width, &Space::length, &Space::headroom, &Space::slope}) {
            this->*field = mix(this->*field, other.*field, weight);
        }
    }
};

/// Patches start as the connected cells of one tile, and are merged into places.
struct FloorPatch {
    std::vector<std::uint32_t> cells;
    Space space{};
    std::map<std::size_t, bool> links{}; ///< The patches beside it, and whether the player can walk to each.
    int merges = 0;
};

std::uint32_t indexOfCell(const FloorMap& floor, const FloorCell& cell) {
    return static_cast<std::uint32_t>(&cell - floor.cells().data());
}

Space measureSpace(const Stage& stage, const FloorMap& floor, std::span<const std::uint32_t> cells) {
    Box3 bounds;
    for (const std::uint32_t cell : cells) {
        bounds.extend(floor.cells()[cell].feet);
    }
    const Vec3 feet =
        floor
            .cells()[*std::ranges::min_element(
                cells, {},
                [&](std::uint32_t cell) { return (floor.cells()[cell].feet - bounds.center()).squaredNorm(); })]
            .feet;
    const Vec3 head = feet + up(0.9f * stage.setup.settings.character.height);
    const auto reach = [&](const Vec3& direction, float farthest) {
        const auto hit = stage.scene->castRay({head, direction, farthest});
        return std::max(hit ? hit->distance : farthest, 0.5f);
    };
    Space space{.centre = feet,
                .width = 2.0f * farthestWall,
                .headroom = reach(up(1.0f), highestRoof) + 1.5f,
                .slope = saturate(bounds.sizes().y() / (floor.spacing() * (tileSide - 1)))};
    for (const float yaw : {0.0f, 30.0f, 60.0f, 90.0f, 120.0f, 150.0f}) {
        const float across = reach(forwardOf(yaw), farthestWall) + reach(-forwardOf(yaw), farthestWall);
        space.width = std::min(space.width, across);
        space.length = std::max(space.length, across);
    }
    return space;
}

void linkPatches(std::vector<FloorPatch>& patches, const FloorMap& floor, std::span<const std::size_t> patchOfCell) {
    for (std::size_t patch = 0; patch < patches.size(); ++patch) {
        for (const std::uint32_t index : patches[patch].cells) {
            const FloorCell& cell = floor.cells()[index];
            const auto link = [&](const FloorCell& other, bool canWalk) {
                if (const std::size_t to = patchOfCell[indexOfCell(floor, other)];
                    to != noPatch && to != patch && std::abs(other.feet.y() - cell.feet.y()) < 2.5f) {
                    patches[to].links[patch] = patches[patch].links[to] |= canWalk;
                }
            };
            for (const Column step : sideSteps) {
                if (const FloorCell* next = floor.beside(cell, step)) {
                    link(*next, true);
                    continue;
                }
                // A ledge or a table top still belongs to the room around it.
                for (const FloorCell& other : floor.cellsIn(cell.column + step + step + step)) {
                    link(other, false);
                }
            }
        }
    }
}

std::vector<FloorPatch> findPatches(const Stage& stage, const FloorMap& floor, std::span<const std::uint32_t> cells) {
    std::vector<bool> isLeft(floor.cells().size());
    for (const std::uint32_t cell : cells) {
        isLeft[cell] = true;
    }
    std::vector<FloorPatch> patches;
    std::vector<std::size_t> patchOfCell(floor.cells().size(), noPatch);
    for (const FloorTile& tile : floor.tiles()) {
        const auto claim = [&](std::uint32_t cell) {
            if (cell >= tile.starts.front() && cell < tile.starts.back() && isLeft[cell]) {
                isLeft[cell] = false;
                patchOfCell[cell] = patches.size() - 1;
                patches.back().cells.push_back(cell);
            }
        };
        for (std::uint32_t first = tile.starts.front(); first < tile.starts.back(); ++first) {
            if (!isLeft[first]) {
                continue;
            }
            patches.emplace_back();
            claim(first);
            for (std::size_t done = 0; done < patches.back().cells.size();) {
                const FloorCell& cell = floor.cells()[patches.back().cells[done++]];
                for (const Column step : sideSteps) {
                    if (const FloorCell* next = floor.beside(cell, step)) {
                        claim(indexOfCell(floor, *next));
                    }
                }
            }
        }
    }
    tbb::parallel_for(std::size_t{0}, patches.size(), [&](std::size_t patch) {
        patches[patch].space = measureSpace(stage, floor, patches[patch].cells);
    });
    linkPatches(patches, floor, patchOfCell);
    return patches;
}

void absorbPatch(std::vector<FloorPatch>& patches, std::size_t kept, std::size_t gone) {
    FloorPatch& into = patches[kept];
    const FloorPatch from = std::exchange(patches[gone], {.cells = {}, .merges = -1});
    into.cells.insert(into.cells.end(), from.cells.begin(), from.cells.end());
    into.space.blendToward(from.space, static_cast<float>(from.cells.size()) / static_cast<float>(into.cells.size()));
    ++into.merges;
    for (const auto& [other, canWalk] : from.links) {
        patches[other].links.erase(gone);
        if (other != kept) {
            patches[other].links[kept] = into.links[other] |= canWalk;
        }
    }
}

/// Merges the most alike neighbours first, by Ward's method. It asks `mayMerge` before each, with the cost in m² of
/// floor that differs clearly, and calls `merged` with the result.
void mergePatches(std::vector<FloorPatch>& patches, const FloorMap& floor, const std::function<bool(float)>& mayMerge,
                  const std::function<void(const FloorPatch&)>& merged) {

    using Merge = std::tuple<float, std::size_t, std::size_t, int, int>;
    std::priority_queue<Merge, std::vector<Merge>, std::greater<>> merges;
    const auto offer = [&](std::size_t patch) {
        const FloorPatch& a = patches[patch];
        for (const auto& [other, canWalk] : a.links) {
            const FloorPatch& b = patches[other];
            const float area = floor.areaOf(a.cells.size()) * floor.areaOf(b.cells.size()) /
                               floor.areaOf(a.cells.size() + b.cells.size());
            merges.emplace(area * (a.space.differenceFrom(b.space) + (canWalk ? 0.0f : 1.5f)), patch, other, a.merges,
                           b.merges);
        }
    };
    for (std::size_t patch = 0; patch < patches.size(); ++patch) {
        offer(patch);
    }
    while (!merges.empty()) {
        const auto [cost, a, b, mergesOfA, mergesOfB] = merges.top();
        merges.pop();
        if (patches[a].merges != mergesOfA || patches[b].merges != mergesOfB) {
            continue;
        }
        if (!mayMerge(cost)) {
            return;
        }
        const auto [gone, kept] = patches[a].cells.size() < patches[b].cells.size() ? std::pair(a, b) : std::pair(b, a);
        absorbPatch(patches, kept, gone);
        offer(kept);
        merged(patches[kept]);
    }
}

PlaceKind kindOfSpace(const Space& space) {
    if (space.slope > 0.22f && space.width < 10.0f) {
        return PlaceKind::Stairwell;
    }
    if (space.width < 5.0f && space.length > 2.8f * space.width) {
        return PlaceKind::Corridor;
    }
    if (space.headroom > highestRoof) {
        return space.width > 16.0f ? PlaceKind::OpenGround : PlaceKind::Yard;
    }
    return space.width > 9.0f ? PlaceKind::Hall : PlaceKind::Room;
}

} // namespace

std::vector<Place> dividePlaces(const Stage& stage, const FloorMap& floor, std::span<const std::uint32_t> cells,
                                std::size_t maxPlaces) {
    std::vector<FloorPatch> patches = findPatches(stage, floor, cells);
    constexpr float alikeEnough = 12.0f;
    std::size_t left = patches.size();
    mergePatches(
        patches, floor, [&](float cost) { return left > maxPlaces || cost <= alikeEnough; },
        [&](const FloorPatch&) { --left; });
    std::vector<Place> places;
    for (const FloorPatch& patch : patches) {
        if (!patch.cells.empty()) {
            places.push_back({kindOfSpace(patch.space), patch.cells});
        }
    }
    mergePatches(
        patches, floor, [](float) { return true; },
        [&](const FloorPatch& patch) {
            places.push_back({PlaceKind::Area, patch.cells});
        });
    return places;
}

VolumeShape boxAround(const FloorMap& floor, std::span<const std::uint32_t> cells) {
    const float margin = std::max(floor.spacing(), 0.5f);
    const auto tidy = [](const Vec3& vector) { return Vec3((vector * 10.0f).array().round() / 10.0f); };
    VolumeShape best;
    float bestArea = std::numeric_limits<float>::max();
    for (const float yaw : {0.0f, 15.0f, -15.0f, 30.0f, -30.0f, 45.0f}) {
        const Vec3 right = rightOf(yaw);
        const Vec3 back = -forwardOf(yaw);
        Box3 box;
        for (const std::uint32_t cell : cells) {
            const Vec3& feet = floor.cells()[cell].feet;
            box.extend(Vec3(feet.dot(right), feet.y(), feet.dot(back)));
        }
        box.min() -= Vec3(margin, 0.4f, margin);
        box.max() += Vec3(margin, 1.6f, margin);
        // A turned box must be clearly tighter, because a square one is easier to edit.
        if (const float area = toXZ(box.sizes()).prod(); area < 0.85f * bestArea) {
            bestArea = area;
            best = {ShapeKind::Box, tidy(right * box.center().x() + up(box.center().y()) + back * box.center().z()),
                    tidy(box.sizes()), yaw};
        }
    }
    return best;
}

PlaceNamer::PlaceNamer(const FloorMap& floor) : floor_(&floor), storeyOfCell_(floor.cells().size()) {
    for (const Storey& storey : splitIntoStoreys(floor)) {
        for (const std::uint32_t cell : storey.cells) {
            storeyOfCell_[cell] = storeySizes_.size();
            bounds_.extend(floor.cells()[cell].feet);
        }
        storeySizes_.push_back(storey.cells.size());
    }
}

std::string PlaceNamer::nameOf(PlaceKind kind, std::span<const std::uint32_t> cells) const {
    constexpr std::array kinds{"room", "corridor", "stairwell", "hall", "yard", "open ground", "area"};
    constexpr std::array directions{"north ", "north-east ", "east ", "south-east ",
                                    "south ", "south-west ", "west ", "north-west "};
    std::vector<std::size_t> cellsInStorey(storeySizes_.size());
    Box3 bounds;
    for (const std::uint32_t cell : cells) {
        ++cellsInStorey[storeyOfCell_[cell]];
        bounds.extend(floor_->cells()[cell].feet);
    }
    const auto isMostOf = [](std::size_t part, std::size_t whole) { return 5 * part >= 4 * whole; };
    if (kind == PlaceKind::Area && isMostOf(cells.size(), storeyOfCell_.size())) {
        return "Whole level";
    }
    std::string name;
    const auto storey = static_cast<std::size_t>(std::ranges::max_element(cellsInStorey) - cellsInStorey.begin());
    if (storeySizes_.size() > 1 && (kind != PlaceKind::Area || isMostOf(cellsInStorey[storey], cells.size()))) {
        name = "Storey " + std::to_string(storey + 1);
        if (kind == PlaceKind::Area && isMostOf(cellsInStorey[storey], storeySizes_[storey])) {
            return name;
        }
        name += " ";
    }
    if (const Vec3 offset = flat(bounds.center() - bounds_.center());
        offset.norm() > 0.1f * flat(bounds_.sizes()).norm()) {
        name += directions.at(static_cast<std::size_t>(std::lround(yawOf(offset) / 45.0f + 8.0f)) % directions.size());
    } else if (kind == PlaceKind::Area) {
        name += "central ";
    }
    name += kinds.at(static_cast<std::size_t>(kind));
    name[0] = static_cast<char>(std::toupper(name[0]));
    return name;
}

} // namespace sightline
