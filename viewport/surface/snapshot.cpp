#include "viewport/surface/snapshot.h"

#include "viewport/drawing/renderer.h"

#include <QOffscreenSurface>

namespace sightline {
namespace {

float countWhitePixels(const QImage& image) {
    const auto* pixels = reinterpret_cast<const QRgb*>(image.constBits());
    return static_cast<float>(std::count_if(pixels, pixels + qsizetype{image.width()} * image.height(),
                                            [](QRgb pixel) { return qRed(pixel) > 127; }));
}

} // namespace

Snapshots::Snapshots(QSize size) : size_(size), surface_(std::make_unique<QOffscreenSurface>()) {
    surface_->create();
    renderer_ = std::make_unique<Renderer>(*surface_, size);
}

Snapshots::~Snapshots() = default;

void Snapshots::setStage(const Stage& stage, const PreparedMeshes& meshes, const Selection& hidden) {
    renderer_->setStage(stage, meshes, hidden);
}

void Snapshots::warmUp(const Picture& picture) {
    // The first frames with a new shader or mesh are incomplete.
    renderer_->draw(picture, size_, 1.0);
    renderer_->draw(picture, size_, 1.0);
}

Result<QImage> Snapshots::take(const Picture& picture) {
    warmUp(picture);
    return checked(renderer_->capture());
}

void Snapshots::startSequence(const Picture& first) {
    warmUp(first);
    renderer_->requestCapture();
    renderer_->draw(first, size_, 1.0);
}

Result<QImage> Snapshots::continueSequence(const Picture& next) {
    renderer_->requestCapture();
    renderer_->draw(next, size_, 1.0);
    return checked(renderer_->takeCapture());
}

Result<QImage> Snapshots::checked(QImage image) const {
    if (image.size() != size_) {
        return fail("", "", "the graphics driver returned no image. Try a smaller size, or update the driver.");
    }
    return image;
}

Result<float> Snapshots::playerVisible(Picture picture) {
    picture.overlay = {};
    picture.insets.clear();
    const auto count = [&](RenderMode renderMode) {
        picture.renderMode = renderMode;
        return take(picture).map(countWhitePixels);
    };
    return count(RenderMode::PlayerAlone).and_then([&](float total) {
        return count(RenderMode::PlayerMask).map([&](float visible) { return total > 0.0f ? visible / total : 0.0f; });
    });
}

Result<float> Snapshots::pointsVisible(const View& view, std::span<const Vec3> points) {
    constexpr int block = 4; // The dither pattern repeats after this many pixels.
    return take({.main = view, .renderMode = RenderMode::Distance}).map([&](const QImage& image) {
        const Vec2 size(static_cast<float>(size_.width()), static_cast<float>(size_.height()));
        int visible = 0;
        int total = 0;
        for (const Vec3& point : points) {
            if (!view.pose.shows(point, size.x() / size.y())) {
                continue;
            }
            const Vec3 seen = view.pose.project(point, size.x() / size.y());
            const QPoint corner(qRound(((1.0f + seen.x()) * size.x() - block) / 2.0f),
                                qRound(((1.0f - seen.y()) * size.y() - block) / 2.0f));
            for (int index = 0; index < block * block; ++index) {
                if (const QPoint pixel = corner + QPoint(index % block, index / block); image.valid(pixel)) {
                    const float distance = static_cast<float>(image.pixel(pixel) & RGB_MASK) / 1000.0f;
                    visible += distance == 0.0f || distance > (point - view.pose.eye).norm() ? 1 : 0;
                    ++total;
                }
            }
        }
        return total > 0 ? static_cast<float>(visible) / static_cast<float>(total) : 1.0f;
    });
}

} // namespace sightline
