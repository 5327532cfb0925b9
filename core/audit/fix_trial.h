#pragma once

#include "audit/audit.h"

namespace sightline {

/// A rule that a quick fix would make worse.
struct SideEffect {
    AuditRule rule = AuditRule::PlayerHidden;
    float areaBefore = 0.0f; ///< The floor of its open findings, in m².
    float areaAfter = 0.0f;
};

/// Audits a copy of the project with a finding's quick fix applied, and returns the other rules that get worse.
[[nodiscard]] Result<std::vector<SideEffect>> tryQuickFix(const Audit& audit, const Finding& finding,
                                                          const Progress& progress = {});

/// Returns the floor area of one rule's open findings, in m².
[[nodiscard]] float openArea(const Audit& audit, AuditRule rule);

} // namespace sightline
