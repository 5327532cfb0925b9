#include "viewport/picture/prepared_mesh.h"

#include "level/mesh/chunks.h"

#include <numeric>

namespace sightline {
namespace {

QImage decodeTexture(const Texture& texture) {
    constexpr int maxSize = 4096;
    QImage image = QImage::fromData(QByteArrayView(texture.bytes));
    if (image.isNull()) {
        image = QImage::fromData(QByteArrayView(texture.bytes), "tga"); // TGA has no signature for Qt to detect.
    }
    if (std::max(image.width(), image.height()) > maxSize) {
        image = image.scaled(maxSize, maxSize, Qt::KeepAspectRatio, Qt::SmoothTransformation);
    }
    return image.convertToFormat(QImage::Format_RGBA8888);
}

/// Returns whether the alpha channel is a mask. An almost fully transparent image uses alpha for something else, and
/// treating that as a mask would make the surface vanish.
bool hasAlphaMask(const QImage& image) {
    const std::span bytes(image.constBits(), static_cast<std::size_t>(image.sizeInBytes()));
    std::size_t transparent = 0;
    for (std::size_t alpha = 3; alpha < bytes.size(); alpha += 4) {
        transparent += bytes[alpha] < 128 ? 1U : 0U;
    }
    return transparent > 0 && transparent * 400 < bytes.size() * 99;
}

std::vector<DrawMaterial> resolveMaterials(const Level& mesh, const std::vector<QImage>& images) {
    std::vector<bool> isMasked(images.size());
    std::transform(images.begin(), images.end(), isMasked.begin(), hasAlphaMask);
    std::vector<DrawMaterial> materials;
    for (const Material& material : mesh.materials) {
        const auto image = material.texture && !images[*material.texture].isNull() ? material.texture : std::nullopt;
        materials.push_back({image, material.colour, image && isMasked[*image] ? material.alphaCutoff : 0.0f,
                             material.twoSided, material.wrap});
    }
    return materials;
}

/// `indices` lists triangles of the mesh in ascending order, which is also the order of its surfaces.
PreparedChunk makeChunk(const Level& mesh, const DrawMaterial& drawMaterial, std::span<const std::uint32_t> indices) {
    PreparedChunk chunk{drawMaterial, {}, {}};
    std::vector<Triangle> triangles;
    triangles.reserve(indices.size());
    std::uint32_t surfaceEnd = 0;
    for (const std::uint32_t index : indices) {
        if (index >= surfaceEnd) {
            const Surface& surface = *(std::ranges::upper_bound(mesh.surfaces, index, {}, &Surface::firstTriangle) - 1);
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
    for (const Surface& surface : mesh.surfaces) {
        if (mesh.objects[surface.object].drawn) {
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
            chunks.push_back(makeChunk(mesh, drawMaterial, indices));
        }
    }
    return chunks;
}

template <class Visit> void forEachMesh(const LoadedLevel& level, const Visit& visit) {
    if (level.level) {
        visit(level.source.file, level.level);
    }
    for (const auto& [file, loaded] : level.meshFiles) {
        if (loaded.mesh) {
            visit(file, loaded.mesh);
        }
    }
}

void warnIfUndecoded(const QImage& image, const Texture& texture, const Path& file, Warnings& warnings) {
    if (image.isNull()) {
        warnings.push_back(
            {toUtf8(file), "", "the texture " + texture.name + " cannot be read. Save it as PNG or JPEG."});
    }
}

} // namespace

PreparedMesh prepareMesh(const Level& mesh) {
    PreparedMesh prepared;
    prepared.vertices = toBytes<Vertex>(mesh.mesh.vertices);
    std::transform(mesh.textures.begin(), mesh.textures.end(), std::back_inserter(prepared.images), decodeTexture);
    prepared.materials = resolveMaterials(mesh, prepared.images);
    prepared.chunks = makeChunks(mesh, prepared.materials);
    return prepared;
}

PreparedMeshes prepareMeshes(const LoadedLevel& level, Warnings& warnings, const PreparedMeshes& known) {
    PreparedMeshes all;
    forEachMesh(level, [&](const Path& file, const std::shared_ptr<const Level>& mesh) {
        const auto& prepared = all[mesh] =
            known.contains(mesh) ? known.at(mesh) : std::make_shared<const PreparedMesh>(prepareMesh(*mesh));
        for (std::size_t index = 0; index < mesh->textures.size(); ++index) {
            warnIfUndecoded(prepared->images[index], mesh->textures[index], file, warnings);
        }
    });
    return all;
}

Warnings unreadableTextures(const LoadedLevel& level) {
    Warnings warnings;
    forEachMesh(level, [&](const Path& file, const std::shared_ptr<const Level>& mesh) {
        for (const Texture& texture : mesh->textures) {
            warnIfUndecoded(decodeTexture(texture), texture, file, warnings);
        }
    });
    return warnings;
}

} // namespace sightline
