#pragma once

#include "math/vec.h"

#include <optional>
#include <vector>

namespace sightline {

struct PathSample {
    double time = 0.0;
    Vec3 feet = Vec3::Zero();
    std::optional<bool> grounded{}; ///< If the log does not say, a downward ray cast decides.
    bool isCut = false;             ///< The game cut its camera here, however short the step was.

    bool operator==(const PathSample&) const = default;
};

/// A player's positions as logged by a game, at any sample rate. The times never decrease.
using PlayerPath = std::vector<PathSample>;

} // namespace sightline
