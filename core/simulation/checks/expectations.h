#pragma once

#include "simulation/replay/run.h"

namespace sightline {

/// These functions compare the saved results of pinned shots and takes with their current results.

/// Returns the shot with its current result, traced with every target standing.
[[nodiscard]] PinnedShot withCurrentResult(PinnedShot shot, const Project& project, const Stage& stage);
[[nodiscard]] PinnedShot withResultFor(PinnedShot shot, const Project& project, const Stage& stage,
                                       const TraceSettings& settings);
[[nodiscard]] ProjectTake withCurrentResult(ProjectTake take, const Run& run);

/// Returns a phrase for each difference.
[[nodiscard]] std::vector<std::string> changesBetween(const PinnedShot& pinned, const PinnedShot& now);
[[nodiscard]] std::vector<std::string> changesBetween(const ProjectTake& pinned, const ProjectTake& now);

} // namespace sightline
