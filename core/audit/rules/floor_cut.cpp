#include "audit/rule.h"

#include "collision/capsule.h"

#include <fmt/format.h>

namespace sightline {
namespace {

constexpr std::size_t floorProbes = 16;

/// The walkable surfaces that the probes hit around one cell.
struct NearbyFloor {
    FixedList<Hit, floorProbes> hits{};
    float highest = std::numeric_limits<float>::lowest();
};

std::vector<NearbyFloor> probeFloor(const CellBatch& batch, RayQueue& rays) {
    const CharacterSettings& body = batch.context().stage.setup.settings.character;
    for (std::size_t probe = 0; probe < floorProbes; ++probe) {
        const float radius = body.radius * (probe % 2 == 0 ? 1.5f : 3.0f);
        const float rise = radius * std::tan(radians(std::min(body.maxSlope, 60.0f))) + 0.05f;
        const Vec3 offset = forwardOf(360.0f * static_cast<float>(probe) / floorProbes) * radius + up(rise);
        for (const std::size_t cell : batch.order()) {
            rays.add({batch.feet(cell) + offset, up(-1.0f), 2.0f * rise}, cell);
        }
    }
    std::vector<NearbyFloor> floors(batch.size());
    const float minNormalY = std::cos(radians(body.maxSlope));
    rays.forEachHit([&](std::size_t cell, const Hit& hit) {
        if (hit.normal.y() >= minNormalY) {
            floors[cell].hits.push(hit);
            floors[cell].highest = std::max(floors[cell].highest, hit.point.y());
        }
        return false;
    });
    return floors;
}

/// Returns whether a point of the floor hides the player, as steep stairs behind them can. Such floor should be cut.
bool hidesPlayer(const CutoutFrame& frame, const Vec3& point) {
    constexpr float margin = 0.3f;
    const Capsule& body = frame.body;
    return point.y() > body.feet.y() + margin &&
           castRayAt({body.feet - up(margin), body.radius + margin, body.height + 2.0f * margin},
                     {frame.eye, (point - frame.eye).normalized(), 1e4f});
}

ViewTest floorCutTest(const CellBatch& batch, RayQueue& rays) {
    return [&batch, &rays, floors = probeFloor(batch, rays)](std::size_t view, std::span<float> fractions) {
        for (std::size_t cell = 0; cell < batch.size(); ++cell) {
            const CutoutFrame& settled = batch.view(cell, view).frame;
            // The full cutout never cuts below the knee line.
            if (settled.settings.mode == CutoutMode::Full &&
                floors[cell].highest <= settled.kneeLine + batch.feet(cell).y()) {
                continue;
            }
            const CutoutFrame frame = batch.frame(cell, view, rays);
            for (const Hit& hit : floors[cell].hits) {
                const float cut = batch.context().stage.cutAt(frame, hit);
                if (cut > 0.0f && !hidesPlayer(frame, hit.point)) {
                    fractions[cell] += cut / floorProbes;
                }
            }
        }
    };
}

void checkFloorCut(const CellBatch& batch, RuleOutcome& outcome) {
    RayQueue rays(*batch.context().stage.drawn, outcome.queryBounds);
    findBadViews(batch, batch.context().settings.floorCut.maxFraction, outcome, floorCutTest(batch, rays));
}

std::optional<Finding> describeFloorCut(const CellBatch& batch, const Violation& /*spot*/) {
    const AuditContext& context = batch.context();
    Box3 queryBounds;
    RayQueue rays(*context.stage.drawn, queryBounds);
    auto finding = worstView(batch, context.settings.floorCut.maxFraction, floorCutTest(batch, rays));
    if (!finding) {
        return finding;
    }
    const CutoutMode mode = batch.view(0, 0).frame.settings.mode;
    finding->message =
        fmt::format("The cutout removes {} of the floor around the player's feet. {}", percentText(finding->value),
                    mode == CutoutMode::Full ? "The knee line is too low, or the ground margin too wide."
                                             : "Only the full mode keeps the floor.");
    if (mode != CutoutMode::Full && mode == context.scenario.project.game.view.cutout.mode) {
        finding->fix = {"Use the full cutout",
                        [](Project& project) { project.game.view.cutout.mode = CutoutMode::Full; }};
    }
    return finding;
}

} // namespace

Rule floorCutRule() {
    return withSettings<&AuditSettings::floorCut>(
        {.kind = AuditRule::FloorCut,
         .meaning = "The cutout removes the floor that the player stands on.",
         .heatMeaning = "Fraction of views that cut the floor",
         .advice = "Use the full cutout here, raise cutout.knee_height, or narrow cutout.ground_margin.",
         .check = checkFloorCut,
         .describe = describeFloorCut});
}

} // namespace sightline
