#include "audit/suggest/suggestion.h"

#include "audit/rule.h"
#include "editing/object_edits.h"

#include <fmt/format.h>

namespace sightline {

void acceptProposal(Project& project, const Proposal& proposal) {
    Volume volume = proposal.volume;
    if (const auto& preset = proposal.preset) {
        const auto same = std::ranges::find(project.presets, preset->overrides, &Preset::overrides);
        if (same == project.presets.end()) {
            addObject(project.presets, *preset);
            volume.preset = project.presets.back().identity.name;
        } else {
            volume.preset = same->identity.name;
        }
    }
    if (Volume* tuned = findVolume(project, volume.identity.id)) {
        tuned->settings.overrides = mergeOverrides(tuned->settings.overrides, proposal.changedValues);
        if (proposal.changesBlend) {
            tuned->settings.blendDistance = volume.settings.blendDistance;
            tuned->settings.blendTime = volume.settings.blendTime;
            tuned->settings.blendOutTime = volume.settings.blendOutTime;
        }
    } else {
        addObject(project.volumes, std::move(volume));
    }
}

std::shared_ptr<const Scenario> withProposals(const Scenario& scenario, std::span<const Proposal> proposals) {
    Project project = scenario.project;
    for (const Proposal& proposal : proposals) {
        acceptProposal(project, proposal);
    }
    Stage stage = buildStage(project, scenario.stage.level, &scenario.stage);
    return std::make_shared<const Scenario>(Scenario{std::move(project), std::move(stage)});
}

std::vector<std::string> summaryOf(const Suggestion& suggestion) {
    std::vector<std::string> lines;
    const auto add = [&](std::string_view name, double before, double after, int decimals, std::string_view unit) {
        lines.push_back(fmt::format("{}: {:.{}f} → {:.{}f}{}", name, before, decimals, after, decimals, unit));
    };
    if (suggestion.before.seconds > 0.0) {
        add("Eye outside", 100.0 * suggestion.before.outside(), 100.0 * suggestion.after.outside(), 1, "% of the time");
        add("Mean distance", suggestion.before.distance(), suggestion.after.distance(), 1, " m");
        add("Mean angle down", suggestion.before.angle(), suggestion.after.angle(), 0, "°");
    } else {
        lines.emplace_back("No tour went there, so the figures are the audit's");
    }
    for (const RuleChange& change : suggestion.rules) {
        const int decimals = std::abs(change.after - change.before) < 1.0f ? 1 : 0;
        add(nameOf(change.rule), change.before, change.after, decimals, " m²");
    }

    return lines;
}

} // namespace sightline
