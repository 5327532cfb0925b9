#include "audit/find_floor.h"
#include "audit/rule.h"
#include "base/text/encoding.h"
#include "base/text/numbers.h"
#include "project/document/presets.h"

#include <fmt/format.h>

namespace sightline {
namespace {

/// Returns a face of the solid that a point is in. From inside one, every face is seen from behind.
std::optional<Hit> solidAround(const Stage& stage, const Vec3& point) {
    std::optional<Hit> hit;
    for (int side = 0; side < 6; ++side) {
        hit = stage.drawn->castRay({point, Vec3::Unit(side / 2) * (side % 2 == 0 ? 1.0f : -1.0f), 50.0f});
        if (!hit || !hit->backFace) {
            return std::nullopt;
        }
    }
    hit->point = point;
    return hit;
}

/// Returns where the rail first enters something, and how far along it that is.
std::optional<std::pair<Hit, float>> firstObstacle(const Stage& stage, const Rail& rail) {
    if (const auto hit = solidAround(stage, rail.at(0.0f))) {
        return std::pair(*hit, 0.0f);
    }
    const int steps = std::clamp(static_cast<int>(rail.length() / 0.25f), 1, 20'000);
    const float step = rail.length() / static_cast<float>(steps);
    for (int index = 0; index < steps; ++index) {
        const float place = step * static_cast<float>(index);
        if (const auto hit = stage.drawn->castRay(rayBetween(rail.at(place), rail.at(place + step)))) {
            return std::pair(*hit, place);
        }
    }
    return std::nullopt;
}

Rail pathOf(const RigSettings& rig) {
    return rig.kind == RigKind::Rail ? Rail(rig.rail) : Rail(std::array{rig.eye, Vec3(rig.eye + up(0.01f))});
}

void raiseRig(RigSettings& rig, float height) {
    rig.eye.y() += rig.kind == RigKind::Fixed ? height : 0.0f;
    for (Vec3& point : rig.rail) {
        point.y() += rig.kind == RigKind::Rail ? height : 0.0f;
    }
}

/// Suggests the smallest lift or drop that clears everything.
std::optional<QuickFix> clearingFix(const Stage& stage, const VolumeSet::Entry& entry) {
    for (const float height : {0.5f, -0.5f, 1.0f, -1.0f, 1.5f, -1.5f, 2.0f, 3.0f}) {
        RigSettings rig = entry.settings.rig;
        raiseRig(rig, height);
        if (!firstObstacle(stage, pathOf(rig))) {
            return makeVolumeFix(fmt::format("{} it by {} m", height > 0.0f ? "Raise" : "Lower", std::abs(height)),
                                 entry.id, [height](VolumeSettings& volume) { raiseRig(volume.rig, height); });
        }
    }
    return std::nullopt;
}

Vec3 nearestFloor(const FloorMap& floor, const VolumeShape& shape, const Vec3& point) {
    const auto nearest = std::ranges::min_element(floor.cells(), {}, [&](const FloorCell& cell) {
        return 100.0f * shape.distanceTo(cell.feet) + (cell.feet - point).norm();
    });
    return nearest != floor.cells().end() ? nearest->feet : point;
}

std::vector<Finding> findBuriedRigs(const AuditContext& context) {
    const auto& [project, stage] = context.scenario;
    std::vector<Finding> findings;
    for (const VolumeSet::Entry& entry : stage.setup.volumes.entries()) {
        const RigSettings& rig = entry.settings.rig;
        if (entry.deleted || rig.kind == RigKind::Follow ||
            !isInRegion(context.scenario, entry.settings.shape.position)) {
            continue;
        }
        const bool isRail = rig.kind == RigKind::Rail;
        const auto found = firstObstacle(stage, pathOf(rig));
        if (!found) {
            continue;
        }
        const auto& [hit, place] = *found;
        const std::string volume = inQuotes(nameOfVolume(project, entry.id));
        const std::string object = inQuotes(nameOf(hit.object, project, stage));
        findings.push_back({.position = hit.point,
                            .standPosition = nearestFloor(context.floor, entry.settings.shape, hit.point),
                            .value = place,
                            .message = isRail ? fmt::format("The rail of {} runs inside {}, {} m from its start.",
                                                            volume, object, formatRounded(place, 1))
                                              : fmt::format("The eye of {} is inside {}.", volume, object),
                            .volumes = {entry.id},
                            .fix = clearingFix(stage, entry),
                            .score = 1.0f});
    }
    return findings;
}

} // namespace

Rule railInGeometryRule() {
    return withSettings<&AuditSettings::railInGeometry>(
        {.kind = AuditRule::RailInGeometry,
         .meaning = "A rail, or a fixed camera's eye, is inside the level's geometry.",
         .heatMeaning = "This rule marks no floor",
         .advice = "Select the volume, and drag the eye or the rail's points clear. Placed cameras do not collide.",
         .checkLevel = findBuriedRigs});
}

} // namespace sightline
