#pragma once

#include "project/document/project.h"

namespace sightline {

/// Returns a glb with a floor, and a red copy of the mesh at each placement. Unless `sharesMesh` is set, the file has a
/// separate mesh for each copy.
[[nodiscard]] std::string repeatedMeshGlb(const Mesh& mesh, std::span<const Eigen::Affine3f> placements,
                                          bool sharesMesh = true);

/// Returns a lopsided rock of about 2,000 triangles and 1 m across, which stands on the origin.
[[nodiscard]] Mesh rockMesh();

/// Returns the place of one of many things that stand in rows, 3 m apart and clear of the origin.
[[nodiscard]] Vec3 placeInRows(std::size_t index, std::size_t count);

/// Returns a table with two rows for each upgrade.
[[nodiscard]] CurveTable tableOfUpgrades(std::size_t count);

[[nodiscard]] Project projectOfVolumes(std::size_t count);

} // namespace sightline
