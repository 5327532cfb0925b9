#pragma once

#include "editor/opening.h"

namespace sightline {

/// An untitled copy of the sample, which is built into the program.
[[nodiscard]] Result<OpenedProject> openSample(std::span<const std::string> assignments = {});

} // namespace sightline
