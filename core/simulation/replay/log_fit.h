#pragma once

#include "project/takes/game_log.h"
#include "simulation/stage/stage.h"

namespace sightline {

/// Returns whether there is a floor within a jump under the feet.
[[nodiscard]] bool isNearFloor(const Stage& stage, const Vec3& feet);

/// Returns how far the path runs above the level's floors, if that is about half of a character's height.
[[nodiscard]] std::optional<float> capsuleCentreHeight(const Stage& stage, const GameLog& log, LogReading reading);

/// A reason to think that a log is being read wrongly.
struct LogDoubt {
    std::string cause;
    std::optional<LogReading> better{}; ///< A reading under which the path is plausible.
};

/// Checks whether a player could have taken this path in this level, and if not, looks for the likely cause.
[[nodiscard]] std::optional<LogDoubt> checkLog(const Stage& stage, const GameLog& log, const LogReading& reading);

} // namespace sightline
