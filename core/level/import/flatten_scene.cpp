#include "level/import/flatten_scene.h"

#include "base/file.h"
#include "level/import/file_space.h"
#include "level/import/object_names.h"
#include "level/import/shared_meshes.h"
#include "level/import/whole_file.h"

#include <assimp/scene.h>
#include <fmt/format.h>

#include <map>
#include <span>

namespace sightline {
namespace {

struct PlacedNode {
    const aiNode* node = nullptr;
    Eigen::Affine3d toWorld;
};

/// Returns a node's children, last first, without the coarser levels of detail.
std::vector<const aiNode*> finestChildren(const aiNode& parent, LeftOut& leftOut) {
    const std::span children(parent.mChildren, parent.mNumChildren);
    std::vector<DetailName> names;
    std::map<std::string, int> finest;
    for (const aiNode* child : children) {
        const DetailName& name = names.emplace_back(detailNameOf(child->mName.C_Str()));
        int& level = finest.try_emplace(name.object, name.level).first->second;
        level = std::min(level, name.level);
    }
    std::vector<const aiNode*> kept;
    for (std::size_t index = children.size(); index-- > 0;) {
        if (names[index].level == finest[names[index].object]) {
            kept.push_back(children[index]);
        } else {
            ++leftOut.coarserDetail;
        }
    }
    return kept;
}

/// Also finds the level's spawn marker, if that is a node without a mesh.
std::vector<PlacedNode> nodesWithMeshes(const aiScene& scene, const Eigen::Affine3d& rootToWorld, LeftOut& leftOut,
                                        std::optional<Vec3>& playerStart) {
    std::vector<PlacedNode> found;
    std::vector<PlacedNode> pending{{scene.mRootNode, rootToWorld}};
    while (!pending.empty()) {
        const PlacedNode placed = pending.back();
        pending.pop_back();
        const std::string_view name = placed.node->mName.C_Str();
        if (isNeverImported(name)) {
            ++leftOut.byName;
            continue;
        }
        if (placed.node->mNumMeshes == 0) {
            if (!playerStart && placed.node != scene.mRootNode && isPlayerStart(name)) {
                playerStart = placed.toWorld.translation().cast<float>();
            }
        } else if (isHelperMesh(name)) {
            ++leftOut.helpers;
        } else {
            found.push_back(placed);
        }
        for (const aiNode* node : finestChildren(*placed.node, leftOut)) {
            pending.push_back({node, placed.toWorld * transformOf(node->mTransformation)});
        }
    }
    return found;
}

/// A spawn marker may be a mesh: a pad, which stays, or a figure, which would be in the player's way.
void useMarkerMeshes(Level& level) {
    constexpr float maxMarkerSize = 3.0f; // m. A larger object with such a name is a room.
    constexpr float maxPadHeight = 0.5f;
    for (LevelObject& object : level.objects) {
        if (object.bounds.isEmpty() || object.bounds.sizes().maxCoeff() > maxMarkerSize || level.objects.size() == 1 ||
            !isPlayerStart(object.name)) {
            continue;
        }
        level.playerStart = level.playerStart.value_or(object.bounds.center());
        if (object.bounds.sizes().y() > maxPadHeight) {
            object.drawn = false;
            object.collides = false;
        }
    }
}

} // namespace

Result<void> flattenScene(const aiScene& scene, const Eigen::Affine3d& rootToWorld, const std::string& file,
                          Level& level) {
    LeftOut leftOut;
    const std::vector<PlacedNode> nodes = nodesWithMeshes(scene, rootToWorld, leftOut, level.playerStart);
    std::size_t vertices = 0;
    std::size_t faces = 0;
    std::vector<std::size_t> copies(scene.mNumMeshes);
    for (const PlacedNode& placed : nodes) {
        for (const unsigned index : std::span(placed.node->mMeshes, placed.node->mNumMeshes)) {
            ++copies[index];
            vertices += scene.mMeshes[index]->mNumVertices;
            faces += trianglesIn(*scene.mMeshes[index]);
        }
    }
    if (auto counted = checkTriangleCount(pathFromUtf8(file), static_cast<double>(std::max(faces, vertices / 3)));
        !counted) {
        return counted;
    }

    const Path path = pathFromUtf8(file);
    MeshPlacer placer(scene, copies, extensionOf(path).starts_with(".gl"), level);
    for (const auto& [node, toWorld] : nodes) {

        const std::string_view name = node->mName.C_Str();
        // Assimp gives a made-up name in angle brackets where the format has none.
        level.objects.push_back({name.empty() || name.starts_with('<') ? toUtf8(path.stem()) : std::string(name)});
        std::size_t broken = 0;
        for (const unsigned index : std::span(node->mMeshes, node->mNumMeshes)) {
            const AddedFaces added = placer.place(index, toWorld, leftOut);
            broken += added.broken;
            level.objects.back().bounds.extend(added.bounds);
            level.bounds.extend(added.bounds);
        }
        if (broken > 0) {
            level.warnings.push_back({file, level.objects.back().name,
                                      fmt::format("{} faces with corners that are not valid were left out.", broken)});
        }
    }
    for (const auto& [what, count] : {std::pair<const char*, std::size_t>("Faces without area", leftOut.withoutArea),
                                      {"Lines and points", leftOut.notFaces},
                                      {"Objects named -noimp", leftOut.byName},
                                      {"Navigation and occluder meshes", leftOut.helpers},
                                      {"Coarser levels of detail", leftOut.coarserDetail},
                                      {"Cameras", scene.mNumCameras},
                                      {"Lights", scene.mNumLights},
                                      {"Animations", scene.mNumAnimations}}) {
        if (count > 0) {
            level.skipped.push_back(fmt::format("{}: {}", what, count));
        }
    }
    useMarkerMeshes(level);
    applyCollisionNames(level);
    return {};
}

} // namespace sightline
