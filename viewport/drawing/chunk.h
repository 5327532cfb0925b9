#pragma once

#include "simulation/cutout/cut_region.h"
#include "viewport/picture/chunk_geometry.h"

#include <span>

namespace Qt3DCore {
class QBuffer;
class QEntity;
} // namespace Qt3DCore

namespace Qt3DRender {
class QMaterial;
}

namespace sightline {

struct ChunkMaterials {
    Qt3DRender::QMaterial* uncut = nullptr;
    Qt3DRender::QMaterial* cut = nullptr; ///< Null if the chunk is never cut.
    bool isOpaque = true;                 ///< Whether it can occlude: it is solid and is drawn in every view.
    bool twoSided = false;
};

/// A group of nearby level triangles that is culled as a unit. The few triangles that the cutout can touch are drawn
/// separately, because its shader is much slower and its `discard` disables the GPU's early depth test.
class Chunk {
public:
    /// `mesh` must outlive the chunk.
    Chunk(Qt3DCore::QEntity* parent, const Mesh& mesh, Qt3DCore::QBuffer* vertices,
          std::shared_ptr<const ChunkGeometry> shape, const ChunkMaterials& materials);

    [[nodiscard]] const Box3& bounds() const { return shape_->bounds; }
    [[nodiscard]] bool isTwoSided() const { return twoSided_; }
    [[nodiscard]] std::size_t size() const { return triangles_.size(); }

    /// Moves the triangles that touch the regions to the cutout's shader. Call it on each frame, before `setVisible`.
    void updateCutTriangles(std::span<const ConvexRegion> regions);
    void setVisible(bool visible) const;

    /// Calls `visit(corners)` for each opaque, uncut triangle. It skips groups whose bounds `accepts` rejects.
    template <class Accepts, class Visit> void forEachOpaque(const Accepts& accepts, const Visit& visit) const {
        if (!isOpaque_) {
            return;
        }
        forEachTriangle(accepts, [&](std::size_t index) {
            if (!std::binary_search(cutTriangles_.begin(), cutTriangles_.end(), index)) {
                visit(triangleCorners(index));
            }
        });
    }

private:
    /// One draw call, with or without the cutout. Both have a slot for every triangle, so that their index counts never
    /// change. An unused slot holds a degenerate triangle.
    struct Part {
        Qt3DCore::QEntity* entity = nullptr;
        Qt3DCore::QBuffer* indices = nullptr;
    };

    /// Calls `visit(index)` for each triangle in a group whose bounds `accepts` accepts.
    template <class Accepts, class Visit> void forEachTriangle(const Accepts& accepts, const Visit& visit) const {
        if (!accepts(shape_->bounds)) {
            return;
        }
        for (std::size_t group = 0; group < shape_->groupBounds.size(); ++group) {
            if (!accepts(shape_->groupBounds[group])) {
                continue;
            }
            const std::size_t end = std::min((group + 1) * ChunkGeometry::groupSize, triangles_.size());
            for (std::size_t index = group * ChunkGeometry::groupSize; index < end; ++index) {
                visit(index);
            }
        }
    }

    [[nodiscard]] std::vector<std::uint32_t> trianglesIn(std::span<const ConvexRegion> regions) const;

    [[nodiscard]] std::array<Vec3, 3> triangleCorners(std::size_t index) const {
        const auto& [a, b, c] = triangles_[index];
        return {mesh_->vertices[a].position, mesh_->vertices[b].position, mesh_->vertices[c].position};
    }

    const Mesh* mesh_;
    std::shared_ptr<const ChunkGeometry> shape_;
    std::span<const Triangle> triangles_;
    std::vector<std::uint32_t> cutTriangles_;
    Part uncut_;
    Part cut_;
    bool isOpaque_;
    bool twoSided_;
};

} // namespace sightline
