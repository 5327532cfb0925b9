#include "audit/explore/floor_graph.h"

#include "audit/find_floor.h"

#include <queue>

namespace sightline {
namespace {

constexpr std::array<Column, 8> compassSteps{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 1}, {1, -1}, {-1, 1}, {-1, -1}}};

} // namespace

FloorGraph::FloorGraph(const Stage& stage, const FloorMap& floor)
    : stage_(&stage), floor_(&floor), nodes_(std::make_shared<std::vector<Node>>(floor.cells().size())),
      penalties_(floor.cells().size()) {}

std::optional<std::uint32_t> FloorGraph::cellAt(const Vec3& feet) const {
    std::optional<std::uint32_t> nearest;
    float nearestDistance = 1.5f;
    const Column here = columnAt(feet, floor_->spacing());
    for (int index = 0; index < 9; ++index) {
        for (const FloorCell& cell : floor_->cellsIn(here + Column{index % 3 - 1, index / 3 - 1})) {
            if (const float distance = (cell.feet - feet).norm(); distance < nearestDistance) {
                nearestDistance = distance;
                nearest = indexOf(cell);
            }
        }
    }
    return nearest;
}

bool FloorGraph::isRoomy(std::uint32_t cell) const {
    const FloorCell& here = floor_->cells()[cell];
    return std::ranges::all_of(compassSteps, [&](Column step) {
        const FloorCell* next = floor_->beside(here, step);
        return next != nullptr && std::abs(next->feet.y() - here.feet.y()) < 1.5f * floor_->spacing();
    });
}

std::optional<FloorGraph::Link> FloorGraph::findWalk(const FloorCell& from, Column step) const {
    const FloorCell* to = floor_->beside(from, step);
    if (to == nullptr) {
        return std::nullopt;
    }
    const CharacterSettings& character = stage_->setup.settings.character;
    const CharacterState walked =
        walkToward(*stage_->scene, character, placeCharacter(*stage_->scene, character, from.feet, 0.0f), to->feet);
    if (!walked.grounded || (walked.feet - to->feet).norm() > 0.4f * floor_->spacing()) {
        return std::nullopt;
    }
    return Link{indexOf(*to), (to->feet - from.feet).norm() * (isRoomy(indexOf(*to)) ? 1.0f : 4.0f)};
}

/// Looks for a ledge to jump onto or to drop from, up to three columns away.
std::optional<FloorGraph::Link> FloorGraph::findLeap(const FloorCell& from, Column step) const {
    constexpr float leapCost = 12.0f;
    const CharacterSettings& character = stage_->setup.settings.character;
    const float highest = 0.85f * character.jumpHeight;
    for (int columns = 1; columns <= 3; ++columns) {
        const FloorCell* best = nullptr;
        for (const FloorCell& cell : floor_->cellsIn(from.column + Column{step.x * columns, step.z * columns})) {
            if (cell.feet.y() <= from.feet.y() + highest) {
                best = &cell;
            }
        }
        if (best == nullptr || std::abs(best->feet.y() - from.feet.y()) <= character.stepHeight) {
            continue;
        }
        const Vec3 top = flat(from.feet) + up(std::max(from.feet.y(), best->feet.y()) + 0.1f);
        const CollisionScene& world = *stage_->scene;
        if (!world.overlapCapsule(character.bodyAt(top)) &&
            !world.sweepCapsule(character.bodyAt(top), flat(best->feet - from.feet)) &&
            !world.castRay(
                rayBetween(flat(best->feet) + up(top.y() + character.radius), best->feet + up(character.radius)))) {
            return Link{indexOf(*best), leapCost, best->feet.y() < from.feet.y() - highest};
        }
    }
    return std::nullopt;
}

const std::vector<FloorGraph::Link>& FloorGraph::linksOf(std::uint32_t cell) {
    Node& node = (*nodes_)[cell];
    std::call_once(node.isTested, [&] {
        for (const Column step : compassSteps) {
            auto link = findWalk(floor_->cells()[cell], step);
            if (!link && step.x * step.z == 0) {
                link = findLeap(floor_->cells()[cell], step);
            }
            if (link) {
                node.links.push_back(*link);
            }
        }
    });
    return node.links;
}

std::vector<std::uint32_t> FloorGraph::findRoute(std::uint32_t start, bool allowsDrops,
                                                 const std::function<bool(std::uint32_t, float)>& isGoal) {
    struct Reached {
        float cost = 0.0f;
        std::uint32_t from = 0;
    };
    using Open = std::pair<float, std::uint32_t>;
    std::unordered_map<std::uint32_t, Reached> reached{{start, {0.0f, start}}};
    std::priority_queue<Open, std::vector<Open>, std::greater<>> open;
    open.emplace(0.0f, start);
    while (!open.empty()) {
        const auto [cost, cell] = open.top();
        open.pop();
        if (cost > reached[cell].cost) {
            continue;
        }
        if (cell != start && isGoal(cell, cost)) {
            std::vector<std::uint32_t> route{cell};
            while (route.back() != start) {
                route.push_back(reached[route.back()].from);
            }
            std::reverse(route.begin(), route.end());
            return route;
        }
        for (const Link& link : linksOf(cell)) {
            const Reached next{cost + link.cost + penalties_[link.to], cell};
            if (const auto known = reached.find(link.to);
                (allowsDrops || !link.isDrop) && (known == reached.end() || next.cost < known->second.cost)) {
                reached[link.to] = next;
                open.emplace(next.cost, link.to);
            }
        }
    }
    return {};
}

} // namespace sightline
