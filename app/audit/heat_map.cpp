#include "audit/heat_map.h"

#include "audit/heat_colours.h"

namespace sightline {
namespace {

/// The overlay is projected anew on every frame, so a vast floor is drawn a tile at a time.
constexpr std::size_t mostDrawnCells = 60'000;

Colour colourOfHeat(float heat) { return heat > 0.0f ? faded(heatColours[heatClassOf(heat)], 0.8f) : passingColour; }

/// It tilts with the floor beside the cell.
void addSquare(Overlay& overlay, const FloorMap& floor, const FloorCell& cell, Column first, int side, Colour colour) {
    const auto slopeAlong = [&](Column step) {
        const FloorCell* ahead = floor.beside(cell, step);
        const FloorCell* behind = floor.beside(cell, {-step.x, -step.z});
        const float forward = ahead != nullptr ? ahead->feet.y() - cell.feet.y() : 0.0f;
        const float back = behind != nullptr ? cell.feet.y() - behind->feet.y() : forward;
        return (ahead == nullptr || std::abs(back) < std::abs(forward) ? back : forward) / floor.spacing();
    };
    const Vec3 slope(slopeAlong({1, 0}), 0.0f, slopeAlong({0, 1}));
    const auto corner = [&](int x, int z) {
        const Vec3 point =
            middleOf(first + Column{x, z}, floor.spacing(), 0.0f) - flat(Vec3::Constant(floor.spacing() / 2.0f));
        return Vec3(point + up(cell.feet.y() + slope.dot(point - cell.feet) + 0.05f));
    };
    overlay.fills.push_back({{corner(0, 0), corner(side, 0), corner(side, side)}, colour});
    overlay.fills.push_back({{corner(0, 0), corner(side, side), corner(0, side)}, colour});
}

} // namespace

Overlay heatMapOf(const Audit& audit, AuditRule rule) {
    const FloorMap& floor = *audit.floor;
    const std::vector<float> heat = audit.heatOf(rule);
    Overlay overlay;
    for (const FloorTile& tile : floor.tiles()) {
        const auto cells = floor.cellsOf(tile);
        const auto heats = std::span(heat).subspan(tile.starts.front(), cells.size());
        const auto [coolest, hottest] = std::minmax_element(heats.begin(), heats.end());
        const bool isPlain = cells.size() == std::size_t{tileSide} * tileSide && tile.bounds.sizes().y() < 0.02f &&
                             colourOfHeat(*coolest) == colourOfHeat(*hottest);
        if (isPlain || floor.cells().size() > mostDrawnCells) {
            addSquare(overlay, floor, cells[static_cast<std::size_t>(hottest - heats.begin())],
                      {tile.place.x * tileSide, tile.place.z * tileSide}, tileSide, colourOfHeat(*hottest));
            continue;
        }
        for (std::size_t index = 0; index < cells.size(); ++index) {
            addSquare(overlay, floor, cells[index], cells[index].column, 1, colourOfHeat(heats[index]));
        }
    }
    for (std::size_t number = 0; const Finding& finding : audit.findings) {
        if (++number; finding.rule == rule && finding.status == FindingStatus::Open) {
            overlay.labels.push_back({finding.position, std::to_string(number)});
        }
    }
    for (const AuditStart& start : audit.scenario->project.auditStarts) {
        overlay.addCircle(start.position + up(0.06f), 0.5f, {faded(white, 0.9f), 2.5f});
        overlay.labels.push_back({start.position, start.identity.name});
    }
    return overlay;
}

} // namespace sightline
