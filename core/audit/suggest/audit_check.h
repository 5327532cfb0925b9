#pragma once

#include "audit/audit.h"
#include "audit/suggest/search_work.h"
#include "audit/suggest/suggestion.h"

namespace sightline {

/// Audits `base` with these proposals, on the caller's threads. It rechecks only what differs from `previous`.
[[nodiscard]] Result<Audit> auditWith(const Scenario& base, std::span<const Proposal> proposals, const Audit& previous,
                                      SearchWork& work);

/// Returns the rules that flag more floor than before.
[[nodiscard]] std::vector<AuditRule> findWorseRules(const Audit& before, const Audit& after);

/// Checks proposals against `camera-whip` alone, which takes a small part of an audit's time.
class WhipCheck {
public:
    WhipCheck(const Audit& before, SearchWork& work);

    /// Returns whether the rule flags no more floor with these proposals than without.
    [[nodiscard]] bool passes(std::span<const Proposal> proposals);

private:
    Scenario base_;
    Audit latest_;
    float allowedArea_;
    SearchWork* work_;
};

} // namespace sightline
