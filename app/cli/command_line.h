#pragma once

namespace sightline {

/// Returns the exit code: 0 for success and 2 for bad input or usage.
[[nodiscard]] int runCommandLine(int argc, char** argv);

} // namespace sightline
