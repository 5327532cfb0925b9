#include "shell/open_project.h"

#include "model/qt_text.h"
#include "model/sample.h"
#include "widgets/file_dialogs.h"
#include "widgets/progress.h"

#include <QMessageBox>
#include <QPushButton>

namespace sightline {

namespace {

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

std::optional<Path> askForMovedLevel(QWidget* parent, const Path& old) {
    return askForFile(parent,
                      old.empty() ? QObject::tr("Choose the level")
                                  : QObject::tr("Where is %1 now?").arg(qPath(old.filename())),
                      QObject::tr("Levels (%1)").arg(levelPatterns()));
}

Result<OpenedProject> openWithProgress(QWidget* parent, const Path& file, std::span<const std::string> assignments) {
    auto opened = runWithProgress<OpenedProject>(parent, QObject::tr("Opening %1…").arg(qPath(file.filename())),
                                                 [file, copied = std::vector(assignments.begin(), assignments.end())](
                                                     const JobControl&) { return readProjectFiles(file, copied); });
    return opened ? loadLevelWithProgress(parent, std::move(*opened)) : opened;
}

Result<OpenedProject> loadLevelWithProgress(QWidget* parent, OpenedProject opened) {
    LevelSource& source = opened.project.level;
    LevelAssets previous;
    if ((opened.edited || !opened.file.empty()) && !source.file.empty() && !isFile(source.file)) {
        const MissingLevelChoice choice = askAboutMissingLevel(parent, source.file);
        if (choice == MissingLevelChoice::GoWithout) {
            previous.level.source = source; // A missing file that is already known keeps its empty level.
        } else if (const auto found =
                       choice == MissingLevelChoice::Locate ? askForMovedLevel(parent, source.file) : std::nullopt) {
            source.file = *found;
            opened.edited = true;
        } else {
            return fail(toUtf8(source.file), "", "there is no such file.");
        }
    }
    const auto load = [project = opened.project, previous](const JobControl& control) {
        return loadAssets(project.level, meshFilesOf(project), previous, control).and_then([&](LevelAssets assets) {
            return prepareLevel(project, std::move(assets), {});
        });
    };
    return runWithProgress<PreparedLevel>(parent, loadingLabel(source, meshFilesOf(opened.project)), load)
        .map([&](PreparedLevel level) {
            opened.level = std::move(level);
            return std::move(opened);
        });
}

Result<OpenedProject> openSample(std::span<const std::string> assignments) {
    auto sample = readSample(assignments);
    if (!sample) {
        return fail(sample.error());
    }
    return loadLevelWithProgress(nullptr, std::move(*sample));
}

} // namespace sightline
