#pragma once

#include "audit/audit.h"
#include "audit/suggest/drafts.h"
#include "audit/suggest/trials.h"

namespace sightline {

/// A camera that is outside for less than this fraction of the time needs no help.
inline constexpr double negligibleOutside = 0.005;

/// Returns drafts that keep the eye inside while changing the camera little, judged by replaying the trials' takes.
///
/// It makes one change at a time. A table of how each look does at each moment picks the promising changes, replays
/// judge those, and the audit has the last word, so that no rule ever flags more floor than in `before`. Changing the
/// designer's camera has a price, which falls until the eye is inside enough. It adds finer looks to `space`.
[[nodiscard]] Drafts searchByPlay(SearchSpace& space, const Trials& trials, const Audit& before, std::size_t maxVolumes,
                                  SearchWork& work);

} // namespace sightline
