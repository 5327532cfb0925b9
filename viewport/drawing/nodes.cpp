#include "viewport/drawing/nodes.h"

#include <Qt3DRender/QAbstractTextureImage>
#include <Qt3DRender/QTexture>
#include <Qt3DRender/QTextureImageDataGenerator>
#include <Qt3DRender/QTextureWrapMode>

namespace sightline {
namespace {

using Qt3DCore::QAttribute;

class ImageGenerator final : public Qt3DRender::QTextureImageDataGenerator {
public:
    explicit ImageGenerator(QImage image) : image_(std::move(image)) {}

    Qt3DRender::QTextureImageDataPtr operator()() override {
        auto data = Qt3DRender::QTextureImageDataPtr::create();
        data->setImage(image_);
        return data;
    }

    bool operator==(const QTextureImageDataGenerator& other) const override { return this == &other; }
    [[nodiscard]] qintptr id() const override { return Qt3DCore::functorTypeId<ImageGenerator>(); }

private:
    QImage image_;
};

class MemoryImage final : public Qt3DRender::QAbstractTextureImage {
public:
    void setImage(const QImage& image) {
        generator_ = QSharedPointer<ImageGenerator>::create(image);
        notifyDataGeneratorChanged();
    }

protected:
    [[nodiscard]] Qt3DRender::QTextureImageDataGeneratorPtr dataGenerator() const override { return generator_; }

private:
    Qt3DRender::QTextureImageDataGeneratorPtr generator_;
};

/// It never shrinks the buffer, because Qt 3D may draw the new buffer with the old count.
void overwrite(Qt3DCore::QBuffer& buffer, QByteArray bytes) {
    bytes.append(std::max<qsizetype>(buffer.data().size() - bytes.size(), 0), '\0');
    buffer.setData(bytes);
}

} // namespace

Qt3DCore::QBuffer* makeBuffer(const QByteArray& bytes) {
    auto* buffer = new Qt3DCore::QBuffer;
    buffer->setData(bytes);
    return buffer;
}

Qt3DRender::QGeometryRenderer* makeRenderer(Qt3DCore::QBuffer* vertices, std::size_t stride,
                                            std::span<const AttributeLayout> layout) {
    auto* geometry = new Qt3DCore::QGeometry;
    for (const AttributeLayout& part : layout) {
        geometry->addAttribute(new QAttribute(vertices, part.name, part.type, part.size, 0,
                                              static_cast<unsigned>(part.offset), static_cast<unsigned>(stride)));
    }
    auto* renderer = new Qt3DRender::QGeometryRenderer;
    renderer->setGeometry(geometry);
    return renderer;
}

Qt3DRender::QGeometryRenderer* makeMeshRenderer(Qt3DCore::QBuffer* vertices, std::size_t vertexCount,
                                                const QByteArray& triangles) {
    const std::array<AttributeLayout, 4> layout{
        {{"vertexPosition", QAttribute::Float, 3, offsetof(Vertex, position)},
         {"vertexNormal", QAttribute::Float, 3, offsetof(Vertex, normal)},
         {"vertexUv", QAttribute::Float, 2, offsetof(Vertex, uv)},
         {"vertexColour", QAttribute::UnsignedByte, 4, offsetof(Vertex, colour)}}};
    auto* renderer = makeRenderer(vertices, sizeof(Vertex), layout);
    for (QAttribute* attribute : renderer->geometry()->attributes()) {
        attribute->setCount(static_cast<unsigned>(vertexCount));
    }
    const std::array<AttributeLayout, 5> perInstance{
        {{"instanceRow0", QAttribute::Float, 4, offsetof(InstanceData, placement)},
         {"instanceRow1", QAttribute::Float, 4, offsetof(InstanceData, placement) + 4 * sizeof(float)},
         {"instanceRow2", QAttribute::Float, 4, offsetof(InstanceData, placement) + 8 * sizeof(float)},
         {"instanceColour", QAttribute::UnsignedByte, 4, offsetof(InstanceData, colour)},
         {"instanceState", QAttribute::Float, 3, offsetof(InstanceData, flash)}}};
    Qt3DCore::QBuffer* instances = makeBuffer(toBytes<InstanceData>(std::array{InstanceData()}));
    for (const AttributeLayout& part : perInstance) {
        auto* attribute = new QAttribute(instances, part.name, part.type, part.size, 1,
                                         static_cast<unsigned>(part.offset), sizeof(InstanceData));
        attribute->setDivisor(1);
        renderer->geometry()->addAttribute(attribute);
    }
    auto* indices =
        new QAttribute(makeBuffer(triangles), QAttribute::UnsignedInt, 1,
                       static_cast<unsigned>(static_cast<std::size_t>(triangles.size()) / sizeof(std::uint32_t)));
    indices->setAttributeType(QAttribute::IndexAttribute);
    renderer->geometry()->addAttribute(indices);
    return renderer;
}

Qt3DRender::QGeometryRenderer* makeMeshRenderer(const Mesh& mesh) {
    return makeMeshRenderer(makeBuffer(toBytes<Vertex>(mesh.vertices)), mesh.vertices.size(),
                            toBytes<Triangle>(mesh.triangles));
}

void setInstances(Qt3DRender::QGeometryRenderer& renderer, std::span<const InstanceData> instances) {
    const QList<QAttribute*> attributes = renderer.geometry()->attributes();
    overwrite(*(*std::ranges::find(attributes, 1U, &QAttribute::divisor))->buffer(), toBytes(instances));
    renderer.setInstanceCount(static_cast<int>(instances.size()));
}

void replaceMesh(Qt3DRender::QGeometryRenderer& renderer, const Mesh& mesh) {
    for (QAttribute* attribute : renderer.geometry()->attributes()) {
        if (attribute->divisor() > 0) {
            continue;
        }
        const bool isIndex = attribute->attributeType() == QAttribute::IndexAttribute;
        overwrite(*attribute->buffer(), isIndex ? toBytes<Triangle>(mesh.triangles) : toBytes<Vertex>(mesh.vertices));
        attribute->setCount(static_cast<unsigned>(static_cast<std::size_t>(attribute->buffer()->data().size()) /
                                                  (isIndex ? sizeof(std::uint32_t) : sizeof(Vertex))));
    }
}

Qt3DRender::QAbstractTexture* makeTexture(const QImage& image, bool tiled) {
    using Qt3DRender::QAbstractTexture;
    using Qt3DRender::QTextureWrapMode;
    auto* texture = new Qt3DRender::QTexture2D;
    texture->setGenerateMipMaps(tiled);
    texture->setMinificationFilter(tiled ? QAbstractTexture::LinearMipMapLinear : QAbstractTexture::Linear);
    texture->setMagnificationFilter(QAbstractTexture::Linear);
    texture->setWrapMode(QTextureWrapMode(tiled ? QTextureWrapMode::Repeat : QTextureWrapMode::ClampToEdge));
    auto* source = new MemoryImage;
    source->setImage(image);
    texture->addTextureImage(source);
    return texture;
}

Qt3DRender::QAbstractTexture* makeWrappedTexture(const QImage& image, std::array<Wrap, 2> wrap) {
    using Mode = Qt3DRender::QTextureWrapMode;
    constexpr std::array modes{Mode::Repeat, Mode::ClampToEdge, Mode::MirroredRepeat};
    auto* texture = makeTexture(image, true);
    texture->wrapMode()->setX(modes.at(static_cast<std::size_t>(wrap[0])));
    texture->wrapMode()->setY(modes.at(static_cast<std::size_t>(wrap[1])));
    return texture;
}

void replaceImage(Qt3DRender::QAbstractTexture& texture, const QImage& image) {
    if (auto* source = dynamic_cast<MemoryImage*>(texture.textureImages().value(0))) {
        source->setImage(image);
    }
}

} // namespace sightline
