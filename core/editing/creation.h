#pragma once

#include "editing/placement.h"

namespace sightline {

/// These functions make new objects from a drag on the floor. Each fits the drag, or has a useful size after a plain
/// click.

/// A box spans the two corners. A sphere or cylinder has its centre at `from` and its rim at `to`. A box or cylinder is
/// tall enough for a player at either height.
[[nodiscard]] VolumeShape drawnVolume(ShapeKind kind, const Vec3& from, const Vec3& to);

/// The prism is tall enough for a player at its highest and its lowest corner.
[[nodiscard]] VolumeSettings drawnPrism(const std::vector<Vec3>& corners);

/// Extends a new volume down to the floor under most of it, so that one drawn on a high block acts on the player
/// beside the block. One that is mostly over an upper storey stays on that storey. `drawn` holds the stroke's points.
void reachFloor(VolumeShape& shape, std::span<const Vec3> drawn, const CollisionWorld& world);

/// Ramps and stairs rise from `from` toward `to`, and a street light's arm points that way.
[[nodiscard]] PropSettings drawnProp(PropShape shape, const Vec3& from, const Vec3& to);

/// Makes the volume's heading follow a line that is given in the world.
void setLine(VolumeSettings& volume, const std::vector<Vec3>& points);

/// Returns one more than the highest priority among the volumes that contain this shape's centre, so that a volume
/// drawn inside another wins.
[[nodiscard]] float priorityFor(const VolumeShape& shape, const Project& project);

} // namespace sightline
