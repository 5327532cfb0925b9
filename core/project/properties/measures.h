#pragma once

#include "properties/property.h"

namespace sightline {

[[nodiscard]] constexpr Measure metres(float least, float most) { return {"m", least, most, 0.02f}; }
[[nodiscard]] constexpr Measure secondsUpTo(float most) { return {"s", 0.0f, most, 0.01f}; }
[[nodiscard]] constexpr Measure angles(float least, float most) { return {"°", least, most, 0.25f}; }
[[nodiscard]] constexpr Measure speeds(float least, float most) { return {"m/s", least, most, 0.05f}; }

inline constexpr Measure anywhere = metres(-100'000.0f, 100'000.0f);
inline constexpr Measure anyHeading{"°", -3600.0f, 3600.0f, 0.5f};

} // namespace sightline
