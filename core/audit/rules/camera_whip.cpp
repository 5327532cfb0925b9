#include "audit/rule.h"

#include "base/text/encoding.h"
#include "base/text/numbers.h"
#include "project/document/presets.h"
#include "project/document/project_properties.h"

#include <fmt/format.h>

#include <map>

namespace sightline {
namespace {

/// Metres that a run inside a volume covers on each side of its middle.
constexpr float insideReach = 2.0f;

/// A straight run across one volume's edge, or through a place inside it.
struct Crossing {
    Vec3 edge = Vec3::Zero();
    Vec3 direction = Vec3::Zero(); ///< The outward direction, with a horizontal length of 1 m and the floor's slope.
    bool isInside = false;         ///< The run stays inside the volume, and `edge` is its middle.
};

enum class WhipKind : std::uint8_t { YawRate, Acceleration, Backward };

/// The most abrupt camera motion during a crossing.
struct Whip {
    float limitRatio = 0.0f; ///< The measured value divided by its limit.
    WhipKind kind = WhipKind::YawRate;
    float value = 0.0f;
    float yaw = 0.0f;
    bool isEntering = false;
    Crossing crossing{};
};

/// Returns the farthest that the eye falls back while the player runs on by `step` on each tick. A swing around the
/// player does not count.
float backwardTug(std::span<const CameraFrame> frames, const Vec3& first, const Vec3& step) {
    float farthest = std::numeric_limits<float>::lowest();
    float tug = 0.0f;
    for (std::size_t tick = 0; tick < frames.size(); ++tick) {
        const Vec3 run = flat(step) * static_cast<float>(tick);
        const float progress = run.norm() - flat(frames[tick].pose.eye - first - run).norm();
        farthest = std::max(farthest, progress);
        tug = std::max(tug, farthest - progress);
    }
    return tug;
}

/// Returns the direction from a cell inside the shape to its neighbours outside, or std::nullopt if the cell is not on
/// the shape's edge.
std::optional<Vec3> outwardDirection(const VolumeShape& shape, const FloorMap& floor, const FloorCell& cell) {
    std::optional<Vec3> outward;
    if (shape.distanceTo(cell.feet) > 0.0f) {
        return outward;
    }
    for (const Column step : sideSteps) {
        if (const FloorCell* next = floor.beside(cell, step); next != nullptr && shape.distanceTo(next->feet) > 0.0f) {
            const Vec3 direction = columnCentre(step, floor.spacing(), next->feet.y() - cell.feet.y());
            outward = outward && flat(*outward + direction).norm() > 1e-3f ? Vec3(*outward + direction) : direction;
        }
    }
    return outward;
}

/// Returns the crossed volume, then the others that have weight at the edge. The rest are left out, because the
/// straight run ignores walls and could enter volumes that the player would not.
std::vector<PlacedVolume> volumesAt(const VolumeSet& set, VolumeId crossed, const Crossing& crossing, float spacing) {
    std::vector<PlacedVolume> volumes;
    const auto add = [&](std::uint32_t index) {
        const VolumeSet::Entry& entry = set.entries()[index];
        if (std::none_of(volumes.begin(), volumes.end(),
                         [&](const PlacedVolume& each) { return each.id == entry.id; })) {
            volumes.push_back({entry.id, entry.settings});
        }
    };
    add(set.indexOf(crossed).value());
    for (const Vec3& point : {crossing.edge, Vec3(crossing.edge + crossing.direction * spacing)}) {
        for (const std::uint32_t index : set.around(point)) {
            if (set.entries()[index].settings.weightAt(point) > 0.0f) {
                add(index);
            }
        }
    }
    return volumes;
}

Whip simulateCrossing(const AuditContext& context, std::span<const PlacedVolume> volumes, const Crossing& crossing) {
    constexpr int warmUpTicks = 60;
    const GameSettings& game = context.stage.setup.settings;
    const VolumeSettings& crossed = volumes.front().settings;
    const VolumeSet set(volumes);
    const float speed = std::max(game.character.runSpeed, 0.1f);
    const float runWeight = linearStep(game.view.camera.walkSpeed, game.view.camera.runSpeed, speed);
    const float approachDistance =
        crossing.isInside ? insideReach : std::min(crossed.blendDistance, 4.0f * speed) + context.floor.spacing();
    // The yaw rate and the acceleration both peak early in a blend.
    const float settleTime =
        std::min(0.4f * std::max(crossed.blendTime, crossed.blendOutTime.value_or(0.0f)), 2.0f) + 0.3f;
    const int ticks = static_cast<int>(
        (approachDistance / speed + (crossing.isInside ? std::min(insideReach / speed, 2.0f) : settleTime)) *
        ticksPerSecond);

    const float outwardStart = crossing.isInside ? -insideReach : 0.0f;
    Whip worst;
    std::vector<CameraFrame> frames;
    for (const bool isEntering : {true, false}) {
        const Vec3 step = crossing.direction * (speed * tickSeconds * (isEntering ? -1.0f : 1.0f));
        const Vec3 first = crossing.edge + crossing.direction * (isEntering ? approachDistance : outwardStart);
        const auto inputAt = [&](int tick) {
            const Vec3 feet = first + step * static_cast<float>(tick);
            return CameraInput{.player = feet, .ground = feet.y(), .startYaw = yawOf(step)};
        };
        // Hold the volume weights fixed while the camera's circle and smoothing reach their running state.
        const CameraScene scene{game.view, set};
        const CameraScene held{.settings = game.view, .volumes = set, .holdVolumes = true};
        CameraRig rig;
        startCamera(rig, scene, inputAt(0), {runWeight});
        startCamera(rig, held, inputAt(-warmUpTicks), {runWeight});
        for (int tick = 1 - warmUpTicks; tick <= 0; ++tick) {
            stepCamera(rig, held, inputAt(tick));
        }
        frames.assign(1, {rig.camera.view.pose});
        bool isPlaced = rig.constraints.hasRig; // A placed camera is meant to fall behind.
        for (int tick = 1; tick <= ticks; ++tick) {
            stepCamera(rig, scene, inputAt(tick));
            frames.push_back({.pose = rig.camera.view.pose, .cut = rig.camera.view.cut});
            isPlaced = isPlaced || rig.constraints.hasRig;
        }
        const Comfort comfort = measureComfort(frames, {}, 0.0f);
        const CameraWhipSettings& limits = context.settings.cameraWhip;
        for (const auto& [kind, value, limit] :
             {std::tuple(WhipKind::YawRate, comfort.yawRate.value, limits.maxYawRate),
              {WhipKind::Acceleration, comfort.acceleration.value, limits.maxAcceleration},
              {WhipKind::Backward, isPlaced ? 0.0f : backwardTug(frames, first, step), limits.maxBackward}}) {
            if (value / limit > worst.limitRatio) {
                worst = {value / limit, kind, value, yawOf(step), isEntering, crossing};
            }
        }
    }
    return worst;
}

/// Returns the runs that test a volume at a cell: across its edge, or both ways through it where a line or a point
/// turns the camera. Under any other volume, nothing changes inside.
std::vector<Crossing> crossingsAt(const AuditContext& context, const VolumeSettings& volume, const FloorCell& cell) {
    if (const auto outward = outwardDirection(volume.shape, context.floor, cell)) {
        return {{cell.feet, *outward / flat(*outward).norm()}};
    }
    std::vector<Crossing> crossings;
    if ((volume.heading == Heading::Line || volume.heading == Heading::Point) &&
        volume.shape.distanceTo(cell.feet) <= 0.0f) {
        for (const Vec3& direction : {forwardOf(0.0f), forwardOf(90.0f)}) {
            const Vec3 waist = cell.feet + up(context.stage.setup.settings.character.height / 2.0f);
            const std::array<Vec3, 2> ends{waist - direction * insideReach, waist + direction * insideReach};
            if (!context.stage.scene->castRay(rayBetween(ends[0], ends[1])) &&
                volume.shape.distanceTo(ends[0]) <= 0.0f && volume.shape.distanceTo(ends[1]) <= 0.0f) {
                crossings.push_back({cell.feet, direction, true});
            }
        }
    }
    return crossings;
}

Whip worstWhip(const AuditContext& context, VolumeId id, std::span<const Crossing> crossings) {
    Whip worst;
    for (const Crossing& crossing : crossings) {
        const Whip whip = simulateCrossing(
            context, volumesAt(context.stage.setup.volumes, id, crossing, context.floor.spacing()), crossing);
        if (whip.limitRatio > worst.limitRatio) {
            worst = whip;
        }
    }
    return worst;
}

/// Tests each volume's edge and inside once per batch, from their middle cells, and applies the result to all of them.
void checkWhip(const CellBatch& batch, RuleOutcome& outcome) {
    const AuditContext& context = batch.context();
    const VolumeSet& set = context.stage.setup.volumes;
    std::map<std::pair<std::uint32_t, bool>, std::vector<std::pair<std::uint32_t, std::vector<Crossing>>>> parts;
    for (std::uint32_t cell = 0; cell < batch.size(); ++cell) {
        outcome.queryBounds.extend(batch.feet(cell) - Vec3::Constant(insideReach))
            .extend(batch.feet(cell) + Vec3::Constant(insideReach));
        for (const std::uint32_t index : set.around(batch.feet(cell))) {
            if (auto crossings = crossingsAt(context, set.entries()[index].settings, batch.cell(cell));
                !crossings.empty()) {
                auto& cells = parts[{index, crossings.front().isInside}];
                cells.emplace_back(cell, std::move(crossings));
            }
        }
    }
    for (const auto& [part, cells] : parts) {
        const auto& [cell, crossings] = cells[cells.size() / 2];
        const VolumeId id = set.entries()[part.first].id;
        const float limitRatio = worstWhip(context, id, crossings).limitRatio;
        if (limitRatio <= 1.0f) {
            continue;
        }
        // The tested cell is slightly hotter, so that the finding describes it.
        for (const auto& each : cells) {
            outcome.violations.push_back(
                {each.first, std::min(limitRatio / 4.0f, 1.0f) * (each.first == cell ? 1.0f : 0.99f), {id}});
        }
    }
}

/// Returns the gentlest change to the crossed volume that brings the whip well under its limit.
std::optional<QuickFix> calmWhip(const AuditContext& context, VolumeId id, const Crossing& crossing) {
    std::vector<PlacedVolume> volumes = volumesAt(context.stage.setup.volumes, id, crossing, context.floor.spacing());
    const auto tryFix = [&](std::string label,
                            const std::function<void(VolumeSettings&)>& change) -> std::optional<QuickFix> {
        change(volumes.front().settings);
        if (simulateCrossing(context, volumes, crossing).limitRatio >= 0.9f) {
            return std::nullopt;
        }
        return makeVolumeFix(std::move(label), id, change);
    };
    if (crossing.isInside) {
        const Slot slot = slotOf(*schemaOf<ViewSettings>().find("camera.max_turn_rate"));
        for (const float rate : {120.0f, 90.0f, 60.0f}) {
            if (auto fix = tryFix("Limit its turn rate to " + formatNumber(rate) + "°/s",
                                  [=](VolumeSettings& volume) { setOverride(volume.overrides, slot, rate); })) {
                return fix;
            }
        }
        return std::nullopt;
    }
    for (const float seconds : {1.0f, 1.5f, 2.0f, 3.0f, 4.0f, 6.0f, 8.0f}) {
        const auto lengthen = [seconds](VolumeSettings& volume) {
            volume.blendTime = std::max(volume.blendTime, seconds);
            if (volume.blendOutTime <= seconds) {
                volume.blendOutTime.reset();
            }
        };
        if (auto fix = tryFix("Increase its blend time to " + formatNumber(seconds) + " s", lengthen)) {
            return fix;
        }
    }
    return std::nullopt;
}

std::optional<Finding> describeWhip(const CellBatch& batch, const Violation& violation) {
    const AuditContext& context = batch.context();
    const VolumeSet& set = context.stage.setup.volumes;
    const VolumeId id = violation.volumes[0];
    const Whip whip =
        worstWhip(context, id, crossingsAt(context, set.entries()[set.indexOf(id).value()].settings, batch.cell(0)));
    if (whip.limitRatio <= 1.0f) {
        return std::nullopt;
    }
    constexpr std::array verbs{"turns the camera at", "accelerates the camera at", "tugs the camera back by"};
    constexpr std::array units{"°/s", " m/s²", " m"};
    const auto kind = static_cast<std::size_t>(whip.kind);
    const auto amount = [&](float value) {
        return formatRounded(value, whip.kind == WhipKind::Backward ? 1 : 0) + units[kind];
    };
    const char* way = whip.isEntering ? "into" : "out of";
    Finding finding{.position = whip.crossing.edge,
                    .yaw = whip.yaw,
                    .runs = true,
                    .value = whip.value,
                    .message =
                        fmt::format("Running {} {} {} {}. The limit is {}.", whip.crossing.isInside ? "through" : way,
                                    inQuotes(nameOfVolume(context.scenario.project, id)), verbs[kind],
                                    amount(whip.value), amount(whip.value / whip.limitRatio)),
                    .fix = calmWhip(context, id, whip.crossing)};
    if (!finding.fix && whip.crossing.isInside) {
        finding.advice =
            "A lower turn rate is not enough. Round off the volume's line, or move its point farther away.";
    }
    return finding;
}

} // namespace

Rule cameraWhipRule() {
    return withSettings<&AuditSettings::cameraWhip>(
        {.kind = AuditRule::CameraWhip,
         .meaning = "Running into, out of or through a volume moves the camera faster than the comfort limits allow.",
         .heatMeaning = "Camera motion (100% is four times the limit)",
         .advice = "No blend time up to 8 s is enough. Make the volume differ less from its surroundings, or widen its "
                   "blend distance.",
         .check = checkWhip,
         .describe = describeWhip});
}

} // namespace sightline
