#pragma once

#include "audit/suggest/draft_improver.h"

namespace sightline {

/// Finishes drafts that keep the eye inside well enough. It makes them fewer, gentler and nearer to the designer's
/// camera, and switches calm collision on where the eye is still often outside.
void finishDrafts(DraftImprover& improver, const SearchSpace& space, const Trials& trials, const LookTable& table);

} // namespace sightline
