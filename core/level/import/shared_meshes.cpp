#include "level/import/shared_meshes.h"

#include "level/mesh/fast_bounds.h"

#include <assimp/scene.h>

namespace sightline {
namespace {

/// Plain triangles are quicker to hit and can hide other chunks, so a level may have this many in repeats.
constexpr std::size_t maxRepeatedTriangles = 100'000;
constexpr std::size_t maxSharedMeshes = 1000; // Each one is a draw call.

std::vector<bool> chooseSharedMeshes(const aiScene& scene, std::span<const std::size_t> copies) {
    std::vector<std::pair<std::size_t, unsigned>> savings;
    std::size_t repeated = 0;
    for (unsigned index = 0; index < copies.size(); ++index) {
        if (copies[index] > 1) {
            const aiMesh& mesh = *scene.mMeshes[index];
            savings.emplace_back((copies[index] - 1) * std::max<std::size_t>(trianglesIn(mesh), mesh.mNumVertices / 3),
                                 index);
            repeated += savings.back().first;
        }
    }
    std::ranges::sort(savings, std::greater());
    savings.resize(std::min(savings.size(), maxSharedMeshes));
    std::vector<bool> isShared(copies.size());
    for (const auto& [saving, index] : savings) {
        isShared[index] = repeated > maxRepeatedTriangles;
        repeated -= saving;
    }
    return isShared;
}

/// Rays are traced through a placement's inverse, so it must have a good one.
bool canPlaceInstance(const Eigen::Affine3d& toWorld) {
    const double size = toWorld.linear().norm();
    return size > 1e-6 && size < 1e6 && std::abs(toWorld.linear().determinant()) > 1e-7 * size * size * size &&
           toWorld.translation().norm() < 1e7;
}

} // namespace

MeshPlacer::MeshPlacer(const aiScene& scene, std::span<const std::size_t> copies, bool linearColours, Level& level)
    : scene_(&scene), level_(&level), linearColours_(linearColours), isShared_(chooseSharedMeshes(scene, copies)) {
    std::size_t vertices = 0;
    std::size_t triangles = 0;
    for (unsigned index = 0; index < copies.size(); ++index) {
        const std::size_t stored = isShared_[index] ? 1 : copies[index];
        vertices += stored * scene.mMeshes[index]->mNumVertices;
        triangles += stored * trianglesIn(*scene.mMeshes[index]);
    }
    level.mesh.vertices.reserve(vertices);
    level.mesh.triangles.reserve(triangles);
}

MeshPlacer::Stored MeshPlacer::store(unsigned index, const Eigen::Affine3d& transform, LeftOut& leftOut, Box3& bounds) {
    const auto first = static_cast<std::uint32_t>(level_->mesh.triangles.size());
    const AddedFaces added = appendMesh(*scene_->mMeshes[index], transform, linearColours_, level_->mesh, leftOut);
    bounds = added.bounds;
    return {first, static_cast<std::uint32_t>(level_->mesh.triangles.size()) - first, added.broken};
}

AddedFaces MeshPlacer::place(unsigned index, const Eigen::Affine3d& toWorld, LeftOut& leftOut) {
    AddedFaces added;
    Stored stored;
    Surface surface{.object = static_cast<std::uint32_t>(level_->objects.size() - 1),
                    .material = scene_->mMeshes[index]->mMaterialIndex};
    if (isShared_[index] && canPlaceInstance(toWorld)) {
        const bool mirrors = toWorld.linear().determinant() < 0.0;
        const Eigen::Affine3d mirror(Eigen::Scaling(mirrors ? -1.0 : 1.0, 1.0, 1.0));
        const auto [known, isNew] = shared_.try_emplace({index, mirrors});
        if (Box3 unused; isNew) {
            known->second = store(index, mirror, leftOut, unused);
        }
        stored = known->second;
        surface.placement = static_cast<std::uint32_t>(level_->placements.size());
        const auto& placement = level_->placements.emplace_back((toWorld * mirror).cast<float>());
        for (const Triangle& corners :
             std::span(level_->mesh.triangles).subspan(stored.firstTriangle, stored.triangleCount)) {
            for (const std::uint32_t corner : corners) {
                extendBounds(added.bounds, placement * level_->mesh.vertices[corner].position);
            }
        }
    } else {
        stored = store(index, toWorld, leftOut, added.bounds);
    }
    added.broken = stored.broken;
    surface.firstTriangle = stored.firstTriangle;
    surface.triangleCount = stored.triangleCount;
    if (surface.triangleCount > 0) {
        level_->surfaces.push_back(surface);
    }
    return added;
}

} // namespace sightline
