#pragma once

#include "audit/rule.h"

namespace sightline {

struct AuditOptions {
    unsigned threads = 0; ///< The maximum number of threads, up to one per core. 0 uses every core.
    Progress progress{};  ///< It is called only on the thread that calls `auditLevel`.
};

/// The result of checking a whole level. It is immutable, so threads can share it.
struct Audit {
    std::shared_ptr<const Scenario> scenario;
    std::shared_ptr<const FloorMap> floor;
    /// Each rule's outcome on each tile, in the order of `FloorMap::tiles`.
    std::vector<std::array<RuleOutcome, auditRuleNames.size()>> tiles{};
    std::vector<Finding> findings{}; ///< Sorted by `rankFindings`.
    std::size_t checksRun = 0;       ///< The (rule, tile) pairs that were checked, not reused from the previous audit.
    Warnings warnings{};             ///< Reasons to doubt the audit as a whole.

    [[nodiscard]] float walkableArea() const { return floor->areaOf(floor->cells().size()); }
    [[nodiscard]] std::size_t samples() const {
        return floor->cells().size() * 2 * scenario->project.audit.headingCount();
    }
    [[nodiscard]] std::size_t countOpen(Severity severity) const;

    /// Returns how badly each floor cell breaks the rule, from 0 to 1.
    [[nodiscard]] std::vector<float> heatValues(AuditRule rule) const;
};

/// Checks the level against every enabled rule. With `previous`, only what has changed since that audit is checked
/// again. Neither that nor the number of threads affects the result. If cancelled, it returns `failAsCancelled()`.
[[nodiscard]] Result<Audit> auditLevel(const std::shared_ptr<const Scenario>& scenario,
                                       const AuditOptions& options = {}, const Audit* previous = nullptr);

/// Returns whether an accepted finding or a baseline entry matches this finding. Messages are not compared.
[[nodiscard]] bool matchesFinding(const AcceptedFinding& known, const Finding& finding, const FloorMap& floor);

/// Sorts open findings first, then errors before warnings, then by descending score.
void rankFindings(std::vector<Finding>& findings);

} // namespace sightline
