#pragma once

#include "base/result.h"
#include "level/mesh/mesh.h"
#include "level/mesh/skeleton.h"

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
    bool blends = false;        ///< What is behind shows through, by the opacity and the texture's and vertices' alpha.
    float opacity = 1.0f;
    bool unlit = false;
    std::array<float, 3> emissive{}; ///< In linear RGB. It multiplies the emissive texture, if there is one.
    std::optional<std::uint32_t> emissiveTexture{};
};

struct LevelObject {
    std::string name;
    bool drawn = true;
    bool collides = true;
    Box3 bounds{};
};

/// A range of triangles that has one object and one material.
struct Surface {
    static constexpr std::uint32_t inWorldSpace = ~0U;

    std::uint32_t firstTriangle = 0;
    std::uint32_t triangleCount = 0;
    std::uint32_t object = 0;
    std::uint32_t material = 0;
    /// An instance shares its range with other surfaces, and this indexes the placement that puts it in the world.
    std::uint32_t placement = inWorldSpace;

    [[nodiscard]] bool isInstance() const { return placement != inWorldSpace; }
};

/// A file that an import looked for, and what it found. Paths are UTF-8.
struct FileLookup {
    std::string folder;
    std::string reference;
    std::string found{};    ///< It is empty if there was no such file.
    std::uint64_t hash = 0; ///< The hash of the found file's contents.

    bool operator==(const FileLookup&) const = default;
};

/// An imported level with its hierarchy flattened. It is in metres, with Y up.
struct Level {
    Mesh mesh;
    std::vector<Surface> surfaces;
    std::vector<Eigen::AffineCompact3f> placements; ///< None of them mirrors.
    std::vector<LevelObject> objects;
    std::vector<Material> materials;
    std::vector<Texture> textures;
    Box3 bounds;                ///< It leaves out the sky.
    float metresPerUnit = 1.0f; ///< The scale that was applied.
    Warnings warnings;
    std::vector<std::string> skipped;  ///< Describes what was not imported, such as lights and cameras.
    std::optional<Vec3> playerStart{}; ///< The level's own spawn marker, which may be above the floor.
    std::vector<FileLookup> lookups{}; ///< Everything on disk that the result depends on, the level's file included.
    Skeleton skeleton{};               ///< It is empty unless the file was imported as a character.

    [[nodiscard]] std::span<const Triangle> trianglesOf(const Surface& surface) const {
        return std::span(mesh.triangles).subspan(surface.firstTriangle, surface.triangleCount);
    }
    [[nodiscard]] Eigen::Affine3f placementOf(const Surface& surface) const {
        return surface.isInstance() ? Eigen::Affine3f(placements[surface.placement]) : Eigen::Affine3f::Identity();
    }
    /// Counts every instance of a triangle.
    [[nodiscard]] std::size_t triangleCount() const {
        std::size_t count = 0;
        for (const Surface& surface : surfaces) {
            count += surface.triangleCount;
        }
        return count;
    }
};

} // namespace sightline
