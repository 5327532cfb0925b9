#include "support/brute_force.h"

namespace sightline {

using Eigen::Vector3d;

std::optional<double> bruteForceRay(const Mesh& mesh, const Ray& ray) {
    const Vector3d direction = ray.direction.cast<double>();
    std::optional<double> nearest;
    for (std::size_t triangle = 0; triangle < mesh.triangles.size(); ++triangle) {
        const auto corner = [&](std::size_t i) {
            return Vector3d(mesh.corner(triangle, i).cast<double>() - ray.origin.cast<double>());
        };
        const Vector3d a = corner(0);
        const Vector3d b = corner(1);
        const Vector3d c = corner(2);
        const Vector3d sides(a.cross(b).dot(direction), b.cross(c).dot(direction), c.cross(a).dot(direction));
        if ((sides.minCoeff() >= 0.0 || sides.maxCoeff() <= 0.0) && sides.sum() != 0.0) {
            const double distance = a.cross(b).dot(c) / sides.sum();
            if (distance >= 0.0 && distance <= nearest.value_or(ray.length)) {
                nearest = distance;
            }
        }
    }
    return nearest;
}

double bruteForceDistance(const Mesh& mesh, const Vec3& point) {
    double nearest = 1e30;
    for (std::size_t triangle = 0; triangle < mesh.triangles.size(); ++triangle) {
        const auto corner = [&](std::size_t i) {
            return Vector3d(mesh.corner(triangle, i % 3).cast<double>() - point.cast<double>());
        };
        const Vector3d normal = (corner(1) - corner(0)).cross(corner(2) - corner(0)).normalized();
        bool overFace = !normal.isZero();
        for (std::size_t i = 0; i < 3; ++i) {
            const Vector3d edge = corner(i + 1) - corner(i);
            overFace = overFace && corner(i).cross(edge).dot(normal) >= 0.0;
            nearest = std::min(
                nearest, (corner(i) + edge * std::clamp(-corner(i).dot(edge) / edge.squaredNorm(), 0.0, 1.0)).norm());
        }
        nearest = overFace ? std::min(nearest, std::abs(corner(0).dot(normal))) : nearest;
    }
    return nearest;
}

Mesh trianglesNear(const Mesh& mesh, const Box3& box) {
    Mesh near;
    for (std::size_t triangle = 0; triangle < mesh.triangles.size(); ++triangle) {
        if (box.intersects(
                Box3(mesh.corner(triangle, 0)).extend(mesh.corner(triangle, 1)).extend(mesh.corner(triangle, 2)))) {
            const auto first = static_cast<std::uint32_t>(near.vertices.size());
            near.triangles.push_back({first, first + 1, first + 2});
            for (const std::uint32_t index : mesh.triangles[triangle]) {
                near.vertices.push_back(mesh.vertices[index]);
            }
        }
    }
    return near;
}

} // namespace sightline
