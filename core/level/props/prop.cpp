#include "level/props/prop.h"

#include "level/mesh/shapes.h"

namespace sightline {
namespace {

Mesh pillarMesh(const Vec3& half, Colour colour) {
    const std::array outline{Vec2(0.0f, -1.0f), Vec2(1.0f, -1.0f), Vec2(1.0f, 1.0f), Vec2(0.0f, 1.0f)};
    Mesh mesh;
    mesh.append(lathe(outline, colour), Eigen::Affine3f(Eigen::Scaling(half)));
    return mesh;
}

/// Extrudes a side profile, given as (z, y) points from the bottom to the top, into a closed solid.
Mesh risingSolid(const Vec3& half, std::vector<Vec2> outline, Colour colour) {
    const Vec2 heel(-half.z(), -half.y());
    const auto left = [&](const Vec2& point) { return Vec3(-half.x(), point.y(), point.x()); };
    const auto right = [&](const Vec2& point) { return Vec3(half.x(), point.y(), point.x()); };
    Mesh mesh;
    for (std::size_t i = 1; i < outline.size(); ++i) {
        addFace(mesh, std::array{left(heel), left(outline[i - 1]), left(outline[i])}, colour);
        addFace(mesh, std::array{right(heel), right(outline[i]), right(outline[i - 1])}, colour);
    }
    outline.push_back(heel);
    for (std::size_t i = 0; i < outline.size(); ++i) {
        const Vec2& from = outline[i];
        const Vec2& to = outline[(i + 1) % outline.size()];
        addFace(mesh, std::array{left(from), right(from), right(to), left(to)}, colour);
    }
    return mesh;
}

constexpr float comfortableRise = 0.2f;

float stepsIn(float height) { return std::clamp(std::round(height / comfortableRise), 1.0f, 1000.0f); }

Mesh stairsMesh(const Vec3& half, Colour colour) {
    const float steps = stepsIn(2.0f * half.y());
    const auto corner = [&](int tread, int riser) {
        return Vec2(mix(half.z(), -half.z(), static_cast<float>(tread) / steps),
                    mix(-half.y(), half.y(), static_cast<float>(riser) / steps));
    };
    std::vector<Vec2> outline{corner(0, 0)};
    for (int step = 0; step < static_cast<int>(steps); ++step) {
        outline.push_back(corner(step, step + 1));
        outline.push_back(corner(step + 1, step + 1));
    }
    return risingSolid(half, std::move(outline), colour);
}

Mesh streetLightMesh(const Vec3& half, Colour colour) {
    const float foot = std::min(half.x(), half.z());
    const float pole = foot * 0.4f;
    const float plinth = -half.y() * 0.7f;
    const std::array outline{Vec2(0.0f, -half.y()),      Vec2(foot, -half.y()), Vec2(foot * 0.8f, plinth),
                             Vec2(pole, plinth * 0.95f), Vec2(pole, half.y()),  Vec2(0.0f, half.y())};
    const float poleZ = half.z() - foot;
    Mesh mesh;
    mesh.append(lathe(outline, colour, 10), placementTransform({0.0f, 0.0f, poleZ}, 0.0f));

    const float arm = half.y() * 0.95f;
    const float headEnd = std::min(-half.z() + 3.0f * foot, poleZ);
    addBox(mesh, {Vec3(-pole * 0.6f, arm, -half.z()), Vec3(pole * 0.6f, half.y() * 0.99f, poleZ)}, colour);
    constexpr Colour lamp{255, 236, 170, 255};
    addBox(mesh, {Vec3(-half.x(), half.y() * 0.88f, -half.z()), Vec3(half.x(), arm, headEnd)}, lamp);
    return mesh;
}

Mesh centredMesh(const PropSettings& prop) {
    const Vec3 half = prop.size / 2.0f;
    switch (prop.shape) {
    case PropShape::Pillar:
        return pillarMesh(half, prop.colour);
    case PropShape::Ramp:
        return risingSolid(half, {Vec2(half.z(), -half.y()), Vec2(-half.z(), half.y())}, prop.colour);
    case PropShape::Stairs:
        return stairsMesh(half, prop.colour);
    case PropShape::StreetLight:
        return streetLightMesh(half, prop.colour);
    case PropShape::Box:
    case PropShape::MeshFile:
        break;
    }
    Mesh mesh;
    addBox(mesh, {-half, half}, prop.colour);
    return mesh;
}

} // namespace

Eigen::Affine3f placementTransform(const PropSettings& prop, const Level& source) {
    return placementTransform(prop.position, prop.yaw) *
           Eigen::Scaling(Vec3(prop.size.cwiseQuotient(source.bounds.sizes().cwiseMax(1e-3f)))) *
           Eigen::Translation3f(-source.bounds.center());
}

Mesh propMesh(const PropSettings& prop, const Level* source) {
    Mesh mesh;
    if (source == nullptr) {
        mesh.append(centredMesh(prop), placementTransform(prop.position, prop.yaw));
        return mesh;
    }
    const Eigen::Affine3f placement = placementTransform(prop, *source);
    Mesh solid{source->mesh.vertices, {}};
    for (const Surface& surface : source->surfaces) {
        if (!source->objects[surface.object].collides) {
            continue;
        }
        const auto triangles = source->trianglesOf(surface);
        if (surface.isInstance()) {
            mesh.append(source->mesh.part(triangles), placement * source->placementOf(surface));
        } else {
            solid.triangles.insert(solid.triangles.end(), triangles.begin(), triangles.end());
        }
    }
    mesh.append(solid, placement);
    return mesh;
}

std::size_t propTriangles(const PropSettings& prop, const Level* source) {
    if (source != nullptr) {
        return source->triangleCount();
    }
    if (prop.shape == PropShape::Stairs) {
        return 8 * static_cast<std::size_t>(stepsIn(prop.size.y())) + 4;
    }
    static const auto counts = [] {
        std::array<std::size_t, static_cast<std::size_t>(PropShape::MeshFile) + 1> byShape{};
        for (std::size_t shape = 0; shape < byShape.size(); ++shape) {
            byShape[shape] = centredMesh({.shape = static_cast<PropShape>(shape)}).triangles.size();
        }
        return byShape;
    }();
    return counts[static_cast<std::size_t>(prop.shape)];
}

PropSettings formOf(const PropSettings& prop) {
    if (prop.shape == PropShape::StreetLight) { // Its pole stays round, and its lamp keeps its own colour.
        return {.shape = prop.shape, .size = prop.size, .colour = prop.colour};
    }
    const float height = prop.shape == PropShape::Stairs ? stepsIn(prop.size.y()) * comfortableRise : 1.0f;
    return {.shape = prop.shape, .size = {1.0f, height, 1.0f}, .colour = white};
}

} // namespace sightline
