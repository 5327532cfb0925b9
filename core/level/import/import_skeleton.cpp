#include "level/import/import_skeleton.h"

#include "level/import/append_mesh.h"
#include "level/import/file_space.h"
#include "level/import/node_tree.h"
#include "level/import/object_names.h"

#include <assimp/scene.h>
#include <fmt/format.h>
#include <meshoptimizer.h>

#include <map>
#include <numeric>

namespace sightline {
namespace {

/// A pivot is no joint. Its transform becomes a part of the node that it belongs to.
bool isFbxPivot(const aiNode& node) {
    return node.mNumMeshes == 0 && std::string_view(node.mName.C_Str()).find(fbxPivotMark) != std::string_view::npos;
}

struct Joints {
    std::vector<std::uint32_t> ofNode;
    std::vector<std::string> names{""};
    std::map<std::string, std::uint32_t> byName{};
};

Joints addJoints(const NodeTree& tree, const std::vector<Eigen::Affine3d>& worlds, Skeleton& skeleton) {
    Joints joints{std::vector<std::uint32_t>(tree.nodes.size())};
    std::vector<Eigen::Affine3d> jointToWorld{Eigen::Affine3d::Identity()};
    skeleton.parents = {0};
    skeleton.rest = {JointPose()};
    for (std::size_t node = 0; node < tree.nodes.size(); ++node) {
        const std::uint32_t parent = joints.ofNode[tree.parents[node]];
        joints.ofNode[node] = parent;
        if (!isFbxPivot(*tree.nodes[node])) {
            joints.ofNode[node] = static_cast<std::uint32_t>(skeleton.parents.size());
            joints.byName.emplace(joints.names.emplace_back(tree.nodes[node]->mName.C_Str()), joints.ofNode[node]);
            skeleton.parents.push_back(parent);
            skeleton.rest.push_back(relativePose(jointToWorld[parent], worlds[node]).value_or(JointPose()));
            jointToWorld.push_back(worlds[node]);
        }
    }
    return joints;
}

/// Returns the nodes with meshes, without colliders and the coarser levels of detail.
std::vector<std::size_t> drawnNodes(const NodeTree& tree, const std::vector<Eigen::Affine3d>& worlds) {
    std::vector<std::size_t> drawn;
    std::map<std::string, int> finest;
    for (std::size_t node = 0; node < tree.nodes.size(); ++node) {
        const std::string_view name = tree.nodes[node]->mName.C_Str();
        if (tree.nodes[node]->mNumMeshes > 0 && !isCollider(name) && !isNeverImported(name) &&
            std::isnormal(worlds[node].linear().determinant())) {
            const DetailName detail = detailNameOf(name);
            int& level = finest.try_emplace(detail.object, detail.level).first->second;
            level = std::min(level, detail.level);
            drawn.push_back(node);
        }
    }
    std::erase_if(drawn, [&](std::size_t node) {
        const DetailName detail = detailNameOf(tree.nodes[node]->mName.C_Str());
        return detail.level > finest[detail.object];
    });
    return drawn;
}

/// Keeps the four strongest bones.
void addInfluence(BoneWeights& influences, std::uint32_t bone, float weight) {
    for (std::size_t slot = 0; slot < influences.bones.size(); ++slot) {
        if (weight > influences.weights[slot]) {
            std::swap(weight, influences.weights[slot]);
            std::swap(bone, influences.bones[slot]);
        }
    }
}

/// Adds the bones and influences of a mesh whose vertices were transformed by `toWorld`.
void bindMesh(const aiMesh& mesh, const Eigen::Affine3d& toWorld, std::uint32_t ownJoint, const Joints& joints,
              Skeleton& skeleton) {
    const auto addBone = [&](std::uint32_t joint, const Eigen::Affine3d& offset) {
        skeleton.bones.push_back({joint, Eigen::AffineCompact3f((offset * toWorld.inverse()).cast<float>())});
        return static_cast<std::uint32_t>(skeleton.bones.size() - 1);
    };
    skeleton.influences.resize(skeleton.influences.size() + mesh.mNumVertices);
    const std::span vertices = std::span(skeleton.influences).last(mesh.mNumVertices);
    for (const aiBone* source : std::span(mesh.mBones, mesh.mNumBones)) {
        const auto joint = joints.byName.find(source->mName.C_Str());
        const Eigen::Affine3d offset = transformOf(source->mOffsetMatrix);
        if (joint == joints.byName.end() || !offset.matrix().allFinite()) {
            continue;
        }
        const std::uint32_t bone = addBone(joint->second, offset);
        for (const aiVertexWeight& weight : std::span(source->mWeights, source->mNumWeights)) {
            if (weight.mVertexId < vertices.size() && std::isfinite(weight.mWeight)) {
                addInfluence(vertices[weight.mVertexId], bone, weight.mWeight);
            }
        }
    }
    const std::uint32_t ownBone = addBone(ownJoint, Eigen::Affine3d::Identity());
    for (BoneWeights& influences : vertices) {
        if (const float total = std::accumulate(influences.weights.begin(), influences.weights.end(), 0.0f);
            total > 0.0f) {
            std::ranges::for_each(influences.weights, [&](float& weight) { weight /= total; });
        } else {
            influences = {{ownBone}, {1.0f}};
        }
    }
}

/// FBX repeats a vertex for each face that uses it. This also drops the vertices that no face uses.
void joinIdenticalVertices(Mesh& mesh, std::vector<BoneWeights>& influences) {
    const std::array streams{meshopt_Stream{mesh.vertices.data(), sizeof(Vertex), sizeof(Vertex)},
                             meshopt_Stream{influences.data(), sizeof(BoneWeights), sizeof(BoneWeights)}};
    auto* indices = reinterpret_cast<unsigned*>(mesh.triangles.data());
    const std::size_t corners = 3 * mesh.triangles.size();
    std::vector<unsigned> remap(mesh.vertices.size());
    const std::size_t count =
        meshopt_generateVertexRemapMulti(remap.data(), indices, corners, remap.size(), streams.data(), streams.size());
    meshopt_remapIndexBuffer(indices, indices, corners, remap.data());
    meshopt_remapVertexBuffer(mesh.vertices.data(), mesh.vertices.data(), remap.size(), sizeof(Vertex), remap.data());
    meshopt_remapVertexBuffer(influences.data(), influences.data(), remap.size(), sizeof(BoneWeights), remap.data());
    mesh.vertices.resize(count);
    influences.resize(count);
}

} // namespace

Result<std::vector<std::string>> importSkeleton(const aiScene& scene, const Eigen::Affine3d& rootToWorld,
                                                const Path& file, Level& level) {
    const NodeTree tree(scene, rootToWorld);
    const std::vector<Eigen::Affine3d> worlds = tree.toWorld(tree.rest);
    const Joints joints = addJoints(tree, worlds, level.skeleton);
    LeftOut leftOut;
    for (const std::size_t node : drawnNodes(tree, worlds)) {
        const auto object = static_cast<std::uint32_t>(level.objects.size());
        level.objects.push_back({.name = tree.nodes[node]->mName.C_Str(), .collides = false});
        for (const unsigned index : std::span(tree.nodes[node]->mMeshes, tree.nodes[node]->mNumMeshes)) {
            const aiMesh& mesh = *scene.mMeshes[index];
            const std::size_t first = level.mesh.triangles.size();
            if (first + trianglesIn(mesh) > maxCharacterTriangles) {
                return fail(toUtf8(file), "",
                            fmt::format("a character may have {} triangles at most. Export a coarser level of detail.",
                                        maxCharacterTriangles));
            }
            const AddedFaces added =
                appendMesh(mesh, worlds[node], extensionOf(file).starts_with(".gl"), level.mesh, leftOut);
            level.objects.back().bounds.extend(added.bounds);
            level.bounds.extend(added.bounds);
            level.surfaces.push_back({static_cast<std::uint32_t>(first),
                                      static_cast<std::uint32_t>(level.mesh.triangles.size() - first), object,
                                      mesh.mMaterialIndex});
            bindMesh(mesh, worlds[node], joints.ofNode[node], joints, level.skeleton);
        }
    }
    std::erase_if(level.surfaces, [](const Surface& surface) { return surface.triangleCount == 0; });
    if (!level.mesh.triangles.empty()) {
        joinIdenticalVertices(level.mesh, level.skeleton.influences);
    }
    return joints.names;
}

} // namespace sightline
