#include "import/flatten_scene.h"

#include "import/collision_names.h"
#include "import/file_space.h"
#include "io/file.h"

#include <assimp/scene.h>
#include <fmt/core.h>

#include "import/whole_file.h"
#include "mesh/fast_bounds.h"
#include "mesh/polygon.h"
#include <future>
#include <span>

namespace sightline {
namespace {

struct PlacedNode {
    const aiNode* node = nullptr;
    Eigen::Affine3d toWorld;
};

struct LeftOut {
    std::size_t notFaces = 0;
    std::size_t withoutArea = 0;
    std::size_t byName = 0;
};

std::uint8_t colourByte(float value, bool linear) {
    const float share = std::isfinite(value) ? saturate(value) : 1.0f;
    return static_cast<std::uint8_t>(std::lround(255.0f * (linear ? std::pow(share, 1.0f / 2.2f) : share)));
}

Vec3 vectorOf(const aiVector3D& vector) { return {vector.x, vector.y, vector.z}; }

/// False for NaN too.
bool isUsable(const Vec3& position) {
    return std::abs(position.x()) + std::abs(position.y()) + std::abs(position.z()) < 1e9f;
}

/// Terrain shaders keep blend weights in one or two colour channels. Shown as colours, those are mostly black.
bool hasTrueColours(const aiMesh& source) {
    if (!source.HasVertexColors(0)) {
        return false;
    }
    Vec3 brightest = Vec3::Zero();
    bool hasBlack = false;
    for (const aiColor4D& colour : std::span(source.mColors[0], source.mNumVertices)) {
        const Vec3 channels(colour.r, colour.g, colour.b);
        brightest = brightest.cwiseMax(channels);
        hasBlack = hasBlack || channels.maxCoeff() < 1e-3f;
    }
    return !hasBlack || brightest.minCoeff() > 0.02f;
}

void appendVertices(const aiMesh& source, const Eigen::Affine3d& toWorld, bool linearColours,
                    std::vector<Vertex>& vertices) {
    const Eigen::Matrix3f turn = toWorld.linear().inverse().transpose().cast<float>();
    const bool coloured = hasTrueColours(source);
    for (unsigned index = 0; index < source.mNumVertices; ++index) {
        Vertex vertex{.position = (toWorld * vectorOf(source.mVertices[index]).cast<double>()).cast<float>()};
        if (source.HasNormals()) {
            const Vec3 normal = (turn * vectorOf(source.mNormals[index])).normalized();
            vertex.normal = isUsable(normal) ? normal : Vec3::Zero();
        }
        if (source.HasTextureCoords(0)) {
            vertex.uv = {source.mTextureCoords[0][index].x, 1.0f - source.mTextureCoords[0][index].y};
        }
        if (coloured) {
            const aiColor4D& colour = source.mColors[0][index];
            vertex.colour = {colourByte(colour.r, linearColours), colourByte(colour.g, linearColours),
                             colourByte(colour.b, linearColours), 255};
        }
        vertices.push_back(vertex);
    }
}

bool hasArea(const Eigen::Vector3d& one, const Eigen::Vector3d& other) {
    return one.cross(other).squaredNorm() > 1e-24 * one.squaredNorm() * other.squaredNorm();
}

template <class Visit> void forEachTriangle(const aiMesh& source, const aiFace& face, const Visit& visit) {
    const std::span indices(face.mIndices, face.mNumIndices);
    if (indices.size() == 3) {
        visit(Triangle{indices[0], indices[1], indices[2]});
        return;
    }
    std::vector<Vec3> corners(indices.size());
    std::ranges::transform(indices, corners.begin(), [&](unsigned index) { return vectorOf(source.mVertices[index]); });
    for (const Triangle& part : splitPolygon(corners)) {
        visit(Triangle{indices[part[0]], indices[part[1]], indices[part[2]]});
    }
}

struct AddedFaces {
    Box3 bounds{};
    std::size_t broken = 0; ///< They name a vertex that does not exist or is nowhere.
};

/// Needs nothing of the vertices as they are placed. Returns how many faces were broken.
std::size_t appendTriangles(const aiMesh& source, const Eigen::Matrix3d& turn, std::uint32_t firstVertex,
                            std::vector<Triangle>& triangles, LeftOut& leftOut) {
    const bool mirrors = turn.determinant() < 0.0;
    const bool squashes = turn.determinant() == 0.0;
    const auto at = [&](unsigned index) { return vectorOf(source.mVertices[index]); };
    const auto append = [&](const Triangle& corners) {
        const Eigen::Vector3d one = at(corners[1]).cast<double>() - at(corners[0]).cast<double>();
        const Eigen::Vector3d other = at(corners[2]).cast<double>() - at(corners[0]).cast<double>();
        // Judged before the transform, whose rounding would give a flat face a sliver of area.
        if (hasArea(one, other) && (!squashes || hasArea(turn * one, turn * other))) {
            triangles.push_back({firstVertex + corners[0], firstVertex + corners[mirrors ? 2 : 1],
                                 firstVertex + corners[mirrors ? 1 : 2]});
        } else {
            ++leftOut.withoutArea;
        }
    };
    std::size_t broken = 0;
    for (const aiFace& face : std::span(source.mFaces, source.mNumFaces)) {
        if (face.mNumIndices < 3) {
            ++leftOut.notFaces;
        } else if (std::all_of(face.mIndices, face.mIndices + face.mNumIndices,
                               [&](unsigned index) { return index < source.mNumVertices && isUsable(at(index)); })) {
            forEachTriangle(source, face, append);
        } else {
            ++broken;
        }
    }
    return broken;
}

AddedFaces appendMesh(const aiMesh& source, const Eigen::Affine3d& toWorld, bool linearColours, Mesh& mesh,
                      LeftOut& leftOut) {
    constexpr unsigned worthAThread = 20'000;
    const auto firstVertex = static_cast<std::uint32_t>(mesh.vertices.size());
    const auto firstTriangle = std::ssize(mesh.triangles);
    auto vertices = std::async(source.mNumVertices < worthAThread ? std::launch::deferred
                                                                  : std::launch::async | std::launch::deferred,
                               [&] { appendVertices(source, toWorld, linearColours, mesh.vertices); });
    AddedFaces added{.broken = appendTriangles(source, toWorld.linear(), firstVertex, mesh.triangles, leftOut)};
    std::vector<std::uint8_t> isUsed(source.mNumVertices);
    for (const Triangle& corners : std::span(mesh.triangles.begin() + firstTriangle, mesh.triangles.end())) {
        isUsed[corners[0] - firstVertex] = isUsed[corners[1] - firstVertex] = isUsed[corners[2] - firstVertex] = 1;
    }
    vertices.get();

    const auto isNowhere = [&](std::uint32_t index) { return !isUsable(mesh.vertices[index].position); };
    bool anyIsNowhere = false;
    for (std::uint32_t index = firstVertex; index < mesh.vertices.size(); ++index) {
        if (isNowhere(index)) {
            anyIsNowhere = true;
        } else if (isUsed[index - firstVertex] != 0) {
            takeIn(added.bounds, mesh.vertices[index].position);
        }
    }
    if (anyIsNowhere) {
        const auto end =
            std::remove_if(mesh.triangles.begin() + firstTriangle, mesh.triangles.end(),
                           [&](const Triangle& corners) { return std::ranges::any_of(corners, isNowhere); });
        added.broken += static_cast<std::size_t>(mesh.triangles.end() - end);
        mesh.triangles.erase(end, mesh.triangles.end());
    }
    return added;
}

std::size_t trianglesIn(const aiMesh& source) {
    std::size_t count = source.mNumFaces;
    if ((source.mPrimitiveTypes & aiPrimitiveType_POLYGON) != 0) {
        for (const aiFace& face : std::span(source.mFaces, source.mNumFaces)) {
            count += std::max(face.mNumIndices, 3U) - 3;
        }
    }
    return count;
}

std::vector<PlacedNode> nodesWithMeshes(const aiScene& scene, const Eigen::Affine3d& rootToWorld, LeftOut& leftOut) {
    std::vector<PlacedNode> found;
    std::vector<PlacedNode> pending{{scene.mRootNode, rootToWorld}};
    while (!pending.empty()) {
        const PlacedNode placed = pending.back();
        pending.pop_back();
        if (isNeverImported(placed.node->mName.C_Str())) {
            ++leftOut.byName;
            continue;
        }
        if (placed.node->mNumMeshes > 0) {
            found.push_back(placed);
        }
        for (unsigned child = placed.node->mNumChildren; child-- > 0;) {
            const aiNode* node = placed.node->mChildren[child];
            pending.push_back({node, placed.toWorld * transformOf(node->mTransformation)});
        }
    }
    return found;
}

} // namespace

Result<void> flattenScene(const aiScene& scene, const Eigen::Affine3d& rootToWorld, const std::string& file,
                          Level& level) {
    LeftOut leftOut;
    const std::vector<PlacedNode> nodes = nodesWithMeshes(scene, rootToWorld, leftOut);
    std::size_t vertices = 0;
    std::size_t faces = 0;
    for (const PlacedNode& placed : nodes) {
        for (const unsigned index : std::span(placed.node->mMeshes, placed.node->mNumMeshes)) {
            vertices += scene.mMeshes[index]->mNumVertices;
            faces += trianglesIn(*scene.mMeshes[index]);
        }
    }
    if (auto counted = checkTriangleCount(pathFromText(file), static_cast<double>(std::max(faces, vertices / 3)));
        !counted) {
        return counted;
    }
    Mesh& mesh = level.mesh;
    mesh.vertices.reserve(vertices);
    mesh.triangles.reserve(faces);

    const Path path = pathFromText(file);
    const bool linearColours = extensionOf(path).starts_with(".gl");
    for (const auto& [node, toWorld] : nodes) {
        const auto object = static_cast<std::uint32_t>(level.objects.size());
        const std::string_view name = node->mName.C_Str();
        // Assimp gives a made-up name in angle brackets where the format has none.
        level.objects.push_back({name.empty() || name.starts_with('<') ? textOf(path.stem()) : std::string(name)});
        std::size_t broken = 0;
        for (const unsigned index : std::span(node->mMeshes, node->mNumMeshes)) {
            const aiMesh& source = *scene.mMeshes[index];
            const auto firstTriangle = static_cast<std::uint32_t>(mesh.triangles.size());
            const AddedFaces added = appendMesh(source, toWorld, linearColours, mesh, leftOut);
            broken += added.broken;
            level.objects.back().bounds.extend(added.bounds);
            level.bounds.extend(added.bounds);
            if (const auto count = static_cast<std::uint32_t>(mesh.triangles.size()) - firstTriangle; count > 0) {
                level.surfaces.push_back({firstTriangle, count, object, source.mMaterialIndex});
            }
        }
        if (broken > 0) {
            level.warnings.push_back({file, level.objects.back().name,
                                      fmt::format("{} faces with corners that are not valid were left out.", broken)});
        }
    }
    for (const auto& [what, count] : {std::pair<const char*, std::size_t>("Faces without area", leftOut.withoutArea),
                                      {"Lines and points", leftOut.notFaces},
                                      {"Objects named -noimp", leftOut.byName},
                                      {"Cameras", scene.mNumCameras},
                                      {"Lights", scene.mNumLights},
                                      {"Animations", scene.mNumAnimations}}) {
        if (count > 0) {
            level.skipped.push_back(fmt::format("{}: {}", what, count));
        }
    }
    applyCollisionNames(level.objects);
    return {};
}

} // namespace sightline
