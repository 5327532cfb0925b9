#pragma once

#include "viewport/drawing/effects.h"
#include "viewport/drawing/instance_batch.h"
#include "viewport/drawing/posed_models.h"
#include "viewport/picture/picture.h"

namespace sightline {

/// Draws the player and the actors, with one batch for each mesh.
class MeshInstances {
public:
    MeshInstances(Qt3DCore::QEntity* root, const Effects& effects) : root_(root), effects_(&effects) {}

    /// A character's file that is not among these is prepared when it is first drawn.
    void setMeshes(const PreparedMeshes& meshes) { meshes_ = meshes; }

    void update(std::span<const MeshInstance> instances, const FrameRegions& regions);

private:
    [[nodiscard]] std::unique_ptr<InstanceBatch> build(const MeshInstance& instance) const;
    [[nodiscard]] PosedModels& findOrCreateModels(const std::shared_ptr<const Level>& file);

    Qt3DCore::QEntity* root_;
    const Effects* effects_;
    PreparedMeshes meshes_;
    std::map<std::shared_ptr<const Level>, PosedModels> models_;
    std::map<std::tuple<MeshKind, float, float>, std::unique_ptr<InstanceBatch>>
        batches_; ///< By the kind, and the body's radius and height.
};

} // namespace sightline
