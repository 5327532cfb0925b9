#include "picture/level_images.h"

namespace sightline {
namespace {

QImage decodeTexture(const Texture& texture) {
    constexpr int largest = 4096;
    QImage image = QImage::fromData(QByteArrayView(texture.bytes));
    if (image.isNull()) {
        image = QImage::fromData(QByteArrayView(texture.bytes), "tga"); // It has no signature to be known by.
    }
    if (std::max(image.width(), image.height()) > largest) {
        image = image.scaled(largest, largest, Qt::KeepAspectRatio, Qt::SmoothTransformation);
    }
    return image.convertToFormat(QImage::Format_RGBA8888);
}

} // namespace

LevelImages decodeImages(const LoadedLevel& level, Warnings& warnings, const LevelImages& known) {
    LevelImages all;
    const auto add = [&](const Path& file, const std::shared_ptr<const Level>& mesh) {
        for (std::size_t index = 0; index < mesh->textures.size(); ++index) {
            const Texture& texture = mesh->textures[index];
            all[mesh].push_back(known.contains(mesh) ? known.at(mesh)[index] : decodeTexture(texture));
            if (all[mesh].back().isNull()) {
                warnings.push_back(
                    {textOf(file), "", "the texture " + texture.name + " cannot be read. Save it as PNG or JPEG."});
            }
        }
        all.try_emplace(mesh);
    };
    if (level.level) {
        add(level.source.file, level.level);
    }
    for (const auto& [file, loaded] : level.meshFiles) {
        if (loaded.mesh) {
            add(file, loaded.mesh);
        }
    }
    return all;
}

} // namespace sightline
