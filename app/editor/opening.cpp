#include "editor/opening.h"

#include "document/project_file.h"
#include "editor/file_dialogs.h"
#include "editor/qt_text.h"

#include <QCoreApplication>
#include <QElapsedTimer>
#include <QLabel>
#include <QProgressDialog>
#include <QThreadPool>

#include <QMessageBox>
#include <QPushButton>
#include <QScopedValueRollback>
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

Result<LevelAssets> loadAssets(const LevelSource& source, const std::vector<Path>& meshFiles,
                               const LevelAssets& previous, LoadJob& job) {
    const auto report = [&](float share) {
        job.share = share;
        return !job.cancelled;
    };
    try {
        return loadLevel(source, meshFiles, report, previous.level).map([&](LoadedLevel level) {
            LevelAssets assets{std::move(level)};
            assets.images = decodeImages(assets.level, assets.warnings, previous.images);
            return assets;
        });
    } catch (const std::bad_alloc&) {
        return fail(textOf(source.file), "", "there is not enough memory to open it.");
    }
}

bool loadUnderWay = false;

enum class MissingLevelChoice : std::uint8_t { Locate, GoWithout, Cancel };

MissingLevelChoice askAboutMissingLevel(QWidget* parent, const Path& level) {
    QMessageBox question(QMessageBox::Warning, QObject::tr("Level not found"),
                         QObject::tr("The project's level is not at\n%1\n\nYour volumes, props and settings are safe.")
                             .arg(qPath(level)),
                         QMessageBox::Cancel, parent);
    question.setTextFormat(Qt::PlainText);
    QPushButton* locate = question.addButton(QObject::tr("&Locate…"), QMessageBox::AcceptRole);
    const QPushButton* without = question.addButton(QObject::tr("&Open without it"), QMessageBox::ActionRole);
    question.setDefaultButton(locate);
    question.exec();
    if (question.clickedButton() == locate) {
        return MissingLevelChoice::Locate;
    }
    return question.clickedButton() == without ? MissingLevelChoice::GoWithout : MissingLevelChoice::Cancel;
}

} // namespace

bool isLoading() { return loadUnderWay; }

std::optional<Path> askForMovedLevel(QWidget* parent, const Path& old) {
    return askForFile(parent,
                      old.empty() ? QObject::tr("Choose the level")
                                  : QObject::tr("Where is %1 now?").arg(qPath(old.filename())),
                      QObject::tr("Levels (%1)").arg(levelPatterns()));
}

Result<LevelAssets> loadInBackground(QWidget* parent, const LevelSource& source, const std::vector<Path>& meshFiles,
                                     const LevelAssets& previous) {
    const QScopedValueRollback busy(loadUnderWay, true);
    const auto job = std::make_shared<LoadJob>();
    auto outcome = job->outcome.get_future();
    QThreadPool::globalInstance()->start(
        [=] { job->outcome.set_value(loadAssets(source, meshFiles, previous, *job)); });

    constexpr int quietMilliseconds = 300;
    QProgressDialog dialog(parent);
    auto* label = new QLabel(
        QObject::tr("Opening %1…")
            .arg(qPath((source.file.empty() && !meshFiles.empty() ? meshFiles.back() : source.file).filename())));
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
    bool relinked = false;
    LevelAssets none;
    if (Path& level = project->level.file; !isLevelFile(file) && !level.empty() && !isFile(level)) {
        const MissingLevelChoice choice = askAboutMissingLevel(parent, level);
        if (choice == MissingLevelChoice::GoWithout) {
            none.level.source = project->level;
        } else if (const auto found =
                       choice == MissingLevelChoice::Locate ? askForMovedLevel(parent, level) : std::nullopt) {
            level = *found;
            relinked = true;
        } else {
            return fail(textOf(level), "", "there is no such file.");
        }
    }
    return loadInBackground(parent, project->level, meshFilesOf(*project), none).map([&](LevelAssets assets) {
        return OpenedProject{std::move(*project), std::move(assets), isLevelFile(file) ? Path() : absolutePath(file),
                             warnings, relinked || !assignments.empty()};
    });
}

} // namespace sightline
