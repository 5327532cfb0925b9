#include "audit/rule.h"
#include "base/text/encoding.h"
#include "base/text/numbers.h"
#include "project/document/presets.h"

#include <fmt/format.h>

namespace sightline {
namespace {

struct Unframed {
    VolumeId volume = 0;
    Subject subject;
    float yaw = 0.0f;
    bool isTooFar = false;
};

/// Returns an actor that a volume names and that the settled camera does not show, with the player here.
std::optional<Unframed> unframedAt(const Stage& stage, const Vec3& feet) {
    const VolumeSet& volumes = stage.setup.volumes;
    for (const std::uint32_t index : volumes.around(feet)) {
        const VolumeSet::Entry& entry = volumes.entries()[index];
        if (entry.settings.frame.empty() || entry.settings.shape.distanceTo(feet) > 0.0f) {
            continue;
        }
        for (const float yaw : {0.0f, 180.0f}) {
            CameraRig rig;
            startView(rig, stage.cameraScene(), {.player = feet, .startYaw = yaw});
            for (const Subject& subject : stage.subjectsAsPlaced) {
                if (std::ranges::count(entry.settings.frame, subject.id) > 0 &&
                    !rig.camera.view.pose.shows(subject.centre())) {
                    return Unframed{entry.id, subject, yaw,
                                    (subject.body.feet - feet).norm() > rig.mixed.camera.framing.range};
                }
            }
        }
    }
    return std::nullopt;
}

void checkUnframed(const CellBatch& batch, RuleOutcome& outcome) {
    for (std::uint32_t cell = 0; cell < batch.size(); ++cell) {
        if (const auto found = unframedAt(batch.context().stage, batch.feet(cell))) {
            outcome.violations.push_back({cell, 1.0f, {found->volume}});
        }
    }
}

std::optional<Finding> describeUnframed(const CellBatch& batch, const Violation& /*violation*/) {
    const auto& [project, stage] = batch.context().scenario;
    const auto found = unframedAt(stage, batch.feet(0));
    if (!found) {
        return std::nullopt;
    }
    const float distance = (found->subject.body.feet - batch.feet(0)).norm();
    return Finding{
        .position = batch.feet(0),
        .yaw = found->yaw,
        .value = distance,
        .message =
            fmt::format("{} cannot frame {} from here, {} m away.", inQuotes(nameOfVolume(project, found->volume)),
                        inQuotes(project.actors[found->subject.id].identity.name), formatRounded(distance, 1)),
    };
}

/// Suggests a range that covers all of the finding's floor, if the range is the cause.
std::optional<QuickFix> widenRange(const AuditContext& context, const Finding& finding) {
    float farthest = 0.0f;
    for (const std::uint32_t cell : finding.cells) {
        const Vec3& feet = context.floor.cells()[cell].feet;
        if (const auto found = unframedAt(context.stage, feet); found && found->isTooFar) {
            farthest = std::max(farthest, (found->subject.body.feet - feet).norm());
        }
    }
    const Property& range = *schemaOf<ViewSettings>().find("camera.framing.range");
    if (farthest <= 0.0f || farthest > range.range.max) {
        return std::nullopt;
    }
    return makeVolumeFix(fmt::format("Raise its framing range to {} m", std::ceil(farthest)), finding.volumes.front(),
                         [slot = slotOf(range), farthest](VolumeSettings& volume) {
                             setOverride(volume.overrides, slot, std::ceil(farthest));
                         });
}

} // namespace

Rule subjectUnframedRule() {
    return withSettings<&AuditSettings::subjectUnframed>(
        {.kind = AuditRule::SubjectUnframed,
         .meaning = "An actor that a volume frames is out of the picture, where it was placed.",
         .heatMeaning = "Floor from which a subject cannot be framed",
         .advice = "Let the camera turn, back off or widen further with camera.framing, or move the rig.",
         .check = checkUnframed,
         .describe = describeUnframed,
         .suggestFix = widenRange});
}

} // namespace sightline
