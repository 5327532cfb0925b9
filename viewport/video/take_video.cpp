#include "viewport/video/take_video.h"

#include "viewport/picture/game_picture.h"

#include <QPainter>

namespace sightline {

Result<TakeVideo> TakeVideo::open(const VideoSettings& settings, std::vector<Run> runs, const PreparedMeshes& meshes) {
    const QSize size(settings.size.width() * static_cast<int>(runs.size()), settings.size.height());
    auto sink = openFrameSink(settings.file, size, settings.framesPerSecond);
    if (!sink) {
        return fail(sink.error());
    }
    TakeVideo video;
    video.settings_ = settings;
    video.sink_ = std::move(*sink);
    for (Run& run : runs) {
        auto snapshots = std::make_unique<Snapshots>(settings.size);
        snapshots->setStage(run.scenario->stage, meshes);
        video.sides_.push_back({std::move(run), std::move(snapshots)});
    }
    for (std::size_t side = 0; side < video.sides_.size(); ++side) {
        video.sides_[side].snapshots->startSequence(video.pictureOf(side, 0));
    }
    return video;
}

int TakeVideo::frames() const {
    const double exact = (settings_.toTick - settings_.fromTick) * settings_.framesPerSecond / ticksPerSecond;
    return std::max(static_cast<int>(std::ceil(exact - 1e-6)), 1);
}

Picture TakeVideo::pictureOf(std::size_t side, int frame) const {
    const double tick = settings_.fromTick + frame * ticksPerSecond / settings_.framesPerSecond;
    Picture picture = takePicture(sides_[side].run, std::min<double>(tick, settings_.toTick));
    picture.quality = settings_.quality;
    if (sides_.size() > 1) {
        picture.overlay.notes = {side == 0 ? "A" : "B"};
    }
    return picture;
}

Result<void> TakeVideo::writeNextFrame(Warnings& warnings) {
    const int width = settings_.size.width();
    QImage frame(width * static_cast<int>(sides_.size()), settings_.size.height(), QImage::Format_RGB32);
    for (std::size_t side = 0; side < sides_.size(); ++side) {
        const auto image = sides_[side].snapshots->continueSequence(pictureOf(side, written_ + 1));
        if (!image) {
            return fail(image.error());
        }
        QPainter(&frame).drawImage(width * static_cast<int>(side), 0, *image);
    }
    ++written_;
    return sink_->add(frame).and_then([&] { return isDone() ? sink_->finish(warnings) : Result<void>(); });
}

} // namespace sightline
