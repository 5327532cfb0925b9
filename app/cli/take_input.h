#pragma once

#include "cli/inputs.h"
#include "simulation/replay/run.h"

namespace sightline {

/// Reads and simulates a take's file, a game's capture or log, or the project's take of this name. It prints any
/// warnings. The command must have the log parameters.
[[nodiscard]] Result<Run> runTake(const std::string& given, const Arguments& arguments, const OpenedStage& opened);

} // namespace sightline
