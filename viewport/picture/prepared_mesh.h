#pragma once

#include "simulation/stage/stage.h"
#include "viewport/picture/chunk_geometry.h"

#include <QImage>

#include <tuple>

namespace sightline {

/// The material values that a draw call depends on. Batching by these merges the copies of one material that modelling
/// tools export under different names.
struct DrawMaterial {
    std::optional<std::uint32_t> image; ///< The texture's index, or std::nullopt if it is absent or unreadable.
    std::array<float, 3> colour{};
    float alphaCutoff = 0.0f; ///< It is 0 unless the texture has an alpha mask.
    bool twoSided = false;
    std::array<Wrap, 2> wrap{};
    std::optional<float> opacity{}; ///< It is set only if the surface is blended.
    bool unlit = false;
    std::array<float, 3> emissive{};
    std::optional<std::uint32_t> emissiveImage{};

    [[nodiscard]] auto tied() const {
        return std::tie(image, colour, alphaCutoff, twoSided, wrap, opacity, unlit, emissive, emissiveImage);
    }
    bool operator==(const DrawMaterial&) const = default;
    /// libc++ 16 has no `<=>` for optionals and arrays, so this cannot be defaulted.
    bool operator<(const DrawMaterial& other) const { return tied() < other.tied(); }
};

/// A group of nearby triangles that share one material.
struct PreparedChunk {
    DrawMaterial drawMaterial;
    std::shared_ptr<const ChunkGeometry> shape;
    std::vector<Surface> surfaces; ///< Their triangle ranges index into `shape`.
};

/// The results of the slow steps in getting a mesh ready to draw. It can be built off the UI thread.
struct PreparedMesh {
    QByteArray vertices;
    std::vector<QSize> textureSizes;
    std::vector<QImage> images;          ///< One per texture. An image that cannot be decoded is null.
    std::vector<DrawMaterial> materials; ///< One per material of the mesh.
    std::vector<PreparedChunk> chunks;
};

/// The prepared meshes of the level and of each prop's mesh file.
using PreparedMeshes = std::map<std::shared_ptr<const Level>, std::shared_ptr<const PreparedMesh>>;

/// A texture with no entry in `textureSizes` keeps its size.
[[nodiscard]] PreparedMesh prepareMesh(const Level& mesh, const std::vector<QSize>& textureSizes = {});

/// Prepares the level's mesh and its props' mesh files, reusing any that are in `known`.
[[nodiscard]] PreparedMeshes prepareMeshes(const LoadedLevel& level, Warnings& warnings,
                                           const PreparedMeshes& known = {});

} // namespace sightline
