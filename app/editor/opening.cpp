#include "editor/opening.h"

#include "document/project_file.h"
#include "editor/qt_text.h"

#include <QCoreApplication>
#include <QElapsedTimer>
#include <QLabel>
#include <QProgressDialog>
#include <QThreadPool>

#include <atomic>
#include <future>

namespace sightline {
namespace {

/// Shared with the worker, which runs on by itself after Cancel.
struct LoadJob {
    std::atomic<float> share = 0.0f;
    std::atomic<bool> cancelled = false;
    std::promise<Result<LevelAssets>> outcome;
};

Result<LevelAssets> loadAssets(const LevelSource& source, LoadJob& job) {
    const auto report = [&](float share) {
        job.share = share;
        return !job.cancelled;
    };
    try {
        return loadLevel(source, report).map([](LoadedLevel level) {
            LevelAssets assets{std::move(level)};
            assets.images = decodeImages(assets.level, assets.warnings);
            return assets;
        });
    } catch (const std::bad_alloc&) {
        return fail(textOf(source.file), "", "there is not enough memory to open it.");
    }
}

} // namespace

Result<LevelAssets> loadInBackground(QWidget* parent, const LevelSource& source) {
    const auto job = std::make_shared<LoadJob>();
    auto outcome = job->outcome.get_future();
    QThreadPool::globalInstance()->start([source, job] { job->outcome.set_value(loadAssets(source, *job)); });

    constexpr int quietMilliseconds = 300;
    QProgressDialog dialog(parent);
    auto* label = new QLabel(QObject::tr("Opening %1…").arg(qPath(source.file.filename())));
    label->setTextFormat(Qt::PlainText);
    dialog.setLabel(label);
    dialog.setWindowModality(Qt::ApplicationModal);
    QElapsedTimer waited;
    waited.start();
    while (outcome.wait_for(std::chrono::milliseconds(15)) != std::future_status::ready) {
        if (waited.elapsed() > quietMilliseconds) {
            dialog.show();
            dialog.setValue(static_cast<int>(job->share * 100.0f));
        }
        // Until the dialog is up to block it, input waits: an edit now would be lost to the result.
        QCoreApplication::processEvents(dialog.isVisible() ? QEventLoop::AllEvents
                                                           : QEventLoop::ExcludeUserInputEvents);
        if (dialog.wasCanceled()) {
            job->cancelled = true;
            return fail({});
        }
    }
    return outcome.get();
}

Result<OpenedProject> openInBackground(QWidget* parent, const Path& file, std::span<const std::string> assignments) {
    Warnings warnings;
    auto project = openProject(file, assignments, warnings);
    if (!project) {
        return fail(project.error());
    }
    readTables(*project, warnings);
    return loadInBackground(parent, project->level).map([&](LevelAssets assets) {
        return OpenedProject{std::move(*project), std::move(assets), isLevelFile(file) ? Path() : absolutePath(file),
                             warnings, !assignments.empty()};
    });
}

} // namespace sightline
