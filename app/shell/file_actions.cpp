#include "shell/file_actions.h"

#include "base/text/encoding.h"
#include "model/autosave.h"
#include "model/capture_watcher.h"
#include "model/document.h"
#include "model/file_watcher.h"
#include "model/qt_text.h"
#include "model/shared_files.h"
#include "panels/inspector/sharing_section.h"
#include "panels/timeline/take_edits.h"
#include "panels/upgrades/change_preview.h"
#include "panels/upgrades/table_import.h"
#include "project/document/migration.h"
#include "project/document/project_file.h"
#include "project/takes/capture_file.h"
#include "project/takes/take_file.h"
#include "shell/export_actions.h"
#include "shell/open_project.h"
#include "shell/recovery.h"
#include "shell/video_export.h"
#include "widgets/actions.h"
#include "widgets/file_dialogs.h"
#include "widgets/progress.h"

#include <QCoreApplication>
#include <QDropEvent>
#include <QLocale>
#include <QMenu>
#include <QMessageBox>
#include <QMimeData>
#include <QPushButton>
#include <QSettings>
#include <QTimer>

namespace sightline {
namespace {

constexpr const char* recentKey = "recentFiles";

QString fileNames(const std::vector<Path>& files) {
    QStringList names;
    for (const Path& file : files) {
        names << qPath(file.filename());
    }
    return QLocale().createSeparatedList(names);
}

OpenedProject emptyProject() {
    Project project = projectWithDefaults();
    project.spawn.position = Vec3::Zero();
    project.props.push_back({{"Ground"}, {.position = up(-0.5f), .size = {60.0f, 1.0f, 60.0f}}});
    return {project};
}

/// Returns where to save the tables of a project that has nothing else, and so needs no file of its own.
std::optional<Path> folderOfLoneTables(Project project) {
    const std::vector<ProjectTable> tables = std::exchange(project.tables, {});
    if (tables.empty() || !tables.front().table || project != projectWithDefaults()) {
        return std::nullopt;
    }
    const auto& link = tables.front().table->link;
    const Path file = link && tables.front().file.is_relative() ? link->file : tables.front().file;
    return file.is_absolute() ? std::optional(file.parent_path()) : std::nullopt;
}

} // namespace

FileActions::FileActions(Document& document, QWidget& window, Autosave& autosave, QMenu& menu)
    : QObject(&window), document_(&document), window_(&window), autosave_(&autosave) {
    menu.addAction(makeAction(this, "new", tr("&New project"), QKeySequence::New, [this] {
        if (confirmDiscardOrSave()) {
            document_->replace(emptyProject());
        }
    }));
    menu.addAction(
        makeAction(this, "open", tr("&Open project or level…"), QKeySequence::Open, [this] { chooseAndOpen(); }));
    toolbarActions_ << menu.actions().back();
    QMenu* recent = menu.addMenu(tr("Open &recent"));
    recent->setObjectName("recent");
    connect(recent, &QMenu::aboutToShow, this, [this, recent] { fillRecent(*recent); });
    menu.addAction(makeAction(this, "sample", tr("Open the sa&mple"), {}, [this] {
        if (auto sample = openSample(); sample && confirmDiscardOrSave()) {
            document_->replace(std::move(*sample));
        }
    }));
    menu.addAction(makeAction(this, "revert", tr("Reload from &disk"), {}, [this] { revert(); }));
    menu.addAction(makeAction(this, "recover", tr("Re&cover unsaved work…"), {}, [this] {
        if (Autosave::orphans().empty()) {
            document_->note(tr("There is no unsaved work to recover."));
        } else if (confirmDiscardOrSave()) {
            offerRecovery(*document_, *autosave_, window_);
        }
    }));

    menu.addSeparator();
    menu.addAction(makeAction(this, "save", tr("&Save"), QKeySequence::Save, [this] { save(); }));
    toolbarActions_ << menu.actions().back();
    menu.addAction(makeAction(this, "saveAs", tr("Save &as…"), QKeySequence("Ctrl+Shift+S"), [this] { saveAs(); }));
    menu.addSeparator();
    menu.addActions(makeExportActions(document, window));
    liveAction_ = menu.actions().back();
    menu.addAction(makeVideoAction(document, window));
    menu.addSeparator();
    menu.addActions(makeSharingActions(document, window));
    menu.addAction(makeAction(this, "relink", tr("Re&link the level…"), {}, [this] {
        if (const auto file = askForMovedLevel(window_, document_->project().level.file)) {
            document_->edit(tr("relink the level"), [&](Project& project) { project.level.file = *file; });
        }
    }));
    menu.addSeparator();
    menu.addAction(makeAction(this, "quit", tr("&Quit"), QKeySequence("Ctrl+Q"), [this] { window_->close(); }));
    rememberFile(document.file().empty() ? document.project().level.file : document.file());
    watchFiles();
}

void FileActions::revert() {
    if (document_->file().empty()) {
        document_->note(tr("This project has never been saved."));
    } else if (!document_->isModified() ||
               QMessageBox::question(
                   window_, tr("Reload from disk"), tr("Discard your unsaved edits and load the version on disk?"),
                   QMessageBox::Discard | QMessageBox::Cancel, QMessageBox::Cancel) == QMessageBox::Discard) {
        auto opened = openWithProgress(window_, document_->file());
        if (opened) {
            document_->replace(std::move(*opened));
        } else {
            document_->report(opened.error());
        }
    }
}

void FileActions::watchFiles() {
    new CaptureWatcher(*document_, isEditorBusy, this);
    auto* watcher = new FileWatcher(*document_, isEditorBusy, this);
    connect(watcher, &FileWatcher::tableConflicted, this,
            [this, watcher](std::size_t index, const std::shared_ptr<const CurveTable>& onDisk) {
                const ProjectTable entry = document_->project().tables[index];
                if (confirmChanges(tr("%1 changed on disk").arg(qPath(entry.file.filename())),
                                   tr("You have edited this table here too. OK loads the file's values, which can be "
                                      "undone. Cancel keeps your values, and saving will overwrite the file."),
                                   *entry.table, *onDisk)) {
                    watcher->applyTable(index, onDisk);
                }
            });
}

bool FileActions::confirmDiscardOrSave() {
    finishTyping();
    if (!document_->isModified()) {
        return true;
    }
    QMessageBox question(QMessageBox::Question, tr("Unsaved changes"),
                         tr("Save the changes to %1?").arg(document_->title()),
                         QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, window_);
    question.setTextFormat(Qt::PlainText);
    const int answer = question.exec();
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save());
}

bool FileActions::eventFilter(QObject* /*watched*/, QEvent* event) {
    auto* drop = dynamic_cast<QDropEvent*>(event);
    const QUrl url = drop != nullptr ? drop->mimeData()->urls().value(0) : QUrl();
    if (!url.isLocalFile() || isEditorBusy()) {
        return false;
    }
    drop->setDropAction(Qt::CopyAction);
    drop->accept();
    if (event->type() == QEvent::Drop) {
        // Opening is queued, so that the application that the file was dragged from does not have to wait.
        QTimer::singleShot(0, this, [this, file = pathFromQt(url.toLocalFile())] {
            if (!isEditorBusy()) {
                open(file);
            }
        });
    }
    return true;
}

void FileActions::open(const Path& file) {
    const std::string extension = extensionOf(file);
    const bool isSheet = extension == ".csv" || extension == ".tsv" || extension == ".txt";
    if (isCaptureFile(file) || extension == ".log" ||
        (isSheet && detectCsvKind(readTextFile(file).value_or("")) != CsvKind::Other)) {
        importTake(*document_, file);
        return;
    }
    if (isTableFile(file)) {
        addTableFile(*document_, file);
        document_->workspace().setActivePanel(PanelId::Upgrades);
        return;
    }
    // Read the file first, so that a bad file asks no question. Read it again if the user's answer saved over it.
    auto opened = openWithProgress(window_, file);
    const bool hadEdits = document_->isModified();
    if (opened && !confirmDiscardOrSave()) {
        return;
    }
    if (opened && hadEdits && !document_->isModified() && opened->file == document_->file()) {
        opened = openWithProgress(window_, file);
    }
    if (!opened) {
        document_->report(opened.error());
        return;
    }
    document_->replace(std::move(*opened));
    rememberFile(file);
}

void FileActions::chooseAndOpen() {
    if (const auto file =
            askForFile(window_, tr("Open"),
                       tr("Projects, levels and tables (*.sightline %1 *.upgrades *.csv *.json *.xlsx *.ods)")
                           .arg(levelPatterns()))) {
        open(*file);
    }
}

bool FileActions::save() {
    if (document_->file().empty()) {
        const auto folder = folderOfLoneTables(document_->project());
        return folder ? settleGoneFiles() && saveTo({*folder / "tables", LinkedFiles::Alone}) : saveAs();
    }
    return document_->written().isGone(document_->file()) ? saveMovedProject()
                                                          : settleGoneFiles() && saveTo({document_->file()});
}

bool FileActions::saveMovedProject() {
    const Path old = document_->file();
    const auto renamed = findRenamedProject(old, document_->written());
    QMessageBox question(
        QMessageBox::Warning, tr("Project moved or deleted"),
        renamed ? tr("%1 is gone, and seems to have been renamed to %2.")
                      .arg(qPath(old.filename()), qPath(renamed->filename()))
                : tr("%1 is gone: it has been moved, renamed or deleted. Your work is still here.").arg(qPath(old)),
        QMessageBox::Cancel, window_);
    question.setTextFormat(Qt::PlainText);
    QPushButton* follow =
        renamed ? question.addButton(tr("&Save under the new name"), QMessageBox::AcceptRole) : nullptr;
    QPushButton* elsewhere = question.addButton(tr("Save &as…"), QMessageBox::AcceptRole);
    const QPushButton* again = question.addButton(tr("&Recreate the old file"), QMessageBox::DestructiveRole);
    question.setDefaultButton(renamed ? follow : elsewhere);
    question.exec();
    if (question.clickedButton() == elsewhere) {
        return saveAs();
    }
    const bool follows = renamed && question.clickedButton() == follow;
    return (follows || question.clickedButton() == again) && settleGoneFiles() && saveTo({follows ? *renamed : old});
}

void FileActions::followMovedFiles(const Path& newFile) {
    const Path oldFolder = document_->file().parent_path();
    const auto follow = [&](Path& file) {
        const Path moved = (newFile.parent_path() / file.lexically_relative(oldFolder)).lexically_normal();
        if (!oldFolder.empty() && file.is_absolute() && !isFile(file) && isFile(moved)) {
            file = moved;
        }
    };
    document_->edit(tr("follow the moved files"), [&](Project& project) {
        follow(project.level.file);
        follow(project.character.model);
        std::ranges::for_each(project.props, [&](Prop& prop) { follow(prop.settings.file); });
        std::ranges::for_each(project.tables, follow, &ProjectTable::file);
        std::ranges::for_each(project.takes, follow, &ProjectTake::file);
        followMovedSharedFile(project, follow);
    });
    if (document_->isLoading()) {
        QCoreApplication::sendPostedEvents(window_, QEvent::MetaCall); // The window waits for the level.
    }
}

bool FileActions::settleGoneFiles() {
    const std::vector<Path> gone = findGoneFiles(document_->project(), document_->written());
    if (gone.empty()) {
        return true;
    }
    QMessageBox question(
        QMessageBox::Warning, tr("Files moved or deleted"),
        tr("The project still lists %1, which another program has moved or deleted.").arg(fileNames(gone)),
        QMessageBox::Cancel, window_);
    question.setTextFormat(Qt::PlainText);
    const QPushButton* again = question.addButton(tr("&Recreate"), QMessageBox::AcceptRole);
    const QPushButton* remove = question.addButton(tr("Remove from the &project"), QMessageBox::DestructiveRole);
    question.setDefaultButton(QMessageBox::Cancel);
    question.exec();
    if (question.clickedButton() != remove) {
        return question.clickedButton() == again;
    }
    return document_->edit(tr("remove %1").arg(fileNames(gone)), [&](Project& project) {
        const auto isGone = [&](const auto& entry) { return std::ranges::count(gone, entry.file) > 0; };
        std::erase_if(project.tables, isGone);
        std::erase_if(project.takes, isGone);
    });
}

bool FileActions::saveAs(LinkedFiles linked) {
    const Path& known = document_->file().empty() ? document_->project().level.file : document_->file();
    const Path suggestion = known.parent_path() / pathFromQt(document_->title() + qText(projectExtension));
    const auto file = askWhereToSave(window_, tr("Save project"), suggestion, {tr("Sightline projects (*.sightline)")});
    // The original project still uses its tables, takes and export folder, so the copy needs its own.
    if (!file) {
        return false;
    }
    const Path target = absolutePath(*file) == document_->file() ? document_->file() : realPath(*file);
    const bool keepsOriginal = isFile(document_->file()) && realPath(target) != realPath(document_->file());
    if (keepsOriginal || linked == LinkedFiles::Copied) {
        return saveTo({target, LinkedFiles::Copied});
    }
    followMovedFiles(target);
    return settleGoneFiles() && saveTo({target});
}

bool FileActions::saveTo(const SaveTarget& target) {
    if (const auto conflicts = findSaveConflicts(document_->project(), document_->written(), target);
        !conflicts.empty()) {
        QMessageBox question(
            QMessageBox::Warning, tr("Changed on disk"),
            tr("Another program has changed %1 on disk. Replace overwrites it with your version. Save as keeps both.")
                .arg(fileNames(conflicts)),
            QMessageBox::Cancel, window_);
        question.setTextFormat(Qt::PlainText);
        const QPushButton* replace = question.addButton(tr("&Replace"), QMessageBox::DestructiveRole);
        QPushButton* elsewhere = question.addButton(tr("Save &as…"), QMessageBox::AcceptRole);
        question.setDefaultButton(elsewhere);
        question.exec();
        if (question.clickedButton() != replace) {
            return question.clickedButton() == elsewhere && saveAs(LinkedFiles::Copied);
        }
    }
    return write(target);
}

bool FileActions::write(const SaveTarget& target) {
    const Path& file = target.file;
    const bool isCopy = target.linked == LinkedFiles::Copied;
    const bool leftExport = isCopy && absolutePath(file) != document_->file() && !document_->file().empty() &&
                            document_->edit(tr("clear the export folder"), [](Project& project) {
                                project.exporting.folder.clear();
                                project.exporting.onSave = false;
                                project.exporting.live = false;
                            });
    const bool copiesFiles = isCopy && !(document_->project().tables.empty() && document_->project().takes.empty());
    const auto saved = document_->save(file, target.linked);
    if (saved) {
        if (target.linked != LinkedFiles::Alone) {
            rememberFile(file);
        }
        if (copiesFiles || leftExport) {
            document_->note(
                tr("Saved a copy.") +
                (copiesFiles ? tr(" It has its own tables and takes, in %1-files.").arg(qPath(file.stem())) : "") +
                (leftExport ? tr(" Its first export will ask for a folder.") : ""));
        }
    } else {
        if (leftExport) {
            document_->undo();
        }
        document_->report(saved.error());
    }
    return saved.has_value();
}

void FileActions::rememberFile(const Path& file) {
    constexpr int maxRecent = 10;
    if (file.empty()) {
        return;
    }
    QSettings settings;
    QStringList files = settings.value(recentKey).toStringList();
    files.prepend(qPath(absolutePath(file)));
    files.removeDuplicates();
    settings.setValue(recentKey, files.mid(0, maxRecent));
}

void FileActions::fillRecent(QMenu& menu) {
    menu.clear();
    for (const QString& file : QSettings().value(recentKey).toStringList()) {
        menu.addAction(QString(file).replace('&', "&&"), this, [this, file] { open(pathFromQt(file)); });
    }
    if (menu.isEmpty()) {
        menu.addAction(tr("Nothing has been opened yet"))->setEnabled(false);
    }
}

} // namespace sightline
