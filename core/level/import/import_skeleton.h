#pragma once

#include "base/file.h"
#include "level/mesh/level.h"

struct aiScene;

namespace sightline {

/// Every vertex of a character is moved on the processor for each frame, so the limit is far below a level's.
inline constexpr std::size_t maxCharacterTriangles = 1'000'000;

/// Fills in the mesh, surfaces and skeleton of a character, apart from its clips. A mesh without a skin follows its own
/// node. Returns the name of each joint.
[[nodiscard]] Result<std::vector<std::string>> importSkeleton(const aiScene& scene, const Eigen::Affine3d& rootToWorld,
                                                              const Path& file, Level& level);

} // namespace sightline
