#pragma once

#include "io/file.h"

class QImage;

namespace sightline {

[[nodiscard]] Result<void> writePng(const QImage& image, const Path& path);

} // namespace sightline
