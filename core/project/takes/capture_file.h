#pragma once

#include "base/file.h"
#include "project/takes/take.h"

namespace sightline {

inline constexpr std::string_view captureExtension = ".slcapture";

/// Looks at the file's extension and its first bytes.
[[nodiscard]] bool isCaptureFile(const Path& file);
[[nodiscard]] bool isCapture(std::string_view bytes);

/// A capture that is cut off or damaged opens up to that place, with a warning.
[[nodiscard]] Result<Take> parseCapture(std::string_view bytes, const std::string& file, Warnings& warnings);

/// Returns the part of a captured take between two ticks. It starts as the game's camera was there.
[[nodiscard]] Take captureBetween(const Take& take, int from, int to);

} // namespace sightline
