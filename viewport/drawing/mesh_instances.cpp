#include "viewport/drawing/mesh_instances.h"

#include "viewport/picture/instance_mesh.h"

#include <Qt3DRender/QMaterial>

namespace sightline {

std::unique_ptr<InstanceBatch> MeshInstances::build(const MeshInstance& instance) const {
    auto* material =
        makeMaterial(effects_->figure(false), {{"baseColour", QVector3D(1.0f, 1.0f, 1.0f)},
                                               {"closed", 0.0f},
                                               {"hiddenIn", 0},
                                               {"isPlayer", instance.kind == MeshKind::Player ? 1.0f : 0.0f},
                                               {"isActor", instance.kind >= MeshKind::Target ? 1.0f : 0.0f}});
    return std::make_unique<InstanceBatch>(root_, instanceMesh(instance.kind, instance.body), ChunkMaterials{material});
}

PosedModels& MeshInstances::findOrCreateModels(const std::shared_ptr<const Level>& file) {
    if (!models_.contains(file)) {
        const auto prepared =
            meshes_.contains(file) ? meshes_.at(file) : std::make_shared<const PreparedMesh>(prepareMesh(*file));
        models_.try_emplace(file, root_, *effects_, file, *prepared);
    }
    return models_.at(file);
}

void MeshInstances::update(std::span<const MeshInstance> instances, const FrameRegions& regions) {
    for (auto& [key, batch] : batches_) {
        batch->clear();
    }
    for (auto& [file, models] : models_) {
        models.clear();
    }
    for (const MeshInstance& instance : instances) {
        const Eigen::Affine3f placement = placementTransform(instance.body.feet, instance.yaw) * instance.pose;
        const InstanceData data{
            .flash = instance.flash, .stride = instance.stride, .hiddenIn = static_cast<float>(instance.hiddenIn)};
        if (instance.model) {
            findOrCreateModels(instance.model).add(instance.joints, placement, data);
            continue;
        }
        auto& batch = batches_[{instance.kind, instance.body.radius, instance.body.height}];
        if (!batch) {
            batch = build(instance);
        }
        batch->add(placement, data);
    }
    std::erase_if(batches_, [](const auto& entry) { return entry.second->isEmpty(); });
    std::erase_if(models_, [](const auto& entry) { return entry.second.isEmpty(); });
    for (auto& [key, batch] : batches_) {
        batch->cull(regions, false);
    }
    for (auto& [file, models] : models_) {
        models.cull(regions);
    }
}

} // namespace sightline
