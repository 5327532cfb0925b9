#include "viewport/drawing/instance_batch.h"

#include <Qt3DCore/QTransform>
#include <Qt3DRender/QMaterial>

namespace sightline {

InstanceBatch::InstanceBatch(Qt3DCore::QEntity* root, Qt3DCore::QBuffer* vertices, std::size_t vertexCount,
                             const ChunkGeometry& shape, const ChunkMaterials& materials)
    : entity_(new Qt3DCore::QEntity), transform_(new Qt3DCore::QTransform) {
    entity_->addComponent(transform_);
    setBounds(shape.bounds);
    for (Qt3DRender::QMaterial* material : {materials.uncut, materials.cut}) {
        if (material == nullptr) {
            continue;
        }
        const Part& part = parts_.emplace_back(
            Part{new Qt3DCore::QEntity(entity_), makeMeshRenderer(vertices, vertexCount, shape.indices)});

        part.entity->addComponent(part.renderer);
        part.entity->addComponent(material);
    }
    entity_->setParent(root);
}

InstanceBatch::InstanceBatch(Qt3DCore::QEntity* root, const Mesh& mesh, const ChunkMaterials& materials)
    : InstanceBatch(root, makeBuffer(toBytes<Vertex>(mesh.vertices)), mesh.vertices.size(),
                    ChunkGeometry(mesh, mesh.triangles), materials) {}

InstanceBatch::~InstanceBatch() { delete entity_; }

void InstanceBatch::add(const Eigen::Affine3f& placement, InstanceData data) {
    data.placement = placement.affine();
    instances_.push_back({data, bounds_.transformed(placement)});
}

void InstanceBatch::setBounds(const Box3& bounds) {
    bounds_ = bounds;
    // Qt 3D culls by the bounds of one copy, whatever bounds it is given. The shaders ignore this transform, which
    // makes that copy cover the world.
    const float scale = 1e8f / std::max(bounds.diagonal().norm(), 1e-3f);
    transform_->setScale(scale);
    transform_->setTranslation(toQt(bounds.center() * -scale));
}

void InstanceBatch::setMesh(const Mesh& mesh) {
    setBounds(mesh.bounds());
    for (const Part& part : parts_) {
        replaceMesh(*part.renderer, mesh);
    }
}

void InstanceBatch::cull(const FrameRegions& regions, bool drawsAll) {
    for (Part& part : parts_) {
        part.shown.clear();
    }
    for (const Instance& instance : instances_) {
        const auto meets = [&](const ConvexRegion& region) { return region.meets(instance.bounds); };
        if (drawsAll || std::ranges::any_of(regions.seen, meets)) {
            (std::ranges::any_of(regions.cut, meets) ? parts_.back() : parts_.front()).shown.push_back(instance.data);
        }
    }
    for (const Part& part : parts_) {
        part.entity->setEnabled(!part.shown.empty());
        if (!part.shown.empty()) {
            setInstances(*part.renderer, part.shown);
        }
    }
}

} // namespace sightline
