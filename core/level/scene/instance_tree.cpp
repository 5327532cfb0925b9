#include "level/scene/instance_tree.h"

#include "level/scene/embree.h"

namespace sightline {

InstanceTree::InstanceTree(std::vector<Instance> instances)
    : instances_(std::move(instances)), rays_(newEmbreeScene()), bounds_(newEmbreeScene()) {
    for (unsigned index = 0; index < instances_.size(); ++index) {
        const EmbreeGeometry geometry = newEmbreeGeometry(RTC_GEOMETRY_TYPE_INSTANCE);
        rtcSetGeometryInstancedScene(geometry.get(), instances_[index].scene);
        if (const Eigen::AffineCompact3f* placement = instances_[index].placement) {
            rtcSetGeometryTransform(geometry.get(), 0, RTC_FORMAT_FLOAT3X4_COLUMN_MAJOR, placement->data());
        }
        attachGeometry(scene(), geometry, index);
    }
    commitScene(scene());

    const EmbreeGeometry boxes = newEmbreeGeometry(RTC_GEOMETRY_TYPE_USER);
    rtcSetGeometryUserPrimitiveCount(boxes.get(), static_cast<unsigned>(instances_.size()));
    rtcSetGeometryUserData(boxes.get(), instances_.data());
    const auto boundsOf = [](const RTCBoundsFunctionArguments* arguments) {
        const Box3& box = static_cast<const Instance*>(arguments->geometryUserPtr)[arguments->primID].bounds;
        *arguments->bounds_o = {box.min().x(), box.min().y(), box.min().z(), 0.0f,
                                box.max().x(), box.max().y(), box.max().z(), 0.0f};
    };
    rtcSetGeometryBoundsFunction(boxes.get(), boundsOf, nullptr);
    attachGeometry(boundsScene(), boxes, 0);
    commitScene(boundsScene());
}

} // namespace sightline
