#include "viewport/picture/prepared_mesh.h"

#include "level/mesh/chunks.h"
#include "viewport/picture/textures.h"

#include <numeric>

namespace sightline {
namespace {

struct AlphaChannel {
    /// An almost fully transparent image uses alpha for something else, and as a mask it would make the surface vanish.
    bool isMask = false;
    bool isTranslucent = false; ///< It has partly transparent areas, and not only the soft edges of a mask.
};

AlphaChannel alphaChannelOf(const QImage& image) {
    const std::span bytes(image.constBits(), static_cast<std::size_t>(image.sizeInBytes()));
    std::size_t transparent = 0;
    std::size_t partial = 0;
    std::size_t opaque = 0;
    for (std::size_t alpha = 3; alpha < bytes.size(); alpha += 4) {
        transparent += bytes[alpha] < 128 ? 1U : 0U;
        partial += bytes[alpha] > 15 && bytes[alpha] < 240 ? 1U : 0U;
        opaque += bytes[alpha] >= 240 ? 1U : 0U;
    }
    return {transparent > 0 && transparent * 400 < bytes.size() * 99, partial * 3 > opaque};
}

/// Returns, for each material that asks for blending, whether one of its vertices is partly transparent.
std::vector<bool> findFadedMaterials(const Level& mesh) {
    std::vector<bool> fades(mesh.materials.size());
    const auto isFaded = [&](const Triangle& corners) {
        return std::ranges::any_of(corners, [&](std::uint32_t at) { return mesh.mesh.vertices[at].colour[3] < 240; });
    };
    for (const Surface& surface : mesh.surfaces) {
        if (mesh.materials[surface.material].blends && !fades[surface.material]) {
            fades[surface.material] = std::ranges::any_of(mesh.trianglesOf(surface), isFaded);
        }
    }
    return fades;
}

std::vector<DrawMaterial> resolveMaterials(const Level& mesh, const std::vector<QImage>& images) {
    std::vector<AlphaChannel> alphas(images.size());
    std::transform(images.begin(), images.end(), alphas.begin(), alphaChannelOf);
    const auto ifReadable = [&](std::optional<std::uint32_t> texture) {
        return texture && !images[*texture].isNull() ? texture : std::nullopt;
    };
    const std::vector<bool> fades = findFadedMaterials(mesh);
    std::vector<DrawMaterial> materials;
    for (const Material& material : mesh.materials) {
        DrawMaterial drawn{.image = ifReadable(material.texture),
                           .colour = material.colour,
                           .twoSided = material.twoSided,
                           .wrap = material.wrap,
                           .unlit = material.unlit,
                           .emissiveImage = ifReadable(material.emissiveTexture)};
        // Foliage often asks for blending and needs only a mask, which sorts correctly and casts a shadow.
        const AlphaChannel alpha = drawn.image ? alphas[*drawn.image] : AlphaChannel();
        if (material.blends && (material.opacity < 0.99f || alpha.isTranslucent || fades[materials.size()])) {
            drawn.opacity = material.opacity;
        } else if (alpha.isMask) {
            drawn.alphaCutoff = material.alphaCutoff;
        }
        if (drawn.emissiveImage == material.emissiveTexture) {
            drawn.emissive = material.emissive;
        }
        materials.push_back(drawn);
    }
    return materials;
}

/// `surfaces` are those that are not instances. Both they and `indices` are in the order of the mesh's triangles.
PreparedChunk makeChunk(const Level& mesh, std::span<const Surface> surfaces, const DrawMaterial& drawMaterial,
                        std::span<const std::uint32_t> indices) {
    PreparedChunk chunk{drawMaterial, {}, {}};
    std::vector<Triangle> triangles;
    triangles.reserve(indices.size());
    std::uint32_t surfaceEnd = 0;
    for (const std::uint32_t index : indices) {
        if (index >= surfaceEnd) {
            const Surface& surface = *(std::ranges::upper_bound(surfaces, index, {}, &Surface::firstTriangle) - 1);
            surfaceEnd = surface.firstTriangle + surface.triangleCount;
            chunk.surfaces.push_back(
                {static_cast<std::uint32_t>(triangles.size()), 0, surface.object, surface.material});
        }
        ++chunk.surfaces.back().triangleCount;
        triangles.push_back(mesh.mesh.triangles[index]);
    }
    chunk.shape = std::make_shared<const ChunkGeometry>(mesh.mesh, triangles);
    return chunk;
}

std::vector<PreparedChunk> makeChunks(const Level& mesh, const std::vector<DrawMaterial>& materials) {
    std::map<DrawMaterial, std::vector<std::uint32_t>> batches;
    std::vector<Surface> surfaces;
    for (const Surface& surface : mesh.surfaces) {
        if (mesh.objects[surface.object].drawn && !surface.isInstance()) {
            surfaces.push_back(surface);
            std::vector<std::uint32_t>& batch = batches[materials[surface.material]];
            batch.resize(batch.size() + surface.triangleCount);
            std::iota(batch.end() - surface.triangleCount, batch.end(), surface.firstTriangle);
        }
    }
    // Smaller chunks cull better, but beyond a few hundred chunks the draw calls cost more than culling saves.
    const std::size_t maxTriangles = std::max<std::size_t>(mesh.mesh.triangles.size() / 160, 4000);
    std::vector<PreparedChunk> chunks;
    for (const auto& [drawMaterial, batch] : batches) {
        for (const std::vector<std::uint32_t>& indices : splitIntoChunks(mesh.mesh, batch, maxTriangles)) {
            chunks.push_back(makeChunk(mesh, surfaces, drawMaterial, indices));
        }
    }
    return chunks;
}

} // namespace

PreparedMesh prepareMesh(const Level& mesh, const std::vector<QSize>& textureSizes) {
    PreparedMesh prepared;
    prepared.vertices = toBytes<Vertex>(mesh.mesh.vertices);
    prepared.textureSizes = textureSizes;
    for (std::size_t index = 0; index < mesh.textures.size(); ++index) {
        prepared.images.push_back(
            decodeTexture(mesh.textures[index], index < textureSizes.size() ? textureSizes[index] : QSize()));
    }
    prepared.materials = resolveMaterials(mesh, prepared.images);
    prepared.chunks = makeChunks(mesh, prepared.materials);
    return prepared;
}

PreparedMeshes prepareMeshes(const LoadedLevel& level, Warnings& warnings, const PreparedMeshes& known) {
    const TextureSizes sizes = fitTextures(level, warnings);
    PreparedMeshes all;
    level.forEachMesh([&](const Path& file, const std::shared_ptr<const Level>& mesh) {
        const bool isKnown = known.contains(mesh) && known.at(mesh)->textureSizes == sizes.at(mesh);
        const auto& prepared = all[mesh] =
            isKnown ? known.at(mesh) : std::make_shared<const PreparedMesh>(prepareMesh(*mesh, sizes.at(mesh)));
        for (std::size_t index = 0; index < mesh->textures.size(); ++index) {
            if (prepared->images[index].isNull()) {
                warnings.push_back(unreadableTextureWarning(mesh->textures[index], file));
            }
        }
    });
    return all;
}

} // namespace sightline
