#pragma once

#include "viewport/drawing/effects.h"
#include "viewport/drawing/instance_batch.h"
#include "viewport/picture/picture.h"

namespace sightline {

/// Draws the player and the actors, with one batch for each mesh.
class MeshInstances {
public:
    MeshInstances(Qt3DCore::QEntity* root, const Effects& effects) : root_(root), effect_(effects.figure(false)) {}

    void update(std::span<const MeshInstance> instances, const FrameRegions& regions);

private:
    [[nodiscard]] std::unique_ptr<InstanceBatch> build(const MeshInstance& instance) const;

    Qt3DCore::QEntity* root_;
    Qt3DRender::QEffect* effect_;
    std::map<std::tuple<MeshKind, float, float>, std::unique_ptr<InstanceBatch>>
        batches_; ///< By the kind, and the body's radius and height.
};

} // namespace sightline
