#pragma once

#include "model/play_session.h"
#include "model/workspace.h"
#include "viewport/picture/picture.h"

namespace sightline {

/// Returns the game's view of a play session, with its overlay.
[[nodiscard]] Picture playPicture(const PlaySession& session, const Stage& stage, const WorkState& state);

/// Returns a status line that says what the player can do here, or why the last shot went where it did.
[[nodiscard]] QString playStatus(const PlaySession& session, const Project& project, const Stage& stage,
                                 const PlayControls& controls);

} // namespace sightline
