#pragma once

#include "level/mesh/level.h"
#include "viewport/picture/chunk_geometry.h"

#include <QImage>
#include <QVector3D>
#include <Qt3DCore/QAttribute>
#include <Qt3DCore/QBuffer>
#include <Qt3DCore/QEntity>
#include <Qt3DCore/QGeometry>
#include <Qt3DRender/QGeometryRenderer>
#include <Qt3DRender/QParameter>

#include <span>

namespace Qt3DRender {
class QAbstractTexture;
}

/// Functions that build Qt 3D nodes. Adding an attribute to a geometry that is already in the scene crashes Qt 3D, so
/// build an entity without a parent and set its parent last.
namespace sightline {

[[nodiscard]] inline QVector3D toQt(const Vec3& vector) { return {vector.x(), vector.y(), vector.z()}; }

struct AttributeLayout {
    const char* name = "";
    Qt3DCore::QAttribute::VertexBaseType type = Qt3DCore::QAttribute::Float;
    unsigned size = 0;
    std::size_t offset = 0;
};

/// What the shaders get for one instance of a mesh.
struct InstanceData {
    Eigen::Matrix<float, 3, 4, Eigen::RowMajor | Eigen::DontAlign> placement = Eigen::Matrix<float, 3, 4>::Identity();
    Colour colour = white;
    float flash = 0.0f;
    float stride = 0.0f;
    float hiddenIn = 0.0f; ///< A mask of `ViewLayer`s.
};

/// Returns a renderer that draws triangles from interleaved vertices. Its geometry takes ownership of a buffer that has
/// no parent.
[[nodiscard]] Qt3DRender::QGeometryRenderer* makeRenderer(Qt3DCore::QBuffer* vertices, std::size_t stride,
                                                          std::span<const AttributeLayout> layout);

[[nodiscard]] Qt3DCore::QBuffer* makeBuffer(const QByteArray& bytes);

/// `vertices` holds `vertexCount` `Vertex` structs, and may be shared between renderers. The mesh is drawn once, in
/// world space, until `setInstances` is called.
[[nodiscard]] Qt3DRender::QGeometryRenderer* makeMeshRenderer(Qt3DCore::QBuffer* vertices, std::size_t vertexCount,
                                                              const QByteArray& triangles);
[[nodiscard]] Qt3DRender::QGeometryRenderer* makeMeshRenderer(const Mesh& mesh);

/// Sets the instances of a renderer from `makeMeshRenderer`.
void setInstances(Qt3DRender::QGeometryRenderer& renderer, std::span<const InstanceData> instances);

/// Replaces the geometry of a renderer from `makeMeshRenderer(mesh)`. A new entity would be missing for a frame or two,
/// and so flicker during a drag.
void replaceMesh(Qt3DRender::QGeometryRenderer& renderer, const Mesh& mesh);

[[nodiscard]] Qt3DRender::QAbstractTexture* makeTexture(const QImage& image, bool tiled);
[[nodiscard]] Qt3DRender::QAbstractTexture* makeWrappedTexture(const QImage& image, std::array<Wrap, 2> wrap);
void replaceImage(Qt3DRender::QAbstractTexture& texture, const QImage& image);

} // namespace sightline
