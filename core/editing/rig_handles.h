#pragma once

#include "editing/handle.h"
#include "editing/placed_kind.h"

namespace sightline {

/// Showing and editing a volume's fixed or rail camera, and the actors that it frames.

/// How far above the floor a rail is drawn.
inline constexpr float drawnRailHeight = 3.0f;

/// Returns handles for a fixed camera's eye, aim and field of view, or for a rail's points.
[[nodiscard]] std::vector<Handle> rigHandles(const Volume& volume, const Stage& stage);

/// Draws the frustum or the rail. A selected volume also shows the floor that each part of its rail serves, and its
/// subjects.
void drawRig(Overlay& overlay, const Volume& volume, const OverlayContext& context, bool selected);

/// Makes the volume a fixed camera with this view.
void fixCamera(VolumeSettings& volume, const CameraPose& pose);

/// Gives the volume a rail above these points on the floor.
void setRail(VolumeSettings& volume, const std::vector<Vec3>& floorPoints);

} // namespace sightline
