#include "viewport/drawing/chunk.h"

#include "viewport/drawing/nodes.h"

#include <Qt3DCore/QEntity>
#include <Qt3DCore/QGeometry>
#include <Qt3DRender/QMaterial>

namespace sightline {

Chunk::Chunk(Qt3DCore::QEntity* parent, const Mesh& mesh, Qt3DCore::QBuffer* vertices,
             std::shared_ptr<const ChunkGeometry> shape, const ChunkMaterials& materials)
    : mesh_(&mesh), shape_(std::move(shape)), triangles_(shape_->triangles()), isOpaque_(materials.isOpaque),
      twoSided_(materials.twoSided) {
    const auto makePart = [&](Qt3DRender::QMaterial* material) {
        auto* renderer = makeMeshRenderer(vertices, mesh.vertices.size(), shape_->indices);
        // Without explicit bounds, Qt 3D fits a sphere to every triangle each time the indices change.
        renderer->setMinPoint({bounds().min().x(), bounds().min().y(), bounds().min().z()});
        renderer->setMaxPoint({bounds().max().x(), bounds().max().y(), bounds().max().z()});
        const Part part{new Qt3DCore::QEntity(parent), renderer->geometry()->attributes().back()->buffer()};
        part.entity->addComponent(renderer);
        part.entity->addComponent(material);
        return part;
    };
    uncut_ = makePart(materials.uncut);
    if (materials.cut != nullptr) {
        cut_ = makePart(materials.cut);
        cut_.entity->setEnabled(false);
    }
}

std::vector<std::uint32_t> Chunk::trianglesIn(std::span<const ConvexRegion> regions) const {
    const auto intersectsAny = [&](const auto& shape) {
        return std::any_of(regions.begin(), regions.end(),
                           [&](const ConvexRegion& region) { return region.meets(shape); });
    };
    std::vector<std::uint32_t> found;
    forEachTriangle(intersectsAny, [&](std::size_t index) {
        if (intersectsAny(triangleCorners(index))) {
            found.push_back(static_cast<std::uint32_t>(index));
        }
    });
    return found;
}

void Chunk::updateCutTriangles(std::span<const ConvexRegion> regions) {
    if (cut_.entity == nullptr) {
        return;
    }
    if (std::vector<std::uint32_t> touched = trianglesIn(regions); touched != cutTriangles_) {
        cutTriangles_ = std::move(touched);
        const auto collapsed = [](const Triangle& triangle) { return Triangle{triangle[0], triangle[0], triangle[0]}; };
        std::vector<Triangle> uncut(triangles_.begin(), triangles_.end());
        std::vector<Triangle> cut(uncut.size(), collapsed(uncut[cutTriangles_.empty() ? 0 : cutTriangles_.front()]));
        for (const std::uint32_t index : cutTriangles_) {
            cut[index] = std::exchange(uncut[index], collapsed(uncut[index]));
        }
        uncut_.indices->setData(toBytes<Triangle>(uncut));
        cut_.indices->setData(toBytes<Triangle>(cut));
    }
}

void Chunk::setVisible(bool visible) const {
    uncut_.entity->setEnabled(visible);
    if (cut_.entity != nullptr) {
        cut_.entity->setEnabled(visible && !cutTriangles_.empty());
    }
}

} // namespace sightline
