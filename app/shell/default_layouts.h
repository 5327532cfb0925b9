#pragma once

#include <cstdint>

class QMainWindow;

namespace sightline {

/// The jobs that have a layout.
enum class LayoutKind : std::uint8_t { Author, Tune, DebugShots, Balance };

/// Puts every dock in its default place for a job, and closes those that the job does not need.
void arrangeDocks(QMainWindow& window, LayoutKind kind);

} // namespace sightline
