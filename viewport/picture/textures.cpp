#include "viewport/picture/textures.h"

#include <QBuffer>
#include <QImageReader>
#include <fmt/format.h>
#include <queue>

namespace sightline {
namespace {

constexpr int maxTextureSide = 4096;
constexpr int minScaledSide = 16;
constexpr int maxDecodedMegabytes = 1100; // This allows a side of 16,384. Qt's default stops short of 8,192.

struct TextureReader {
    explicit TextureReader(const Texture& texture) {
        QImageReader::setAllocationLimit(maxDecodedMegabytes);
        bytes.setData(QByteArray::fromRawData(texture.bytes.data(), std::ssize(texture.bytes)));
        reader.setDevice(&bytes);
        if (!reader.canRead()) {
            reader.setDevice(&bytes);
            reader.setFormat("tga"); // TGA has no signature for Qt to detect.
        }
    }

    QBuffer bytes;
    QImageReader reader;
};

int longerSide(QSize size) { return std::max(size.width(), size.height()); }

} // namespace

double textureMegabytes(QSize size) {
    constexpr double bytesPerPixel = 4.0 + 4.0 * 4.0 / 3.0;
    return size.isEmpty() ? 0.0 : bytesPerPixel * size.width() * size.height() / (1 << 20);
}

TextureSizes fitTextures(const LoadedLevel& level, Warnings& warnings) {
    TextureSizes sizes;
    std::vector<QSize*> all;
    level.forEachMesh([&](const Path&, const std::shared_ptr<const Level>& mesh) {
        std::vector<QSize>& ofMesh = sizes[mesh];
        ofMesh.reserve(mesh->textures.size());
        for (const Texture& texture : mesh->textures) {
            QSize& size = ofMesh.emplace_back(TextureReader(texture).reader.size());
            if (longerSide(size) > maxTextureSide) {
                size = size.scaled(maxTextureSide, maxTextureSide, Qt::KeepAspectRatio).expandedTo({1, 1});
            }
            all.push_back(&size);
        }
    });
    double total = 0.0;
    std::priority_queue<std::pair<double, std::size_t>> largest;
    for (std::size_t index = 0; index < all.size(); ++index) {
        total += textureMegabytes(*all[index]);
        largest.emplace(textureMegabytes(*all[index]), index);
    }
    const double wanted = total;
    std::map<std::size_t, int> scaledSides;
    while (total > level.source.textureBudget && longerSide(*all[largest.top().second]) > minScaledSide) {
        const auto [megabytes, index] = largest.top();
        QSize& size = *all[index];
        size = QSize(size.width() / 2, size.height() / 2).expandedTo({1, 1});
        total += textureMegabytes(size) - megabytes;
        largest.pop();
        largest.emplace(textureMegabytes(size), index);
        scaledSides[index] = longerSide(size);
    }
    if (!scaledSides.empty()) {
        warnings.push_back(
            {toUtf8(level.source.file), "",
             fmt::format(
                 "the textures would take {:.0f} MB, so {} of {} were scaled down, to as little as {} pixels, to fit "
                 "the "
                 "texture budget of {:.0f} MB. Raise level.texture_budget to keep more detail.",
                 wanted, scaledSides.size(), all.size(),
                 std::ranges::min_element(scaledSides, {}, [](const auto& each) { return each.second; })->second,
                 level.source.textureBudget)});
    }
    return sizes;
}

QImage decodeTexture(const Texture& texture, QSize size) {
    QImage image = TextureReader(texture).reader.read();
    if (!image.isNull() && size.isValid() && size != image.size()) {
        image = image.scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    }
    return std::move(image).convertToFormat(QImage::Format_RGBA8888);
}

Problem unreadableTextureWarning(const Texture& texture, const Path& file) {
    return {toUtf8(file), "", "the texture " + texture.name + " cannot be read. Save it as PNG or JPEG."};
}

Warnings textureWarnings(const LoadedLevel& level) {
    Warnings warnings;
    std::ignore = fitTextures(level, warnings);
    level.forEachMesh([&](const Path& file, const std::shared_ptr<const Level>& mesh) {
        for (const Texture& texture : mesh->textures) {
            if (TextureReader(texture).reader.read().isNull()) {
                warnings.push_back(unreadableTextureWarning(texture, file));
            }
        }
    });
    return warnings;
}

} // namespace sightline
