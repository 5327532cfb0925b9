#pragma once

#include "simulation/replay/run.h"
#include "viewport/surface/snapshot.h"
#include "viewport/video/frame_sink.h"

namespace sightline {

struct VideoSettings {
    Path file;
    QSize size{1280, 720}; ///< The size of each view.
    double framesPerSecond = 30.0;
    Quality quality = Quality::Medium;
    int fromTick = 0;
    int toTick = 0;
};

/// Writes the game's view of a take as a video, a frame at a time, so that its caller can show progress or stop.
class TakeVideo {
public:
    /// Two runs are shown side by side, as A and B.
    [[nodiscard]] static Result<TakeVideo> open(const VideoSettings& settings, std::vector<Run> runs,
                                                const PreparedMeshes& meshes);

    [[nodiscard]] int frames() const;
    [[nodiscard]] int framesWritten() const { return written_; }
    [[nodiscard]] bool isDone() const { return written_ == frames(); }

    /// Writes one frame. After the last, it finishes the file.
    [[nodiscard]] Result<void> writeNextFrame(Warnings& warnings);

private:
    struct Side {
        Run run;
        std::unique_ptr<Snapshots> snapshots;
    };

    [[nodiscard]] Picture pictureOf(std::size_t side, int frame) const;

    VideoSettings settings_;
    std::vector<Side> sides_;
    std::unique_ptr<FrameSink> sink_;
    int written_ = 0;
};

} // namespace sightline
