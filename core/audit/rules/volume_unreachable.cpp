#include "audit/rule.h"

#include "audit/find_floor.h"
#include "base/text/encoding.h"
#include "base/text/numbers.h"
#include "editing/placement.h"
#include "project/document/outline.h"
#include "project/document/presets.h"

#include <fmt/format.h>

namespace sightline {
namespace {

/// Returns the volume's highest weight on the floor, stopping early at `enough`. It tests each cell's whole square,
/// because a small volume can lie between cell centres.
float maxWeightOnFloor(const VolumeSet::Entry& entry, const FloorMap& floor, float enough) {
    const Vec3 half = flat(Vec3::Constant(floor.spacing() / 2.0f));
    const Box3 reach(entry.reach.min() - half, entry.reach.max() + half);
    float best = 0.0f;
    for (const FloorTile& tile : floor.tiles()) {
        if (best >= enough) {
            break;
        }
        if (!tile.bounds.intersects(reach)) {
            continue;
        }
        for (const FloorCell& cell : floor.cellsOf(tile)) {
            const Vec3 nearest = cell.feet + (entry.settings.shape.position - cell.feet).cwiseMax(-half).cwiseMin(half);
            best = std::max({best, entry.settings.weightAt(cell.feet), entry.settings.weightAt(nearest)});
        }
    }
    return best;
}

Finding describeUnreachable(const AuditContext& context, const VolumeSet::Entry& entry, float weight) {
    const VolumeShape& shape = entry.settings.shape;
    const std::vector<FloorCell>& cells = context.floor.cells();
    Finding finding{
        .position = shape.position, .value = weight, .volumes = {entry.id}, .area = toXZ(shape.size).prod()};
    float minDistance = std::numeric_limits<float>::max();
    for (std::uint32_t index = 0; index < cells.size(); ++index) {
        const Vec3& feet = cells[index].feet;
        if (const float distance = shape.distanceTo(feet, entry.right) + 1e-3f * (feet - shape.position).norm();
            distance < minDistance) {
            minDistance = distance;
            finding.standPosition = feet;
        }
        if (shape.distanceTo(flat(feet) + up(shape.position.y()), entry.right) <= 0.0f) {
            finding.cells.push_back(index);
        }
    }
    finding.yaw = yawOf(shape.position - finding.standPosition);
    finding.score = (1.0f - weight) * std::sqrt(finding.area);
    finding.message = fmt::format(
        "{} {}. The nearest reachable floor is {} m away.", inQuotes(nameOfVolume(context.scenario.project, entry.id)),
        weight > 0.005f ? "never gets a weight above " + percentText(weight) : "never affects the camera",
        formatRounded(shape.distanceTo(finding.standPosition), 1));
    if (shape.distanceTo(flat(finding.standPosition) + up(shape.position.y())) <= 0.0f) {
        const float height = toMillimetre(
            finding.standPosition.y() +
            (shape.kind == ShapeKind::Sphere ? 0.0f : std::max(shape.size.y() / 2.0f - volumeSinkDepth, 0.0f)));
        finding.fix = makeVolumeFix("Move it onto the floor", entry.id,
                                    [height](VolumeSettings& volume) { volume.shape.position.y() = height; });
    }
    return finding;
}

std::vector<Finding> findUnreachableVolumes(const AuditContext& context) {
    const float enough = context.settings.volumeUnreachable.minWeight;
    std::vector<Finding> findings;
    for (const VolumeSet::Entry& entry : context.stage.setup.volumes.entries()) {
        if (entry.reach.isEmpty() || !isInRegion(context.scenario, entry.settings.shape.position)) {
            continue;
        }
        if (const float weight = maxWeightOnFloor(entry, context.floor, enough); weight < enough) {
            findings.push_back(describeUnreachable(context, entry, weight));
        }
    }
    return findings;
}

} // namespace

Rule volumeUnreachableRule() {
    return withSettings<&AuditSettings::volumeUnreachable>(
        {.kind = AuditRule::VolumeUnreachable,
         .meaning = "No reachable floor lies in the volume.",
         .heatMeaning = "Floor under or over such a volume",
         .advice =
             "No floor lies under or over it. Move it by hand, or add an audit start on the floor that it covers.",
         .checkLevel = findUnreachableVolumes});
}

} // namespace sightline
