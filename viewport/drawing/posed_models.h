#pragma once

#include "viewport/drawing/effects.h"
#include "viewport/drawing/instance_batch.h"
#include "viewport/picture/picture.h"
#include "viewport/picture/prepared_mesh.h"

#include <deque>

namespace sightline {

/// Draws the copies of one character's file. Each has its own pose, and so its own vertices.
class PosedModels {
public:
    PosedModels(Qt3DCore::QEntity* root, const Effects& effects, std::shared_ptr<const Level> file,
                const PreparedMesh& prepared);
    PosedModels(const PosedModels&) = delete;
    PosedModels& operator=(const PosedModels&) = delete;
    ~PosedModels();

    [[nodiscard]] bool isEmpty() const { return shown_ == 0; }
    void clear();
    void add(const Pose& pose, const Eigen::Affine3f& placement, const InstanceData& data);
    void cull(const FrameRegions& regions);

private:
    struct Part {
        Qt3DRender::QMaterial* material = nullptr;
        ChunkGeometry shape;
    };
    struct Copy {
        Qt3DCore::QBuffer* vertices = nullptr;
        Pose pose{};
        std::vector<std::unique_ptr<InstanceBatch>> batches{}; ///< One for each part.
    };

    QPointer<Qt3DCore::QEntity> owner_; ///< The parent of every node.
    std::shared_ptr<const Level> file_;
    std::vector<Part> parts_;
    std::deque<Copy> copies_;
    std::size_t shown_ = 0;
};

} // namespace sightline
