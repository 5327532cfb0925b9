#pragma once

#include "base/result.h"
#include "level/mesh/mesh.h"

#include <optional>

namespace sightline {

inline constexpr std::size_t maxLevelTriangles = 20'000'000;

/// An image file's bytes, still encoded.
struct Texture {
    std::string name;
    std::string bytes;
};

/// How a texture continues beyond its edge.
enum class Wrap : std::uint8_t { Repeat, Clamp, Mirror };

struct Material {
    std::array<float, 3> colour{0.55f, 0.55f, 0.55f}; ///< The base colour in linear RGB.
    std::optional<std::uint32_t> texture{};
    float alphaCutoff = 0.0f;   ///< Texels with an alpha below this are discarded.
    bool twoSided = false;      ///< The file asks for both sides to be drawn.
    std::array<Wrap, 2> wrap{}; ///< Along u and v.
};

struct LevelObject {
    std::string name;
    bool drawn = true;
    bool collides = true;
    Box3 bounds{};
};

/// A range of triangles that has one object and one material.
struct Surface {
    std::uint32_t firstTriangle = 0;
    std::uint32_t triangleCount = 0;
    std::uint32_t object = 0;
    std::uint32_t material = 0;
};

/// An imported level with its hierarchy flattened. It is in world space, in metres, with Y up.
struct Level {
    Mesh mesh;
    std::vector<Surface> surfaces;
    std::vector<LevelObject> objects;
    std::vector<Material> materials;
    std::vector<Texture> textures;
    Box3 bounds;                ///< It leaves out the sky.
    float metresPerUnit = 1.0f; ///< The scale that was applied.
    Warnings warnings;
    std::vector<std::string> skipped;  ///< Describes what was not imported, such as lights and cameras.
    std::optional<Vec3> playerStart{}; ///< The level's own spawn marker, which may be above the floor.
};

} // namespace sightline
