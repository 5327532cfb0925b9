#pragma once

#include "stage/stage.h"

namespace sightline {

struct PathSample {
    double time = 0.0;
    Vec3 feet = Vec3::Zero();
    std::optional<bool> grounded{}; ///< Where the log does not say, a downward ray decides.
};

/// Where a player was, as a game logs it, at any rate. Time never runs backwards.
using PlayerPath = std::vector<PathSample>;

/// From columns `t`, `x`, `y`, `z` and optionally `grounded`, in any order. Other columns are ignored.
[[nodiscard]] Result<PlayerPath> parsePlayerPath(std::string_view text, const std::string& file);

/// The camera's view at each sample.
[[nodiscard]] std::vector<CameraView> runCamera(const Stage& stage, const PlayerPath& path);

} // namespace sightline
