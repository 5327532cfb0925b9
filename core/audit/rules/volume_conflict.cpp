#include "audit/rule.h"

#include "base/text/encoding.h"
#include "base/text/numbers.h"
#include "project/document/presets.h"

#include <fmt/format.h>

namespace sightline {
namespace {

/// Returns whether the feet are inside the volume by a small margin, so that volumes that only touch do not conflict.
bool isWellInside(const VolumeSet::Entry& entry, const Vec3& feet) {
    constexpr float margin = 0.02f;
    return entry.reach.contains(feet) && std::all_of(sideSteps.begin(), sideSteps.end(), [&](Column step) {
               return entry.settings.shape.distanceTo(feet + columnCentre(step, margin, margin), entry.right) <= 0.0f;
           });
}

/// Returns the properties that both volumes override, with different values.
std::vector<Slot> conflictingSlots(const VolumeSet::Entry& a, const VolumeSet::Entry& b) {
    const auto headingSettings = [](const VolumeSettings& volume) {
        return std::tuple(volume.heading, volume.heading == Heading::Fixed ? wrapDegrees(volume.fixedYaw) : 0.0f,
                          volume.heading == Heading::Point ? volume.point : Vec3::Zero(), volume.yawRange);
    };
    std::vector<Slot> slots;
    for (const Override& each : a.settings.overrides) {
        const bool differs =
            each.slot == rigSlot       ? a.settings.rig != b.settings.rig
            : each.slot == headingSlot ? headingSettings(a.settings) != headingSettings(b.settings)
            : each.slot == pitchLimitSlot
                ? a.settings.minPitch != b.settings.minPitch || a.settings.maxPitch != b.settings.maxPitch
                : findOverride(b.settings.overrides, each.slot) != each.value;
        if (b.claims[each.slot] && differs) {
            slots.push_back(each.slot);
        }
    }
    return slots;
}

void checkConflict(const CellBatch& batch, RuleOutcome& outcome) {
    const VolumeSet& set = batch.context().stage.setup.volumes;
    std::vector<const VolumeSet::Entry*> containing;
    for (std::uint32_t cell = 0; cell < batch.size(); ++cell) {
        containing.clear();
        for (const std::uint32_t index : set.around(batch.feet(cell))) {
            const VolumeSet::Entry& entry = set.entries()[index];
            if (!isWellInside(entry, batch.feet(cell))) {
                continue;
            }
            const auto conflicting =
                std::find_if(containing.begin(), containing.end(), [&](const VolumeSet::Entry* other) {
                    return other->settings.priority == entry.settings.priority &&
                           !conflictingSlots(*other, entry).empty();
                });
            if (conflicting != containing.end()) {
                outcome.violations.push_back(
                    {cell,
                     saturate(0.25f * static_cast<float>(conflictingSlots(**conflicting, entry).size())),
                     {(*conflicting)->id, entry.id}});
            }
            containing.push_back(&entry);
        }
    }
}

std::string conflictText(Slot slot, const VolumeSettings& a, const VolumeSettings& b) {
    for (const Property& property : schemaOf<ViewSettings>().properties()) {
        if (slotOf(property) == slot) {
            return fmt::format("{} ({} and {})", property.key,
                               property.format({.number = findOverride(a.overrides, slot).value()}),
                               property.format({.number = findOverride(b.overrides, slot).value()}));
        }
    }
    return slot == rigSlot ? "the rig" : slot == headingSlot ? "the heading" : "the pitch limits";
}

std::optional<Finding> describeConflict(const CellBatch& batch, const Violation& violation) {
    const Project& project = batch.context().scenario.project;
    const VolumeSet& set = batch.context().stage.setup.volumes;
    const VolumeSet::Entry& a = set.entries()[set.indexOf(violation.volumes[0]).value()];
    const VolumeSet::Entry& b = set.entries()[set.indexOf(violation.volumes[1]).value()];
    const std::vector<Slot> slots = conflictingSlots(a, b);
    const VolumeId smaller = a.settings.shape.size.prod() < b.settings.shape.size.prod() ? a.id : b.id;
    const float raised = a.settings.priority + 1.0f;
    return Finding{
        .position = batch.feet(0),
        .value = static_cast<float>(slots.size()),
        .message = fmt::format("{} and {} overlap at priority {} and differ on {}{}, so neither value is used in full.",
                               inQuotes(nameOfVolume(project, a.id)), inQuotes(nameOfVolume(project, b.id)),
                               formatNumber(a.settings.priority), conflictText(slots.front(), a.settings, b.settings),
                               slots.size() > 1 ? fmt::format(" and {} more", slots.size() - 1) : ""),
        .fix = makeVolumeFix(
            fmt::format("Raise {} to priority {}", inQuotes(nameOfVolume(project, smaller)), formatNumber(raised)),
            smaller, [raised](VolumeSettings& volume) { volume.priority = raised; })};
}

} // namespace

Rule volumeConflictRule() {
    return withSettings<&AuditSettings::volumeConflict>(
        {.kind = AuditRule::VolumeConflict,
         .meaning = "Two volumes overlap at equal priority with different values.",
         .heatMeaning = "Conflicting values (100% is four)",
         .check = checkConflict,
         .describe = describeConflict});
}

} // namespace sightline
