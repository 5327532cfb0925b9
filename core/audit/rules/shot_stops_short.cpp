#include "audit/rule.h"

#include "audit/shot_misses.h"
#include "base/text/encoding.h"
#include "base/text/numbers.h"
#include "simulation/checks/shot_remedy.h"

#include <fmt/format.h>

namespace sightline {
namespace {

void checkShots(const CellBatch& batch, RuleOutcome& outcome) {
    const AuditContext& context = batch.context();
    RayQueue rays(*context.stage.scene, outcome.queryBounds);
    std::vector<int> failed(batch.size());
    for (std::size_t heading = 0; heading < context.settings.headingCount(); ++heading) {
        const auto misses = findShotMisses(batch, rays, outcome.queryBounds, heading);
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

void addRemedy(Finding& finding, const AuditContext& context, const Aim& aim) {
    if (const TraceSettings& trace = context.scenario.project.game.trace; !(trace.useElevation && trace.useRamp)) {
        finding.fix = {"Turn on the elevation and ramp traces",
                       [](Project& project) { project.game.trace.useElevation = project.game.trace.useRamp = true; }};
        return;
    }
    const std::array target{ActorState{{.feet = finding.target.value()}}};
    const auto remedy = findShotRemedy(context.scenario.project, context.stage, {finding.position, aim, target}, 0);
    if (!remedy) {
        return;
    }
    const Property* setting = remedy->setting;
    const std::size_t pins = remedy->changedPins.size();
    finding.message += fmt::format(" To hit it, {}{}.", remedy->action(),
                                   pins == 0 ? "" : fmt::format(", which changes {} of the pinned shots", pins));
    finding.fix = {
        setting->type == PropertyType::Flag ? "Switch on " + setting->label()
                                            : "Set " + setting->label() + " to " + formatNumber(remedy->value),
        [setting, value = remedy->value](Project& project) { Schema<Project>::set(project, *setting, {value}); }};
}

std::optional<Finding> describeShot(const CellBatch& batch, const Violation& /*spot*/) {
    const AuditContext& context = batch.context();
    Box3 queryBounds;
    RayQueue rays(*context.stage.scene, queryBounds);
    std::optional<Finding> nearest;
    Aim aim;
    for (std::size_t heading = 0; heading < context.settings.headingCount(); ++heading) {
        const auto miss = findShotMisses(batch, rays, queryBounds, heading).front();
        if (!miss) {
            continue;
        }
        const Vec3 toTarget = miss->target - batch.feet(0);
        if (!nearest || toTarget.norm() < nearest->value) {
            aim = batch.view(0, heading).aim;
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
    if (nearest) {
        addRemedy(*nearest, context, aim);
    }
    return nearest;
}

} // namespace

Rule shortShotRule() {
    return withSettings<&AuditSettings::shortShot>(
        {.kind = AuditRule::ShotStopsShort,
         .meaning = "A shot would stop short of a visible target on reachable floor straight ahead.",
         .heatMeaning = "Fraction of headings that miss",
         .advice = "No single trace setting hits this target. Reshape what is in the way.",
         .usesTraceSettings = true,
         .check = checkShots,
         .describe = describeShot});
}

} // namespace sightline
