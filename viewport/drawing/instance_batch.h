#pragma once

#include "viewport/drawing/chunk.h"
#include "viewport/drawing/nodes.h"

#include <QPointer>

namespace Qt3DCore {
class QTransform;
}

namespace sightline {

/// The parts of the world that matter to one frame.
struct FrameRegions {
    std::vector<ConvexRegion> seen;
    std::vector<ConvexRegion> cut;
};

/// Draws the copies of one mesh with a single call, and with a second for those that the cutout can touch.
class InstanceBatch {
public:
    /// The batch owns the materials and the vertices, unless they have a parent already.
    InstanceBatch(Qt3DCore::QEntity* root, Qt3DCore::QBuffer* vertices, std::size_t vertexCount,
                  const ChunkGeometry& shape, const ChunkMaterials& materials);
    InstanceBatch(Qt3DCore::QEntity* root, const Mesh& mesh, const ChunkMaterials& materials);
    InstanceBatch(const InstanceBatch&) = delete;
    InstanceBatch& operator=(const InstanceBatch&) = delete;
    ~InstanceBatch();

    [[nodiscard]] bool isEmpty() const { return instances_.empty(); }
    void clear() { instances_.clear(); }
    void add(const Eigen::Affine3f& placement, InstanceData data = {});
    void setMesh(const Mesh& mesh);
    /// Call this after changing the vertices in a shared buffer.
    void setBounds(const Box3& bounds);

    /// Chooses the instances to draw. Call it on each frame. With `drawsAll` none is left out.
    void cull(const FrameRegions& regions, bool drawsAll);

private:
    struct Instance {
        InstanceData data;
        Box3 bounds;
    };
    struct Part {
        Qt3DCore::QEntity* entity = nullptr;
        Qt3DRender::QGeometryRenderer* renderer = nullptr;
        std::vector<InstanceData> shown{};
    };

    QPointer<Qt3DCore::QEntity> entity_;
    Qt3DCore::QTransform* transform_;
    Box3 bounds_;             ///< The mesh's own.
    std::vector<Part> parts_; ///< The uncut part, and then the cut one if there is one.
    std::vector<Instance> instances_;
};

} // namespace sightline
