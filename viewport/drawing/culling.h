#pragma once

#include "viewport/drawing/instance_batch.h"
#include "viewport/picture/picture.h"

namespace sightline {

[[nodiscard]] FrameRegions regionsOf(const Picture& picture, QSize size);

/// Prepares the chunks for one frame: finds the triangles that its views cut, and disables the chunks that no view can
/// see. With `drawsShadow` every chunk stays enabled, because any of them may cast a shadow.
void cullChunks(std::span<Chunk> chunks, const Stage& stage, const Picture& picture, QSize size, bool drawsShadow);

} // namespace sightline
