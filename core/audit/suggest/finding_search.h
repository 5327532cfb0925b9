#pragma once

#include "audit/audit.h"
#include "audit/suggest/drafts.h"
#include "audit/suggest/search_work.h"

namespace sightline {

/// Gives every site the least changed look that clears most of a finding, judged by the audit itself. It returns no
/// drafts if each look that helps makes a rule flag more floor.
[[nodiscard]] Drafts searchForFinding(const SearchSpace& space, const Audit& before, const Finding& finding,
                                      SearchWork& work);

} // namespace sightline
