#include "audit/suggest/audit_check.h"

#include "audit/fix_trial.h"
#include "project/document/project_properties.h"

#include <tbb/task_arena.h>

namespace sightline {

Result<Audit> auditWith(const Scenario& base, std::span<const Proposal> proposals, const Audit& previous,
                        SearchWork& work) {
    const auto threads = static_cast<unsigned>(tbb::this_task_arena::max_concurrency());
    return auditLevel(withProposals(base, proposals), {threads, [&](float) { return work.poll(); }}, &previous);
}

std::vector<AuditRule> findWorseRules(const Audit& before, const Audit& after) {
    std::vector<AuditRule> worse;
    for (const Rule& rule : auditRules()) {
        if (openArea(after, rule.kind) > openArea(before, rule.kind)) {
            worse.push_back(rule.kind);
        }
    }
    return worse;
}

WhipCheck::WhipCheck(const Audit& before, SearchWork& work)
    : base_(*before.scenario), latest_(before), allowedArea_(openArea(before, AuditRule::CameraWhip)), work_(&work) {
    const CameraWhipSettings whip = base_.project.audit.cameraWhip;
    for (const Property& property : schemaOf<Project>().properties()) {
        if (property.key.starts_with("audit.") && property.key.ends_with(".severity")) {
            Schema<Project>::set(base_.project, property, {static_cast<float>(Severity::Off)});
        }
    }
    base_.project.audit.cameraWhip = whip;
    base_.project.audit.headings = 1.0f;
}

bool WhipCheck::passes(std::span<const Proposal> proposals) {
    latest_ = auditWith(base_, proposals, latest_, *work_).value_or(latest_);
    return openArea(latest_, AuditRule::CameraWhip) <= allowedArea_;
}

} // namespace sightline
