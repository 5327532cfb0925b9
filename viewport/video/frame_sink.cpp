#include "viewport/video/frame_sink.h"

#include <QProcess>
#include <QRegularExpression>
#include <QStandardPaths>
#include <QTemporaryDir>
#include <fmt/format.h>

namespace sightline {
namespace {

QString nativeText(const Path& path) { return QString::fromStdString(toUtf8(path)); }

QRegularExpressionMatch findNumberPattern(const Path& file) {
    return QRegularExpression("%(0[1-9])?d").match(nativeText(file.filename()));
}

Result<void> moveIntoPlace(const QString& from, const Path& to) {
    std::error_code error;
    std::filesystem::rename(pathFromUtf8(from.toStdString()), to, error);
    if (error) {
        return fail(toUtf8(to), "", fmt::format("it cannot be written: {}.", error.message()));
    }
    return {};
}

class PictureSink final : public FrameSink {
public:
    PictureSink(Path pattern, QTemporaryDir unfinished)
        : pattern_(std::move(pattern)), unfinished_(std::move(unfinished)) {}

    Result<void> add(const QImage& frame) override {
        if (++count_; !frame.save(unfinished_.filePath(QString::number(count_)), "PNG", 80)) {
            return fail(toUtf8(fileOf(count_)), "", "it cannot be written. The disk may be full.");
        }
        return {};
    }

    Result<void> finish(Warnings& warnings) override {
        for (int number = 1; number <= count_; ++number) {
            if (auto moved = moveIntoPlace(unfinished_.filePath(QString::number(number)), fileOf(number)); !moved) {
                return moved;
            }
        }
        if (const Path next = fileOf(count_ + 1); isFile(next)) {
            warnings.push_back({toUtf8(next), "", "this picture and any after it are from an earlier export."});
        }
        return {};
    }

private:
    [[nodiscard]] Path fileOf(int number) const {
        const QRegularExpressionMatch match = findNumberPattern(pattern_);
        const QString digits = QString::number(number).rightJustified(match.captured(1).toInt(), '0');
        QString name = nativeText(pattern_.filename());
        return pattern_.parent_path() /
               pathFromUtf8(name.replace(match.capturedStart(), match.capturedLength(), digits).toStdString());
    }

    Path pattern_;
    QTemporaryDir unfinished_;
    int count_ = 0;
};

QStringList encoderArguments(VideoFormat format) {
    // Players want 4:2:0 colour, which needs even sides, and they assume BT.709 at these sizes.
    const QString video = "-vf pad=ceil(iw/2)*2:ceil(ih/2)*2,scale=out_color_matrix=bt709 -pix_fmt yuv420p "
                          "-colorspace bt709 -color_primaries bt709 -color_trc bt709 ";
    if (format == VideoFormat::Mp4) {
        return (video + "-crf 20 -preset veryfast -movflags +faststart -f mp4").split(' ');
    }
    if (format == VideoFormat::WebM) {
        return (video + "-crf 28 -b:v 0 -deadline realtime -cpu-used 6 -f webm").split(' ');
    }
    // Each frame has its own palette, because one for the whole file would keep every frame in memory.
    return {"-vf", "split[a][b];[a]palettegen=stats_mode=single[p];[b][p]paletteuse=new=1:dither=bayer:bayer_scale=4",
            "-f", "gif"};
}

class FfmpegSink final : public FrameSink {
public:
    FfmpegSink(Path file, QTemporaryDir unfinished, const QString& program, const QStringList& arguments)
        : file_(std::move(file)), unfinished_(std::move(unfinished)) {
        process_.start(program, arguments + QStringList{"file:" + unfinished_.filePath("video")});
        process_.waitForStarted();
    }
    FfmpegSink(const FfmpegSink&) = delete;
    FfmpegSink& operator=(const FfmpegSink&) = delete;
    ~FfmpegSink() override {
        process_.kill();
        process_.waitForFinished();
    }

    Result<void> add(const QImage& frame) override {
        // Waiting for the previous frame to be read keeps memory constant.
        while (process_.bytesToWrite() > 0 && process_.waitForBytesWritten(patience)) {
        }
        if (process_.state() != QProcess::Running || process_.bytesToWrite() > 0) {
            return failure();
        }
        process_.write(reinterpret_cast<const char*>(frame.constBits()), frame.sizeInBytes());
        return {};
    }

    Result<void> finish(Warnings& /*warnings*/) override {
        process_.closeWriteChannel();
        if (!process_.waitForFinished(patience) || process_.exitStatus() != QProcess::NormalExit ||
            process_.exitCode() != 0) {
            return failure();
        }
        return moveIntoPlace(unfinished_.filePath("video"), file_);
    }

private:
    static constexpr int patience = 120'000; ///< In milliseconds.

    Result<void> failure() {
        process_.waitForFinished(1000);
        const QString said = QString::fromUtf8(process_.readAllStandardError()).simplified().left(400);
        return fail(toUtf8(file_), "",
                    fmt::format("ffmpeg could not write it ({}). Try another format, or numbered pictures.",
                                (said.isEmpty() ? process_.errorString() : said).toStdString()));
    }

    Path file_;
    QTemporaryDir unfinished_;
    QProcess process_;
};

} // namespace

Result<VideoFormat> videoFormatOf(const Path& file) {
    const std::string extension = extensionOf(file);
    if (extension == ".png" && findNumberPattern(file).hasMatch()) {
        return VideoFormat::Pictures;
    }
    for (const auto& [ending, format] :
         {std::pair(".mp4", VideoFormat::Mp4), {".webm", VideoFormat::WebM}, {".gif", VideoFormat::Gif}}) {
        if (extension == ending) {
            return format;
        }
    }
    return fail(toUtf8(file), "",
                "a take needs a name that ends in .mp4, .webm or .gif, or a numbered one such as frame-%04d.png.");
}

Result<QString> findFfmpeg() {
    if (QString program = QStandardPaths::findExecutable("ffmpeg"); !program.isEmpty()) {
        return program;
    }
    return fail("", "",
                "a video or GIF needs the ffmpeg program, which is not on the PATH. Install it with `apt install "
                "ffmpeg`, `winget install ffmpeg` or `brew install ffmpeg`. Numbered pictures, such as frame-%04d.png, "
                "work without it.");
}

Result<std::unique_ptr<FrameSink>> openFrameSink(const Path& file, QSize size, double framesPerSecond) {
    using Opened = Result<std::unique_ptr<FrameSink>>;
    return videoFormatOf(file).and_then([&](VideoFormat format) -> Opened {
        const Path target = realPath(file);
        QTemporaryDir unfinished(nativeText(target.parent_path() / ".unfinished-video-XXXXXX"));
        if (!unfinished.isValid()) {
            return fail(toUtf8(file), "",
                        fmt::format("its folder cannot be written to: {}.", unfinished.errorString().toStdString()));
        }
        if (format == VideoFormat::Pictures) {
            return std::make_unique<PictureSink>(target, std::move(unfinished));
        }
        const std::string input = fmt::format("-v error -f rawvideo -pix_fmt rgb32 -s {}x{} -framerate {} -i -",
                                              size.width(), size.height(), framesPerSecond);
        return findFfmpeg().and_then([&](const QString& program) -> Opened {
            return std::make_unique<FfmpegSink>(target, std::move(unfinished), program,
                                                QString::fromStdString(input).split(' ') + encoderArguments(format));
        });
    });
}

} // namespace sightline
