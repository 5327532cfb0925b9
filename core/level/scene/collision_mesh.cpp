#include "level/scene/collision_mesh.h"

#include "level/scene/embree.h"

#include <stdexcept>

namespace sightline {

CollisionMesh::CollisionMesh(const Mesh& mesh) : triangles_(mesh.triangles), runStarts_{0}, runOwners_(1) {
    build(mesh, false);
}

CollisionMesh::CollisionMesh(const Level& level, const std::vector<bool>& objects) {
    triangles_.reserve(level.mesh.triangles.size());
    for (const Surface& surface : level.surfaces) {
        if (objects.empty() ? level.objects[surface.object].collides : objects[surface.object]) {
            runStarts_.push_back(static_cast<std::uint32_t>(triangles_.size()));
            const bool twoSided =
                surface.material < level.materials.size() && level.materials[surface.material].twoSided;
            runOwners_.push_back({surface.object, twoSided});
            const auto first = level.mesh.triangles.begin() + surface.firstTriangle;
            triangles_.insert(triangles_.end(), first, first + surface.triangleCount);
        }
    }
    // A high-quality BVH takes about three times as long to build, which is noticeable only on a large level.
    build(level.mesh, triangles_.size() < 250'000);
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
