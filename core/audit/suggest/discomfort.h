#pragma once

#include "project/document/audit_settings.h"
#include "simulation/replay/comfort.h"

#include <span>

namespace sightline {

/// Counts the takes that break a comfort limit, less those that did before. Any change of the camera moves the rare
/// jolts near a limit from one take to another, so only their number means anything.
[[nodiscard]] int countUncomfortable(std::span<const Comfort> takes, std::span<const Comfort> before,
                                     const CameraWhipSettings& limits);

/// Sums how far the takes' peaks have risen into the last fifth of the acceleration limit, where 1 is all of it.
/// Peaks near the limit on these takes mean a rare one over it on others.
[[nodiscard]] double nearnessToJolts(std::span<const Comfort> takes, std::span<const Comfort> before,
                                     const CameraWhipSettings& limits);

} // namespace sightline
