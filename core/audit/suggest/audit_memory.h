#pragma once

#include "audit/audit.h"
#include "audit/suggest/drafts.h"

#include <map>

namespace sightline {

/// Remembers which cells the audit has flagged under each resting view, so that a look that is bad in one place is not
/// audited again for every other site that covers that place.
class AuditMemory {
public:
    AuditMemory(const SearchSpace& space, const Audit& before);

    /// Notes an audit with these drafts. If `isAdopted`, later forecasts start from it.
    void learn(const Drafts& drafts, const Audit& audit, bool isAdopted);

    /// Returns whether what is known says that this draft would make a rule flag more floor than at first.
    [[nodiscard]] bool expectsWorse(const Draft& draft, bool mayWidenCutout) const;

private:
    using RuleMask = std::uint16_t; ///< One bit for each `AuditRule`.
    using RuleCounts = std::array<int, auditRuleNames.size()>;

    const SearchSpace* space_;
    std::vector<std::vector<std::uint32_t>> cellsOfSite_;
    std::map<int, std::vector<std::optional<RuleMask>>> byView_;
    std::vector<RuleMask> flagged_;
    std::vector<std::size_t> topSite_;
    RuleCounts allowed_{};
    RuleCounts counts_{};
};

} // namespace sightline
