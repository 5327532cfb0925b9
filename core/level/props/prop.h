#pragma once

#include "base/file.h"
#include "level/mesh/level.h"

namespace sightline {

/// A ramp and stairs rise along their yaw, and a street light's arm points along it.
enum class PropShape : std::uint8_t { Box, Pillar, Ramp, Stairs, StreetLight, MeshFile };

/// A blockout shape that is drawn and has collision. It fills the box given by its position, size and yaw.
struct PropSettings {
    PropShape shape = PropShape::Box;
    Vec3 position = Vec3::Zero(); ///< The centre of the box.
    Vec3 size = Vec3::Ones();
    float yaw = 0.0f;
    Colour colour{176, 178, 182, 255};
    bool neverCut = false;
    Path file{}; ///< The file of a `MeshFile` prop. Its mesh is stretched to `size`.

    bool operator==(const PropSettings&) const = default;
};

/// Returns the prop's mesh in world space. `source` is a mesh prop's imported file; without it the prop is a box.
[[nodiscard]] Mesh propMesh(const PropSettings& prop, const Level* source = nullptr);

/// Returns the transform from the space of a mesh prop's file to world space.
[[nodiscard]] Eigen::Affine3f placementTransform(const PropSettings& prop, const Level& source);

/// Returns the number of triangles in `propMesh`, or more if some of the source's do not collide.
[[nodiscard]] std::size_t propTriangles(const PropSettings& prop, const Level* source = nullptr);

/// Returns a prop at the origin that has the same mesh as this one once it is stretched to its size and tinted. Props
/// with the same form can be drawn as instances.
[[nodiscard]] PropSettings formOf(const PropSettings& prop);

} // namespace sightline
