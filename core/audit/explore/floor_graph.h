#pragma once

#include "audit/floor_map.h"
#include "simulation/stage/stage.h"

#include <functional>
#include <mutex>

namespace sightline {

/// Finds routes between floor cells. Each link is tested with the real character when a search first needs it. Copies
/// share the tested links, even on other threads.
class FloorGraph {
public:
    /// Both must outlive the graph.
    FloorGraph(const Stage& stage, const FloorMap& floor);

    [[nodiscard]] const Stage& stage() const { return *stage_; }
    [[nodiscard]] const FloorMap& floor() const { return *floor_; }

    /// Returns the index of the cell nearest to the feet, or `std::nullopt` if there is none close by.
    [[nodiscard]] std::optional<std::uint32_t> cellAt(const Vec3& feet) const;

    /// Returns whether a cell has floor all around it.
    [[nodiscard]] bool isRoomy(std::uint32_t cell) const;

    /// Returns the cells from `start` to the cheapest one that `isGoal(cell, metres)` accepts, or nothing if there is
    /// none. The route keeps away from walls and edges. Without `allowsDrops` it has no drop too high to jump back up.
    [[nodiscard]] std::vector<std::uint32_t> findRoute(std::uint32_t start, bool allowsDrops,
                                                       const std::function<bool(std::uint32_t, float)>& isGoal);

    /// Makes later routes avoid a cell at which the character got stuck.
    void avoid(std::uint32_t cell) { penalties_[cell] += 50.0f; }

private:
    struct Link {
        std::uint32_t to = 0;
        float cost = 0.0f;
        bool isDrop = false;
    };

    struct Node {
        std::once_flag isTested;
        std::vector<Link> links;
    };

    [[nodiscard]] std::uint32_t indexOf(const FloorCell& cell) const {
        return static_cast<std::uint32_t>(&cell - floor_->cells().data());
    }
    [[nodiscard]] const std::vector<Link>& linksOf(std::uint32_t cell);
    [[nodiscard]] std::optional<Link> findWalk(const FloorCell& from, Column step) const;
    [[nodiscard]] std::optional<Link> findLeap(const FloorCell& from, Column step) const;

    const Stage* stage_;
    const FloorMap* floor_;
    std::shared_ptr<std::vector<Node>> nodes_;
    std::vector<float> penalties_;
};

} // namespace sightline
