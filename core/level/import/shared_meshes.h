#pragma once

#include "level/import/append_mesh.h"
#include "level/mesh/level.h"

#include <map>

struct aiScene;

namespace sightline {

/// Adds a scene's meshes to a level. Those that repeat the most are stored once, and placed as instances.
class MeshPlacer {
public:
    /// `copies` says how often each of the scene's meshes is placed.
    MeshPlacer(const aiScene& scene, std::span<const std::size_t> copies, bool linearColours, Level& level);

    /// Adds one of the scene's meshes to the level's last object.
    AddedFaces place(unsigned index, const Eigen::Affine3d& toWorld, LeftOut& leftOut);

private:
    struct Stored {
        std::uint32_t firstTriangle = 0;
        std::uint32_t triangleCount = 0;
        std::size_t broken = 0;
    };

    Stored store(unsigned index, const Eigen::Affine3d& transform, LeftOut& leftOut, Box3& bounds);

    const aiScene* scene_;
    Level* level_;
    bool linearColours_;
    std::vector<bool> isShared_;
    std::map<std::pair<unsigned, bool>, Stored> shared_; ///< By mesh, and whether it is mirrored.
};

} // namespace sightline
