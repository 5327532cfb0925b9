#include "audit/rule.h"

#include "base/text/encoding.h"
#include "base/text/numbers.h"
#include "trace/gun_trace.h"

#include <fmt/format.h>

namespace sightline {
namespace {

constexpr float targetSpacing = 2.0f;

/// An imaginary target that the player can see straight ahead from a cell.
struct ShotTarget {
    std::size_t cell = 0;
    Vec3 feet;
};

struct Miss {
    Vec3 target;
    Hit stop;
};

/// Returns the visible targets on reachable floor beyond the end of the forward trace, nearest first.
std::vector<ShotTarget> findVisibleTargets(const CellBatch& batch, RayQueue& rays, Box3& queryBounds,
                                           std::size_t heading) {
    const AuditContext& context = batch.context();
    const GameSettings& game = context.stage.setup.settings;
    const ShortShotSettings& settings = context.settings.shortShot;
    const float maxDistance = std::min(settings.distance, game.trace.range);
    std::vector<Vec3> directions(batch.size());
    for (std::size_t index = 0; index < batch.size(); ++index) {
        const std::size_t cell = batch.order()[index];
        const std::size_t before = batch.order()[index > 0 ? index - 1 : 0];
        directions[cell] = index > 0 && &batch.view(cell, heading) == &batch.view(before, heading)
                               ? directions[before]
                               : forwardOf(batch.view(cell, heading).aim.yaw);
        rays.add({batch.feet(cell) + up(game.trace.muzzleHeight), directions[cell], maxDistance}, cell);
    }
    std::vector<float> traceLengths(batch.size(), maxDistance);
    rays.forEachHit([&](std::size_t cell, const Hit& hit) {
        traceLengths[cell] = hit.distance;
        return false;
    });

    std::vector<ShotTarget> candidates;
    const Vec3 eyes = up(0.9f * game.character.height);
    const Vec3 waist = up(ActorState().height / 2.0f);
    for (int step = 1; static_cast<float>(step) * targetSpacing <= maxDistance; ++step) {
        const float distance = static_cast<float>(step) * targetSpacing;
        for (const std::size_t cell : batch.order()) {
            if (distance <= traceLengths[cell]) {
                continue;
            }
            const Vec3 ahead = batch.feet(cell) + directions[cell] * distance;
            queryBounds.extend(ahead).extend(ahead + up(settings.maxRise));
            for (const FloorCell& floorCell : context.floor.cellsIn(columnAt(ahead, context.floor.spacing()))) {
                if (const float rise = floorCell.feet.y() - ahead.y();
                    rise > -0.5f && rise <= std::min(settings.maxRise, distance / 2.0f)) {
                    rays.add(rayBetween(batch.feet(cell) + eyes, ahead + up(rise) + waist), candidates.size());
                    candidates.push_back({cell, ahead + up(rise)});
                }
            }
        }
    }
    std::vector<ShotTarget> visible;
    for (const std::size_t index : rays.takeUnblocked()) {
        visible.push_back(candidates[index]);
    }
    return visible;
}

/// Returns, for each cell, the nearest target that a real shot stops short of.
std::vector<std::optional<Miss>> findMisses(const CellBatch& batch, RayQueue& rays, Box3& queryBounds,
                                            std::size_t heading) {
    std::vector<std::optional<Miss>> misses(batch.size());
    std::vector<std::optional<float>> shotLengths(batch.size());
    for (const ShotTarget& candidate : findVisibleTargets(batch, rays, queryBounds, heading)) {
        const Vec3& feet = batch.feet(candidate.cell);
        const auto fireAt = [&](std::span<const ActorState> targets) {
            return traceShot(ActorWorld(rays, targets), batch.context().stage.setup.settings.trace, feet,
                             batch.view(candidate.cell, heading).aim);
        };
        if (misses[candidate.cell]) {
            continue;
        }
        // If a shot with no target passes this position, it will not stop short of a target there either.
        const float distance = flat(candidate.feet - feet).norm();
        if (!shotLengths[candidate.cell]) {
            shotLengths[candidate.cell] = flat(fireAt({}).end - feet).norm();
        }
        if (*shotLengths[candidate.cell] >= distance) {
            continue;
        }
        const std::array target{ActorState{{.feet = candidate.feet}}};
        if (const Shot shot = fireAt(target);
            shot.hit && !isTarget(shot.hit) && flat(shot.end - feet).norm() < distance) {
            misses[candidate.cell] = Miss{candidate.feet, *shot.hit};
        }
    }
    return misses;
}

void checkShots(const CellBatch& batch, RuleOutcome& outcome) {
    const AuditContext& context = batch.context();
    RayQueue rays(*context.stage.scene, outcome.queryBounds);
    std::vector<int> failed(batch.size());
    for (std::size_t heading = 0; heading < context.settings.headingCount(); ++heading) {
        const auto misses = findMisses(batch, rays, outcome.queryBounds, heading);
        for (std::size_t cell = 0; cell < batch.size(); ++cell) {
            failed[cell] += misses[cell] ? 1 : 0;
        }
    }
    for (std::uint32_t cell = 0; cell < batch.size(); ++cell) {
        const float fraction = static_cast<float>(failed[cell]) / static_cast<float>(context.settings.headingCount());
        if (failed[cell] > 0 && 360.0f * fraction + 1e-3f >= context.settings.shortShot.minSpread) {
            outcome.violations.push_back({cell, fraction});
        }
    }
}

std::optional<Finding> describeShot(const CellBatch& batch, const Violation& /*spot*/) {
    const AuditContext& context = batch.context();
    Box3 queryBounds;
    RayQueue rays(*context.stage.scene, queryBounds);
    std::optional<Finding> nearest;
    for (std::size_t heading = 0; heading < context.settings.headingCount(); ++heading) {
        const auto miss = findMisses(batch, rays, queryBounds, heading).front();
        if (!miss) {
            continue;
        }
        const Vec3 toTarget = miss->target - batch.feet(0);
        if (!nearest || toTarget.norm() < nearest->value) {
            nearest = {.position = batch.feet(0),
                       .yaw = context.viewYaw(heading),
                       .value = toTarget.norm(),
                       .message =
                           fmt::format("A visible target {} m ahead{} is missed: the shot stops at {} after {} m.",
                                       formatRounded(flat(toTarget).norm(), 0),
                                       toTarget.y() > 0.25f ? " and " + formatRounded(toTarget.y(), 1) + " m up" : "",
                                       inQuotes(nameOf(miss->stop.object, context.scenario.project, context.stage)),
                                       formatRounded(flat(miss->stop.point - batch.feet(0)).norm(), 1)),
                       .target = miss->target};
        }
    }
    if (const TraceSettings& trace = context.scenario.project.game.trace;
        nearest && !(trace.useElevation && trace.useRamp)) {
        nearest->fix = {"Turn on the elevation and ramp traces",
                        [](Project& project) { project.game.trace.useElevation = project.game.trace.useRamp = true; }};
    }
    return nearest;
}

} // namespace

Rule shortShotRule() {
    return withSettings<&AuditSettings::shortShot>(
        {.kind = AuditRule::ShotStopsShort,
         .meaning = "A shot would stop short of a visible target on reachable floor straight ahead.",
         .heatMeaning = "Fraction of headings that miss",
         .advice = "Every trace is already on. Change the obstacle, or raise trace.elevation_height.",
         .usesTraceSettings = true,
         .check = checkShots,
         .describe = describeShot});
}

} // namespace sightline
