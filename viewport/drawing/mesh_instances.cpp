#include "viewport/drawing/mesh_instances.h"

#include "viewport/picture/instance_mesh.h"

#include <Qt3DRender/QMaterial>

namespace sightline {

std::unique_ptr<InstanceBatch> MeshInstances::build(const MeshInstance& instance) const {
    auto* material = makeMaterial(effect_, {{"baseColour", QVector3D(1.0f, 1.0f, 1.0f)},
                                            {"closed", 0.0f},
                                            {"hiddenIn", 0},
                                            {"isPlayer", instance.kind == MeshKind::Player ? 1.0f : 0.0f},
                                            {"isActor", instance.kind >= MeshKind::Target ? 1.0f : 0.0f}});
    return std::make_unique<InstanceBatch>(root_, instanceMesh(instance.kind, instance.body), ChunkMaterials{material});
}

void MeshInstances::update(std::span<const MeshInstance> instances, const FrameRegions& regions) {
    for (auto& [key, batch] : batches_) {
        batch->clear();
    }
    for (const MeshInstance& instance : instances) {
        auto& batch = batches_[{instance.kind, instance.body.radius, instance.body.height}];
        if (!batch) {
            batch = build(instance);
        }
        batch->add(
            placementTransform(instance.body.feet, instance.yaw) * instance.pose,
            {.flash = instance.flash, .stride = instance.stride, .hiddenIn = static_cast<float>(instance.hiddenIn)});
    }
    std::erase_if(batches_, [](const auto& entry) { return entry.second->isEmpty(); });
    for (auto& [key, batch] : batches_) {
        batch->cull(regions, false);
    }
}

} // namespace sightline
