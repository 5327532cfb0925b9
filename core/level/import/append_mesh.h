#pragma once

#include "level/mesh/mesh.h"

struct aiMesh;

namespace sightline {

/// Counts what the import skips: lines and points, degenerate faces, and objects that their names rule out.
struct LeftOut {
    std::size_t notFaces = 0;
    std::size_t withoutArea = 0;
    std::size_t byName = 0;
    std::size_t helpers = 0;
    std::size_t coarserDetail = 0;
};

struct AddedFaces {
    Box3 bounds{};
    std::size_t broken = 0; ///< The number of faces with a missing, infinite or NaN vertex.
};

/// Returns an upper bound on the number of triangles that `appendMesh` adds.
[[nodiscard]] std::size_t trianglesIn(const aiMesh& source);

/// Appends an Assimp mesh as world-space triangles.
AddedFaces appendMesh(const aiMesh& source, const Eigen::Affine3d& toWorld, bool linearColours, Mesh& mesh,
                      LeftOut& leftOut);

} // namespace sightline
