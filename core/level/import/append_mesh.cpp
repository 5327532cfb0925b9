#include "level/import/append_mesh.h"

#include "level/mesh/polygon.h"

#include <assimp/mesh.h>

#include <algorithm>

namespace sightline {
namespace {

std::uint8_t colourByte(float value, bool linear) {
    const float fraction = std::isfinite(value) ? saturate(value) : 1.0f;
    return static_cast<std::uint8_t>(std::lround(255.0f * (linear ? std::pow(fraction, 1.0f / 2.2f) : fraction)));
}

Vec3 vectorOf(const aiVector3D& vector) { return {vector.x, vector.y, vector.z}; }

/// Returns false for a position that is NaN or absurdly far away.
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

/// Sums the terms in a fixed order, so that a level's vertices do not depend on Eigen's version or vector width.
Vec3 transformPoint(const Eigen::Affine3d& transform, const aiVector3D& point) {
    const Eigen::Matrix3d axes = transform.linear();
    return (axes.col(0) * double{point.x} + axes.col(1) * double{point.y} + axes.col(2) * double{point.z} +
            transform.translation())
        .cast<float>();
}

void appendVertices(const aiMesh& source, const Eigen::Affine3d& toWorld, bool linearColours, Mesh& mesh) {
    const Eigen::Matrix3d normalMatrix = toWorld.linear().inverse().transpose();
    const bool coloured = hasTrueColours(source);
    for (unsigned index = 0; index < source.mNumVertices; ++index) {
        Vertex& vertex = mesh.vertices.emplace_back();
        vertex.position = transformPoint(toWorld, source.mVertices[index]);
        if (source.HasNormals()) {
            const Vec3 normal = (normalMatrix * vectorOf(source.mNormals[index]).cast<double>()).cast<float>();
            if (const float length = normal.norm(); std::isnormal(length)) {
                vertex.normal = normal / length;
            }
        }
        if (source.HasTextureCoords(0)) {
            vertex.uv = {source.mTextureCoords[0][index].x, 1.0f - source.mTextureCoords[0][index].y};
        }
        if (coloured) {
            const aiColor4D& colour = source.mColors[0][index];
            vertex.colour = {colourByte(colour.r, linearColours), colourByte(colour.g, linearColours),
                             colourByte(colour.b, linearColours), colourByte(colour.a, false)};
        }
    }
}

/// Returns whether two edges span a triangle. It is false for NaN.
bool hasArea(const Eigen::Vector3d& one, const Eigen::Vector3d& other) {
    return one.cross(other).squaredNorm() > 1e-24 * one.squaredNorm() * other.squaredNorm();
}

/// Triangulates the faces of a mesh whose vertices have just been appended.
class FaceAppender {
public:
    FaceAppender(const aiMesh& source, const Eigen::Affine3d& toWorld, Mesh& mesh, LeftOut& leftOut)
        : source_(source.mVertices, source.mNumVertices), linear_(toWorld.linear()),
          volumeScale_(linear_.determinant()),
          firstVertex_(static_cast<std::uint32_t>(mesh.vertices.size() - source_.size())), mesh_(&mesh),
          leftOut_(&leftOut) {}

    void add(std::span<const unsigned> face) {
        if (face.size() < 3) {
            ++leftOut_->notFaces;
        } else if (face.size() == 3 && std::max({face[0], face[1], face[2]}) < source_.size()) {
            addTriangle(face[0], face[1], face[2]);
        } else if (!areUsable(face)) {
            ++added_.broken;
        } else {
            std::vector<Vec3> corners(face.size());
            std::ranges::transform(face, corners.begin(), [&](unsigned index) { return vectorOf(source_[index]); });
            for (const Triangle& part : splitPolygon(corners)) {
                addTriangle(face[part[0]], face[part[1]], face[part[2]]);
            }
        }
    }

    [[nodiscard]] const AddedFaces& added() const { return added_; }

private:
    [[nodiscard]] bool areUsable(std::span<const unsigned> indices) const {
        return std::ranges::all_of(
            indices, [&](unsigned index) { return index < source_.size() && isUsable(vectorOf(source_[index])); });
    }

    void addTriangle(unsigned a, unsigned b, unsigned c) {
        const Eigen::Vector3d origin = vectorOf(source_[a]).cast<double>();
        const Eigen::Vector3d one = vectorOf(source_[b]).cast<double>() - origin;
        const Eigen::Vector3d other = vectorOf(source_[c]).cast<double>() - origin;
        // The area is tested before the transform, whose rounding would give a degenerate face a tiny area.
        if (!hasArea(one, other) || (volumeScale_ == 0.0 && !hasArea(linear_ * one, linear_ * other))) {
            if (areUsable(std::array{a, b, c})) {
                ++leftOut_->withoutArea;
            } else {
                ++added_.broken;
            }
            return;
        }
        const bool mirrors = volumeScale_ < 0.0;
        const Triangle triangle{firstVertex_ + a, firstVertex_ + (mirrors ? c : b), firstVertex_ + (mirrors ? b : c)};
        if (!std::ranges::all_of(triangle,
                                 [&](std::uint32_t index) { return isUsable(mesh_->vertices[index].position); })) {
            ++added_.broken;
            return;
        }
        mesh_->triangles.push_back(triangle);
        for (const std::uint32_t index : triangle) {
            added_.bounds.extend(mesh_->vertices[index].position);
        }
    }

    std::span<const aiVector3D> source_;
    Eigen::Matrix3d linear_;
    double volumeScale_;
    std::uint32_t firstVertex_;
    Mesh* mesh_;
    LeftOut* leftOut_;
    AddedFaces added_;
};

} // namespace

std::size_t trianglesIn(const aiMesh& source) {
    std::size_t count = source.mNumFaces;
    if ((source.mPrimitiveTypes & aiPrimitiveType_POLYGON) != 0) {
        for (const aiFace& face : std::span(source.mFaces, source.mNumFaces)) {
            count += std::max(face.mNumIndices, 3U) - 3;
        }
    }
    return count;
}

AddedFaces appendMesh(const aiMesh& source, const Eigen::Affine3d& toWorld, bool linearColours, Mesh& mesh,
                      LeftOut& leftOut) {
    appendVertices(source, toWorld, linearColours, mesh);
    FaceAppender faces(source, toWorld, mesh, leftOut);
    for (const aiFace& face : std::span(source.mFaces, source.mNumFaces)) {
        faces.add({face.mIndices, face.mNumIndices});
    }
    return faces.added();
}

} // namespace sightline
