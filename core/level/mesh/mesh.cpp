#include "level/mesh/mesh.h"

namespace sightline {

Box3 Mesh::bounds() const {
    Box3 box;
    for (const Triangle& triangle : triangles) {
        for (const std::uint32_t index : triangle) {
            box.extend(vertices[index].position);
        }
    }
    return box;
}

Mesh Mesh::part(std::span<const Triangle> wanted) const {
    if (wanted.empty()) {
        return {};
    }
    std::uint32_t first = ~0U;
    std::uint32_t last = 0;
    for (const auto& [a, b, c] : wanted) {
        first = std::min({first, a, b, c});
        last = std::max({last, a, b, c});
    }
    Mesh result{{vertices.begin() + first, vertices.begin() + last + 1}, {}};
    result.triangles.reserve(wanted.size());
    for (const auto& [a, b, c] : wanted) {
        result.triangles.push_back({a - first, b - first, c - first});
    }
    return result;
}

void Mesh::append(const Mesh& other, const Eigen::Affine3f& placement) {
    const auto first = static_cast<std::uint32_t>(vertices.size());
    const Eigen::Matrix3f normalMatrix = placement.linear().inverse().transpose();
    for (Vertex vertex : other.vertices) {
        vertex.position = placement * vertex.position;
        vertex.normal = (normalMatrix * vertex.normal).normalized();
        vertices.push_back(vertex);
    }
    for (const Triangle& triangle : other.triangles) {
        triangles.push_back({triangle[0] + first, triangle[1] + first, triangle[2] + first});
    }
}

Eigen::Affine3f placementTransform(const Vec3& position, float yaw) {
    return Eigen::Translation3f(position) * Eigen::AngleAxisf(radians(-yaw), Vec3::UnitY());
}

} // namespace sightline
