#pragma once

#include "audit/audit.h"
#include "audit/suggest/drafts.h"

namespace sightline {

/// Returns the drafts that keep the eye inside while changing the camera least, judged by replaying the trials' takes.
/// No audit rule flags more floor with them than in `before`. It returns none if the work is cancelled.
[[nodiscard]] std::vector<Draft> tuneForPlay(const SearchSpace& space, const Trials& trials, const Audit& before,
                                             std::size_t maxVolumes, SearchWork& work);

/// Returns drafts with the least changed look that clears most of a finding, judged by the audit itself.
[[nodiscard]] std::vector<Draft> tuneForFinding(const SearchSpace& space, const Audit& before, const Finding& finding,
                                                SearchWork& work);

/// Audits the project with these proposals, in the caller's arena.
[[nodiscard]] Result<Audit> auditWith(const Audit& before, std::span<const Proposal> proposals, SearchWork& work);

} // namespace sightline
