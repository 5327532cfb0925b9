#include "viewport/drawing/mesh_instances.h"

#include "viewport/picture/instance_mesh.h"

#include <Qt3DCore/QTransform>
#include <Qt3DRender/QMaterial>

namespace sightline {

MeshInstances::Drawn MeshInstances::build(const MeshInstance& instance) const {
    Drawn drawn{instance,
                new Qt3DCore::QEntity,
                new Qt3DCore::QTransform,
                new Qt3DRender::QParameter("flash", 0.0f),
                new Qt3DRender::QParameter("hiddenIn", QVariant(0)),
                new Qt3DRender::QParameter("stride", 0.0f)};
    auto* material = makeMaterial(effect_, {{"baseColour", QVector3D(1.0f, 1.0f, 1.0f)},
                                            {"closed", 0.0f},
                                            {"isPlayer", instance.kind == MeshKind::Player ? 1.0f : 0.0f}});
    material->addParameter(new Qt3DRender::QParameter("isActor", instance.kind >= MeshKind::Target ? 1.0f : 0.0f));
    material->addParameter(drawn.flash);
    material->addParameter(drawn.hidden);
    material->addParameter(drawn.stride);
    drawn.entity->addComponent(makeMeshRenderer(instanceMesh(instance.kind, instance.body)));
    drawn.entity->addComponent(material);
    drawn.entity->addComponent(drawn.transform);
    drawn.entity->setParent(root_);
    return drawn;
}

void MeshInstances::update(std::span<const MeshInstance> instances) {
    while (drawn_.size() > instances.size()) {
        delete drawn_.back().entity;
        drawn_.pop_back();
    }
    drawn_.resize(instances.size());
    for (std::size_t index = 0; index < instances.size(); ++index) {
        const MeshInstance& instance = instances[index];
        Drawn& drawn = drawn_[index];
        if (drawn.entity == nullptr || drawn.instance.kind != instance.kind ||
            drawn.instance.body.radius != instance.body.radius || drawn.instance.body.height != instance.body.height) {
            delete drawn.entity;
            drawn = build(instance);
        }
        const Eigen::Matrix4f placement =
            (placementTransform(instance.body.feet, instance.yaw) * instance.pose).matrix();
        drawn.transform->setMatrix(QMatrix4x4(placement.data()).transposed());
        drawn.stride->setValue(instance.stride);
        drawn.flash->setValue(instance.flash);
        drawn.hidden->setValue(instance.hiddenIn);
    }
}

} // namespace sightline
