#include "audit/fix_trial.h"

namespace sightline {

float openArea(const Audit& audit, AuditRule rule) {
    float area = 0.0f;
    for (const Finding& finding : audit.findings) {
        if (finding.rule == rule && finding.status == FindingStatus::Open) {
            area += finding.area;
        }
    }
    return area;
}

Result<std::vector<SideEffect>> tryQuickFix(const Audit& audit, const Finding& finding, const Progress& progress) {
    Project project = audit.scenario->project;
    finding.fix.value().apply(project);
    const Stage& before = audit.scenario->stage;
    const auto fixed = std::make_shared<const Scenario>(Scenario{project, buildStage(project, before.level, &before)});
    return auditLevel(fixed, {.progress = progress}, &audit).map([&](const Audit& after) {
        std::vector<SideEffect> effects;
        for (const Rule& rule : auditRules()) {
            const SideEffect effect{rule.kind, openArea(audit, rule.kind), openArea(after, rule.kind)};
            if (rule.kind != finding.rule && effect.areaAfter > effect.areaBefore) {
                effects.push_back(effect);
            }
        }
        return effects;
    });
}

} // namespace sightline
