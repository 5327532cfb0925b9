#include "model/child_import.h"

#include "level/mesh/level_stream.h"
#include "model/job.h"
#include "model/qt_text.h"
#include "simulation/stage/loaded_level.h"

#include <QDeadlineTimer>
#include <QProcess>
#include <fmt/format.h>

#include <cstdio>
#include <iostream>

#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#elif defined(__linux__)
#include <csignal>
#include <sys/prctl.h>
#endif

namespace sightline {
namespace {

/// The parent sends this to the child, followed by the level's path.
struct ImportRequest {
    std::optional<float> scale;
    std::optional<UpAxis> up;
    bool keepSky = false;
    bool isCharacter = false;
};

/// The child sends this byte before its result. Each earlier byte is a progress percentage.
constexpr char outcomeFollows = 127;

} // namespace

QString& ChildImport::defaultProgram() {
    static QString program;
    return program;
}

Result<Level> ChildImport::operator()(const LevelSource& source, const Progress& progress) const {
    const std::string name = toUtf8(source.file);
    QProcess child;
    child.setStandardErrorFile(QProcess::nullDevice());

    child.start(program, {qText(importChildFlag)});
    if (!child.waitForStarted()) {
        return fail(name, "",
                    fmt::format("the importer {} could not be started: {}", program.toStdString(),
                                child.errorString().toStdString()));
    }
    const ImportRequest request{source.scale, source.up, source.keepSky, source.isCharacter};
    child.write(reinterpret_cast<const char*>(&request), sizeof request);
    child.write(name.data(), std::ssize(name));
    child.closeWriteChannel();

    const auto allowed = timeout + std::chrono::seconds(stampOf(source.file).size >> 20U);
    char percent = 0;
    bool isCancelled = false;
    const auto receive = [&](char* bytes, std::size_t size) {
        for (QDeadlineTimer deadline(allowed); size > 0;) {
            isCancelled = progress && !progress(std::min(static_cast<float>(percent), 90.0f) / 100.0f);
            if (isCancelled || (child.bytesAvailable() == 0 && !child.waitForReadyRead(30) &&
                                (child.state() == QProcess::NotRunning || deadline.hasExpired()))) {
                return false;
            }
            const auto got =
                static_cast<std::size_t>(std::max<qint64>(child.read(bytes, static_cast<qint64>(size)), 0));
            bytes += got;
            size -= got;
        }
        return true;
    };
    while (receive(&percent, 1) && percent != outcomeFollows) {
    }
    Result<Level> outcome;
    const bool isWhole = percent == outcomeFollows && LevelStream{receive, true}.transfer(outcome);
    const bool hangs = child.state() != QProcess::NotRunning && percent != outcomeFollows;
    child.kill();
    child.waitForFinished();
    if (isWhole || isCancelled) {
        return isWhole ? std::move(outcome) : failAsCancelled();
    }
    return fail(
        name, "",
        hangs
            ? fmt::format("the importer did not respond for {} s, and was stopped. Export it again, as glb if you can.",
                          allowed.count() / 1000)
            : "the importer crashed on this file, or ran out of memory. Export it again, as glb if you can.");
}

int runImportChild() {
#ifdef _WIN32
    _setmode(_fileno(stdin), _O_BINARY);
    _setmode(_fileno(stdout), _O_BINARY);
#elif defined(__linux__)
    prctl(PR_SET_PDEATHSIG, SIGKILL);
#endif
    ImportRequest request;
    if (!std::cin.read(reinterpret_cast<char*>(&request), sizeof request)) {
        return 2;
    }
    const std::string name(std::istreambuf_iterator<char>(std::cin), {});
    const auto send = [](const char* bytes, std::size_t size) {
        return size == 0 || std::fwrite(bytes, 1, size, stdout) == size;
    };
    char told = -1;
    const auto tell = [&](float fraction) {
        const auto percent = static_cast<char>(100.0f * fraction);
        return std::exchange(told, percent) == percent || (send(&percent, 1) && std::fflush(stdout) == 0);
    };
    Result<Level> outcome = catchExceptions([&] {
        return importLevel({.file = pathFromUtf8(name),
                            .scale = request.scale,
                            .up = request.up,
                            .keepSky = request.keepSky,
                            .isCharacter = request.isCharacter},
                           tell);
    });
    if (!outcome && outcome.error().file.empty()) {
        outcome.error().file = name;
    }
    return send(&outcomeFollows, 1) && LevelStream{send}.transfer(outcome) && std::fflush(stdout) == 0 ? 0 : 2;
}

} // namespace sightline
