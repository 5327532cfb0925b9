#include "audit/shot_misses.h"

#include "trace/gun_trace.h"

namespace sightline {
namespace {

constexpr float targetSpacing = 2.0f;

/// An imaginary target that the player can see straight ahead from a cell.
struct ShotTarget {
    std::size_t cell = 0;
    Vec3 feet;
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

} // namespace

std::vector<std::optional<ShotMiss>> findShotMisses(const CellBatch& batch, RayQueue& rays, Box3& queryBounds,
                                                    std::size_t heading) {
    std::vector<std::optional<ShotMiss>> misses(batch.size());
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
            misses[candidate.cell] = ShotMiss{candidate.feet, *shot.hit};
        }
    }
    return misses;
}

} // namespace sightline
