#pragma once

#include "mesh/mesh.h"

namespace sightline {

/// A ramp and stairs rise along their yaw, and a street light's arm points along it.
enum class PropShape : std::uint8_t { Box, Pillar, Ramp, Stairs, StreetLight };

/// A blockout solid that draws and collides. It fills the box that its position, size and yaw give.
struct PropSettings {
    PropShape shape = PropShape::Box;
    Vec3 position = Vec3::Zero(); ///< The centre.
    Vec3 size = Vec3::Ones();
    float yaw = 0.0f;
    Colour colour{176, 178, 182, 255};
    bool neverCut = false;

    bool operator==(const PropSettings&) const = default;
};

/// In world space.
[[nodiscard]] Mesh propMesh(const PropSettings& prop);

} // namespace sightline
