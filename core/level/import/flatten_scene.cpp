#include "import/flatten_scene.h"

#include "import/collision_names.h"
#include "import/file_space.h"
#include "io/file.h"

#include <assimp/scene.h>
#include <fmt/core.h>

#include "import/whole_file.h"
#include "mesh/fast_bounds.h"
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

void appendVertices(const aiMesh& source, const Eigen::Affine3d& toWorld, bool linearColours, Mesh& mesh) {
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
        mesh.vertices.push_back(vertex);
    }
}

/// Judged before the transform, whose rounding would give a flat face a sliver of area.
bool hasArea(const aiVector3D& a, const aiVector3D& b, const aiVector3D& c) {
    using Wide = aiVector3t<double>;
    const Wide one = Wide(b) - Wide(a);
    const Wide other = Wide(c) - Wide(a);
    return (one ^ other).SquareLength() > 1e-24 * one.SquareLength() * other.SquareLength();
}

struct AddedFaces {
    Box3 bounds;
    std::size_t broken = 0; ///< They name a vertex that does not exist or is nowhere.
};

AddedFaces appendTriangles(const aiMesh& source, std::uint32_t firstVertex, bool mirrored, Mesh& mesh,
                           LeftOut& leftOut) {
    const std::span<const Vertex> vertices = std::span(mesh.vertices).subspan(firstVertex);
    Box3 bounds;
    std::size_t broken = 0;
    for (const aiFace& face : std::span(source.mFaces, source.mNumFaces)) {
        if (face.mNumIndices != 3) {
            ++leftOut.notFaces;
            continue;
        }
        const unsigned a = face.mIndices[0];
        const unsigned b = face.mIndices[mirrored ? 2 : 1];
        const unsigned c = face.mIndices[mirrored ? 1 : 2];
        if (std::max({a, b, c}) >= vertices.size() || !isUsable(vertices[a].position) ||
            !isUsable(vertices[b].position) || !isUsable(vertices[c].position)) {
            ++broken;
        } else if (!hasArea(source.mVertices[a], source.mVertices[b], source.mVertices[c])) {
            ++leftOut.withoutArea;
        } else {
            mesh.triangles.push_back({firstVertex + a, firstVertex + b, firstVertex + c});
            takeIn(bounds, vertices[a].position);
            takeIn(bounds, vertices[b].position);
            takeIn(bounds, vertices[c].position);
        }
    }
    return {bounds, broken};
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
            faces += scene.mMeshes[index]->mNumFaces;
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
            const auto firstVertex = static_cast<std::uint32_t>(mesh.vertices.size());
            const auto firstTriangle = static_cast<std::uint32_t>(mesh.triangles.size());
            appendVertices(source, toWorld, linearColours, mesh);
            const AddedFaces added =
                appendTriangles(source, firstVertex, toWorld.linear().determinant() < 0.0, mesh, leftOut);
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
