#include "drawing/chunk.h"

#include "drawing/nodes.h"

#include "mesh/fast_bounds.h"
#include <Qt3DCore/QEntity>
#include <Qt3DCore/QGeometry>
#include <Qt3DRender/QMaterial>

namespace sightline {

Chunk::Chunk(Qt3DCore::QEntity* parent, const Mesh& mesh, Qt3DCore::QBuffer* vertices, std::vector<Triangle> triangles,
             const ChunkLook& look)
    : mesh_(&mesh), triangles_(std::move(triangles)), runBounds_((triangles_.size() + runLength - 1) / runLength),
      isOpaque_(look.isOpaque) {
    for (std::size_t index = 0; index < triangles_.size(); ++index) {
        for (const std::uint32_t corner : triangles_[index]) {
            takeIn(runBounds_[index / runLength], mesh.vertices[corner].position);
        }
    }
    for (const Box3& run : runBounds_) {
        bounds_.extend(run);
    }
    const auto partOf = [&](Qt3DRender::QMaterial* material) {
        auto* renderer = makeMeshRenderer(vertices, mesh.vertices.size(), triangles_);
        const Part part{new Qt3DCore::QEntity(parent), renderer->geometry()->attributes().back()->buffer()};
        part.entity->addComponent(renderer);
        part.entity->addComponent(material);
        return part;
    };
    whole_ = partOf(look.whole);
    if (look.cut != nullptr) {
        cut_ = partOf(look.cut);
        cut_.indices->setData(whole_.indices->data()); // Shared until it is first needed.
        cut_.entity->setEnabled(false);
    }
}

std::vector<std::uint32_t> Chunk::trianglesIn(std::span<const ConvexRegion> regions) const {
    const auto isMet = [&](const auto& shape) {
        return std::any_of(regions.begin(), regions.end(),
                           [&](const ConvexRegion& region) { return region.meets(shape); });
    };
    std::vector<std::uint32_t> found;
    for (std::size_t run = 0, runs = isMet(bounds_) ? runBounds_.size() : 0; run < runs; ++run) {
        const std::size_t end = isMet(runBounds_[run]) ? std::min((run + 1) * runLength, triangles_.size()) : 0;
        for (std::size_t index = run * runLength; index < end; ++index) {
            if (isMet(cornersOf(index))) {
                found.push_back(static_cast<std::uint32_t>(index));
            }
        }
    }
    return found;
}

void Chunk::findCut(std::span<const ConvexRegion> regions) {
    if (cut_.entity == nullptr) {
        return;
    }
    if (std::vector<std::uint32_t> touched = trianglesIn(regions); touched != cutTriangles_) {
        cutTriangles_ = std::move(touched);
        const auto pointAt = [](const Triangle& triangle) { return Triangle{triangle[0], triangle[0], triangle[0]}; };
        std::vector<Triangle> whole = triangles_;
        std::vector<Triangle> cut(whole.size(), pointAt(whole[cutTriangles_.empty() ? 0 : cutTriangles_.front()]));
        for (const std::uint32_t index : cutTriangles_) {
            cut[index] = std::exchange(whole[index], pointAt(whole[index]));
        }
        whole_.indices->setData(bytesOf<Triangle>(whole));
        cut_.indices->setData(bytesOf<Triangle>(cut));
    }
}

void Chunk::show(bool shown) const {
    whole_.entity->setEnabled(shown);
    if (cut_.entity != nullptr) {
        cut_.entity->setEnabled(shown && !cutTriangles_.empty());
    }
}

} // namespace sightline
