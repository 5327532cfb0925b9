#include "level/scene/collision_mesh.h"

#include "level/mesh/fast_bounds.h"
#include "level/scene/embree.h"

#include <map>
#include <stdexcept>

namespace sightline {

CollisionMesh::CollisionMesh(const Mesh& mesh)
    : triangles_(mesh.triangles), runStarts_{0}, runOwners_(1), size_(triangles_.size()) {
    build(mesh, false);
}

CollisionMesh::CollisionMesh(const Level& level, const std::vector<bool>& objects) {
    const auto isWanted = [&](const Surface& surface) {
        return objects.empty() ? level.objects[surface.object].collides : objects[surface.object];
    };
    triangles_.reserve(level.mesh.triangles.size());
    for (const Surface& surface : level.surfaces) {
        if (!surface.isInstance() && isWanted(surface)) {
            addRun(level, surface);
            const auto triangles = level.trianglesOf(surface);
            triangles_.insert(triangles_.end(), triangles.begin(), triangles.end());
            size_ = triangles_.size();
        }
    }
    // A high-quality BVH takes about three times as long to build, which is noticeable only on a large level.
    build(level.mesh, triangles_.size() < 250'000);

    std::map<std::uint32_t, std::shared_ptr<const CollisionMesh>> shared;
    for (const Surface& surface : level.surfaces) {
        if (surface.isInstance() && isWanted(surface)) {
            auto& mesh = shared[surface.firstTriangle];
            if (!mesh) {
                mesh = std::make_shared<const CollisionMesh>(level.mesh.part(level.trianglesOf(surface)));
            }
            addRun(level, surface);
            addInstance(mesh, level.placements[surface.placement]);
            bounds_.extend(level.objects[surface.object].bounds);
        }
    }
    if (!instances_.empty()) {
        std::vector<InstanceTree::Instance> parts(instances_.size());
        std::ranges::transform(instances_, parts.begin(), [](const Instance& each) { return each.inTree(0); });
        instanceTree_ = std::make_unique<InstanceTree>(std::move(parts));
    }
}

CollisionMesh::CollisionMesh(const std::shared_ptr<const CollisionMesh>& source, const Eigen::Affine3f& placement)
    : runStarts_{0}, runOwners_(1) {
    if (!source->triangles_.empty()) {
        addInstance(source, placement);
    }
    for (const Instance& inner : source->instances_) {
        addInstance(inner.mesh, placement * inner.placement);
    }
    for (const Instance& instance : instances_) {
        for (const Triangle& corners : instance.mesh->triangles_) {
            for (const std::uint32_t corner : corners) {
                extendBounds(bounds_, instance.placement * instance.mesh->positions_[corner]);
            }
        }
    }
}

void CollisionMesh::addRun(const Level& level, const Surface& surface) {
    runStarts_.push_back(static_cast<std::uint32_t>(size_));
    runOwners_.push_back(
        {surface.object, surface.material < level.materials.size() && level.materials[surface.material].twoSided});
}

void CollisionMesh::addInstance(const std::shared_ptr<const CollisionMesh>& mesh,
                                const Eigen::AffineCompact3f& placement) {
    instances_.push_back({mesh, placement, mesh->bounds_.transformed(placement), static_cast<std::uint32_t>(size_)});
    size_ += mesh->triangles_.size();
}

std::array<Vec3, 3> CollisionMesh::instanceCorners(std::size_t triangle) const {
    const Instance& instance = *(std::ranges::upper_bound(instances_, triangle, {}, &Instance::firstTriangle) - 1);
    const auto [a, b, c] = instance.mesh->ownCorners(triangle - instance.firstTriangle);
    return {instance.placement * a, instance.placement * b, instance.placement * c};
}

void CollisionMesh::build(const Mesh& mesh, bool highQuality) {
    positions_.reserve(mesh.vertices.size() + 1);
    for (const Vertex& vertex : mesh.vertices) {
        positions_.push_back(vertex.position);
    }
    positions_.emplace_back(Vec3::Zero()); // Embree reads 16 bytes from the last vertex.

    scene_ = newEmbreeScene();
    if (highQuality) {
        rtcSetSceneBuildQuality(scene(), RTC_BUILD_QUALITY_HIGH);
    }
    if (!triangles_.empty()) {
        const EmbreeGeometry geometry = newEmbreeGeometry(RTC_GEOMETRY_TYPE_TRIANGLE);
        rtcSetSharedGeometryBuffer(geometry.get(), RTC_BUFFER_TYPE_VERTEX, 0, RTC_FORMAT_FLOAT3, positions_.data(), 0,
                                   sizeof(Vec3), mesh.vertices.size());
        rtcSetSharedGeometryBuffer(geometry.get(), RTC_BUFFER_TYPE_INDEX, 0, RTC_FORMAT_UINT3, triangles_.data(), 0,
                                   sizeof(Triangle), triangles_.size());
        attachGeometry(scene(), geometry, 0);
    }
    commitScene(scene());
    if (!triangles_.empty()) {
        RTCBounds box{};
        rtcGetSceneBounds(scene(), &box);
        bounds_ = {Vec3(box.lower_x, box.lower_y, box.lower_z), Vec3(box.upper_x, box.upper_y, box.upper_z)};
    }
}

Result<std::shared_ptr<const CollisionMesh>> buildCollisionMesh(const Level& level, const std::string& file) {
    try {
        return std::make_shared<const CollisionMesh>(level);
    } catch (const std::bad_alloc&) {
        return fail(file, "", "there is not enough memory to build its collision mesh. Export a part of it.");
    } catch (const std::runtime_error& error) {
        return fail(file, "", std::string("its collision mesh cannot be built. ") + error.what());
    }
}

} // namespace sightline
