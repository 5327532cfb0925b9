#pragma once

#include "base/file.h"

#include <QImage>

#include <memory>

namespace sightline {

enum class VideoFormat : std::uint8_t { Mp4, WebM, Gif, Pictures };

/// Returns the format that a name asks for. Pictures need a number pattern, as in `frame-%04d.png`.
[[nodiscard]] Result<VideoFormat> videoFormatOf(const Path& file);

/// Returns the ffmpeg program, or an error that says how to get it.
[[nodiscard]] Result<QString> findFfmpeg();

/// Writes frames one at a time. Nothing appears under the file's name until `finish`, and a sink that is destroyed
/// before that leaves nothing behind.
class FrameSink {
public:
    FrameSink() = default;
    FrameSink(const FrameSink&) = delete;
    FrameSink& operator=(const FrameSink&) = delete;
    virtual ~FrameSink() = default;

    /// The frame must be in `QImage::Format_RGB32`, and of the size that the sink was opened with.
    [[nodiscard]] virtual Result<void> add(const QImage& frame) = 0;
    [[nodiscard]] virtual Result<void> finish(Warnings& warnings) = 0;
};

[[nodiscard]] Result<std::unique_ptr<FrameSink>> openFrameSink(const Path& file, QSize size, double framesPerSecond);

} // namespace sightline
