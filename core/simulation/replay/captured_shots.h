#pragma once

#include "simulation/stage/stage.h"

namespace sightline {

/// Fires a captured shot again, through the editor's level and with today's settings. The game's targets are known only
/// where it hit them, so those hits are kept, and the project's actors are left out.
[[nodiscard]] Shot retraceShot(const Stage& stage, const Capture::GameShot& game);

struct ShotDifference {
    std::string text;
    Vec3 position = Vec3::Zero();
    bool isInLevel = false; ///< The geometry differs, and not only the settings.
};

/// Says why the game's shot went otherwise than `here`, or where its traces met other geometry.
[[nodiscard]] std::optional<ShotDifference> compareShots(const Project& project, const Stage& stage,
                                                         const Capture::GameShot& game, const Shot& here);

/// Names what a trace in the game hit. The game's numbers for its objects mean nothing to the editor.
[[nodiscard]] std::string nameInGame(const Hit& hit);

} // namespace sightline
