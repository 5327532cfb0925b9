#include "picture/level_images.h"

namespace sightline {

LevelImages decodeImages(const LoadedLevel& level, Warnings& warnings) {
    constexpr int largest = 4096;
    LevelImages images;
    if (!level.level) {
        return images;
    }
    for (const Texture& texture : level.level->textures) {
        QImage image = QImage::fromData(QByteArrayView(texture.bytes));
        if (image.isNull()) {
            image = QImage::fromData(QByteArrayView(texture.bytes), "tga"); // It has no signature to be known by.
        }
        if (image.isNull()) {
            warnings.push_back({textOf(level.source.file), "",
                                "the texture " + texture.name + " cannot be read. Save it as PNG or JPEG."});
        } else if (std::max(image.width(), image.height()) > largest) {
            image = image.scaled(largest, largest, Qt::KeepAspectRatio, Qt::SmoothTransformation);
        }
        images.push_back(image.convertToFormat(QImage::Format_RGBA8888));
    }
    return images;
}

} // namespace sightline
