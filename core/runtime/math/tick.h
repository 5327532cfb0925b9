#pragma once

namespace sightline {

inline constexpr int ticksPerSecond = 60;
inline constexpr float tickSeconds = 1.0f / ticksPerSecond;

} // namespace sightline
