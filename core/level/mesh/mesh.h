#pragma once

#include "math/vec.h"

#include <array>
#include <cstdint>
#include <span>
#include <vector>

namespace sightline {

/// Red, green, blue and alpha in sRGB.
using Colour = std::array<std::uint8_t, 4>;

inline constexpr Colour white{255, 255, 255, 255};

struct Vertex {
    Vec3 position = Vec3::Zero();
    Vec3 normal = Vec3::Zero(); ///< It is zero for a flat-shaded face.
    std::array<float, 2> uv{};  ///< The origin is the texture's top left corner.
    Colour colour = white;
};

/// Three vertex indices, anticlockwise when seen from the front.
using Triangle = std::array<std::uint32_t, 3>;

struct Mesh {
    std::vector<Vertex> vertices;
    std::vector<Triangle> triangles;

    [[nodiscard]] const Vec3& corner(std::size_t triangle, std::size_t index) const {
        return vertices[triangles[triangle][index]].position;
    }

    /// Returns the face normal, with a length of twice the triangle's area.
    [[nodiscard]] Vec3 areaNormal(std::size_t triangle) const {
        return (corner(triangle, 1) - corner(triangle, 0)).cross(corner(triangle, 2) - corner(triangle, 0));
    }

    [[nodiscard]] Box3 bounds() const;

    /// Returns a mesh of some of these triangles, with only the run of vertices that they use.
    [[nodiscard]] Mesh part(std::span<const Triangle> wanted) const;

    /// Appends a copy of `other` transformed by `placement`, which must not mirror.
    void append(const Mesh& other, const Eigen::Affine3f& placement = Eigen::Affine3f::Identity());
};

/// Returns the transform that rotates by `yaw` degrees and then translates to `position`.
[[nodiscard]] Eigen::Affine3f placementTransform(const Vec3& position, float yaw);

} // namespace sightline
