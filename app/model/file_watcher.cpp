#include "model/file_watcher.h"

#include "model/document.h"
#include "model/qt_text.h"
#include "model/shared_files.h"
#include "project/tables/linked_table.h"

#include <QFileInfo>
#include <QSet>

namespace sightline {

FileWatcher::FileWatcher(Document& document, std::function<bool()> mustWait, QObject* parent)
    : QObject(parent), document_(&document), mustWait_(std::move(mustWait)) {
    timer_.setSingleShot(true);
    timer_.setInterval(400);
    connect(&timer_, &QTimer::timeout, this, &FileWatcher::check);
    connect(&watcher_, &QFileSystemWatcher::fileChanged, this, &FileWatcher::scheduleCheck);
    connect(&watcher_, &QFileSystemWatcher::directoryChanged, this, &FileWatcher::scheduleCheck);
    connect(&document, &Document::changed, this, &FileWatcher::scheduleCheck);
    connect(&document, &Document::replaced, this, [this] {
        tableJob_.cancel();
        handled_.clear();
        followed_.clear();
    });
    check();
}

void FileWatcher::scheduleCheck() {
    if (!timer_.isActive()) {
        timer_.start();
    }
}

bool FileWatcher::isBusy() const {
    return document_->isDragging() || document_->isLoading() || tableJob_.isRunning() || mustWait_();
}

FileWatcher::Stamps FileWatcher::readStamps() const {
    std::vector<Path> files = meshFilesOf(document_->project()).props;
    files.push_back(document_->stage().level.source.file);
    files.push_back(document_->file());
    for (const SharedFile* shared : sharedFilesOf(document_->project())) {
        files.push_back(shared->file);
    }
    for (const ProjectTable& entry : document_->project().tables) {
        if (entry.file.is_absolute()) { // A new table has only a file name until it is saved.
            files.push_back(entry.file);
        }
        if (entry.table && entry.table->link) {
            files.push_back(entry.table->link->file);
        }
    }
    Stamps stamps;
    for (const Path& file : files) {
        if (!file.empty()) {
            stamps[file] = stampOf(file);
        }
    }
    if (const Path& model = document_->project().character.model; !model.empty()) {
        for (const Path& file : clipFilesOf(model)) {
            stamps[file] = stampOf(file);
        }
        stamps[model] = stampOf(model);
    }
    return stamps;
}

void FileWatcher::watch(const Stamps& files) {
    // Exporters often delete a file or its folder and write a new one, which ends the watch on it. So the nearest
    // folder that exists is watched too.
    QSet<QString> wanted;
    for (const auto& [file, stamp] : files) {
        if (isFile(file)) {
            wanted << qPath(file);
        }
        Path folder = absolutePath(file).parent_path();
        while (!QFileInfo::exists(qPath(folder)) && folder.has_relative_path()) {
            folder = folder.parent_path();
        }
        wanted << qPath(folder);
    }
    for (const QString& path : watcher_.files() + watcher_.directories()) {
        if (!wanted.remove(path)) {
            watcher_.removePath(path);
        }
    }
    for (const QString& path : std::as_const(wanted)) {
        watcher_.addPath(path);
    }
}

void FileWatcher::check() {
    // A file is read only after it has stopped changing.
    const Stamps previous = std::exchange(stamps_, readStamps());
    watch(stamps_);
    if (stamps_ != previous || isBusy()) {
        scheduleCheck();
        return;
    }
    if (takeChange(document_->file())) {
        emit document_->warned({{toUtf8(document_->file()), "",
                                 "the file has changed on disk. Use File ▸ Reload from disk to load that version, or "
                                 "Save as to keep both."}});
    }
    checkSharedFiles();
    for (const ProjectTable& entry : document_->project().tables) {
        if (takeChange(entry.file)) {
            readChangedTable(entry.file);
            scheduleCheck();
            return;
        }
    }
    checkLinkedSheets();
    checkMeshes();
}

bool FileWatcher::takeChange(const Path& file) {
    const auto found = stamps_.find(file);
    if (found == stamps_.end()) {
        return false;
    }
    const auto [handled, isFirstLook] = handled_.try_emplace(file, found->second);
    if (!isFirstLook && std::exchange(handled->second, found->second) == found->second) {
        return false;
    }
    const WrittenFiles& written = document_->written();
    if (written.isGone(file)) {
        const auto renamed = file == document_->file() ? findRenamedProject(file, written) : std::nullopt;
        emit document_->warned({{toUtf8(file), "",
                                 (renamed ? "the file seems to have been renamed to " + toUtf8(renamed->filename())
                                          : "the file has been moved, renamed or deleted") +
                                     ". Its contents are still here, and Save will ask what to do."}});
        return false;
    }
    const bool hasChanged = written.hasChanged(file);
    if (!hasChanged && !isFirstLook) {
        emit document_->withdrawn(toUtf8(file));
    }
    return hasChanged;
}

void FileWatcher::checkSharedFiles() {
    std::vector<Path> changed;
    for (const SharedFile* shared : sharedFilesOf(document_->project())) {
        const auto stamp = stamps_.find(shared->file);
        const auto [handled, isFirstLook] = handled_.try_emplace(shared->file, stamp->second);
        if (!isFirstLook && std::exchange(handled->second, stamp->second) == stamp->second) {
            continue;
        }
        if (checksumOfFile(shared->file) != document_->written().baseChecksum(*shared)) {
            changed.push_back(shared->file);
        } else if (!isFirstLook) {
            emit document_->withdrawn(toUtf8(shared->file));
        }
    }
    if (changed.empty()) {
        return;
    }
    if (const auto reloaded = reloadSharedFiles(*document_)) {
        document_->withdrawProblems(changed.front());
        document_->note(tr("Reloaded %1, which changed on disk.").arg(qPath(changed.front().filename())));
    } else if (!isFile(changed.front())) {
        document_->report(
            {toUtf8(changed.front()), "",
             "the shared file is gone, and the project will not open again without it. Restore it, or use "
             "File ▸ Stop sharing to copy its values into this level."});
    } else {
        const Problem& problem = reloaded.error();
        const bool isSameFile = problem.file == toUtf8(changed.front());
        document_->report(isSameFile ? problem : Problem{toUtf8(changed.front()), "", problem.cause});
    }
}

void FileWatcher::checkLinkedSheets() {
    std::map<std::uint32_t, SheetLink> stale;
    for (const ProjectTable& entry : document_->project().tables) {
        if (entry.table && entry.table->link) {
            const FileStamp stamp = stamps_[entry.table->link->file];
            const auto [known, isNew] = followed_.try_emplace(entry.id, stamp);
            if (isNew || std::exchange(known->second, stamp) != stamp) {
                stale[entry.id] = *entry.table->link;
            }
        }
    }
    if (stale.empty()) {
        return;
    }
    using Sheets = std::map<std::uint32_t, Result<CurveTable>>;
    const auto read = [stale](const JobControl&) {
        Sheets sheets;
        Warnings known;
        for (const auto& [id, link] : stale) {
            sheets.emplace(id, readChosenTable(link.file, link.choices, known));
        }
        return sheets;
    };
    tableJob_.start<Sheets>(read, [this](const Result<Sheets>& sheets) {
        if (sheets && isBusy()) {
            followed_.clear(); // The next check reads them again.
            scheduleCheck();
        } else if (sheets) {
            followSheets(*sheets);
        }
    });
}

void FileWatcher::followSheets(const std::map<std::uint32_t, Result<CurveTable>>& sheets) {
    Warnings unread;
    const bool changed = document_->edit(tr("follow the linked sheet"), [&](Project& project) {
        for (ProjectTable& entry : project.tables) {
            const auto sheet = sheets.find(entry.id);
            if (sheet == sheets.end() || !entry.table || !entry.table->link) {
                continue;
            }
            if (!sheet->second) {
                unread.push_back(sheet->second.error());
                continue;
            }
            CurveTable table = *entry.table;
            followSheet(table, *sheet->second);
            if (table != *entry.table) {
                entry.table = std::make_shared<const CurveTable>(std::move(table));
            }
        }
    });
    if (changed) {
        document_->note(tr("The numbers have followed their sheet, which changed on disk."));
    }
    if (!unread.empty()) {
        emit document_->warned(unread);
    }
}

void FileWatcher::checkMeshes() {
    const LoadedLevel& loaded = document_->stage().level;
    const MeshFileList meshFiles = meshFilesOf(document_->project());
    Stamps stale;
    const auto compare = [&](const Path& file, const FileStamp& known) {
        if (!file.empty() && stamps_[file] != known) {
            stale[file] = stamps_[file];
        }
    };
    compare(loaded.source.file, loaded.stamp);
    if (const auto known = loaded.characterFiles.find(meshFiles.character); known != loaded.characterFiles.end()) {
        if (const FileStamp stamp = stampOfCharacter(known->first); stamp != known->second.stamp) {
            stale[known->first] = stamp;
        }
    }
    for (const Path& file : meshFiles.props) {
        compare(file, loaded.meshFiles.contains(file) ? loaded.meshFiles.at(file).stamp : FileStamp());
    }
    for (const auto& [file, stamp] : staleMeshes_) {
        if (!stale.contains(file)) {
            emit document_->withdrawn(toUtf8(file));
        }
    }
    if (std::exchange(staleMeshes_, stale) != stale) {
        attemptsLeft_ = 2; // The first can fail because a buffer or texture beside the file is still being written.
        nextAttempt_.setRemainingTime(0);
    }
    if (stale.empty() || attemptsLeft_ == 0) {
        return;
    }
    scheduleCheck();
    if (!nextAttempt_.hasExpired()) {
        return;
    }
    --attemptsLeft_;
    const auto finish = [this, name = qPath(stale.begin()->first.filename())](const Result<void>& outcome) {
        nextAttempt_.setRemainingTime(1500);
        if (outcome) {
            document_->note(tr("Reloaded %1.").arg(name));
        } else if (outcome.error().wasCancelled()) {
            attemptsLeft_ = 0;
        } else if (attemptsLeft_ == 0) {
            Problem problem = outcome.error();
            problem.cause += " The level stays as it was.";
            document_->report(problem);
        }
    };
    if (const Path& level = document_->project().level.file; stale.contains(level) && stale.at(level) == FileStamp()) {
        finish(fail(toUtf8(level), "", "the file is missing. If it was moved, use File ▸ Relink the level."));
    } else {
        document_->reloadMeshes(meshFiles, finish);
    }
}

void FileWatcher::readChangedTable(const Path& file) {
    tableJob_.start<TableAsRead>([file](const JobControl&) { return readTableWithChecksum(file); },
                                 [this, file](const Result<TableAsRead>& read) {
                                     if (!read) {
                                         document_->report(read.error());
                                     } else if (isBusy() || stampOf(file) != handled_[file]) {
                                         handled_.erase(file); // The next check reads it again.
                                         scheduleCheck();
                                     } else {
                                         document_->withdrawProblems(file);
                                         mergeTable(file, *read);
                                     }
                                 });
}

void FileWatcher::mergeTable(const Path& file, const TableAsRead& read) {
    const auto& tables = document_->project().tables;
    const auto entry =
        std::find_if(tables.begin(), tables.end(), [&](const ProjectTable& each) { return each.file == file; });
    if (entry == tables.end()) {
        return;
    }
    const auto lastRead = document_->written().onDisk(*entry);
    document_->setTableOnDisk(file, read.checksum, read.table);
    if ((lastRead && *read.table == *lastRead) || (entry->table && *read.table == *entry->table)) {
        return;
    }
    const auto index = static_cast<std::size_t>(entry - tables.begin());
    if (entry->table && (!lastRead || *entry->table != *lastRead)) {
        emit tableConflicted(index, read.table);
    } else {
        applyTable(index, read.table);
    }
}

void FileWatcher::applyTable(std::size_t index, const std::shared_ptr<const CurveTable>& table) {
    const QString name = qPath(document_->project().tables[index].file.filename());
    document_->edit(tr("reload %1").arg(name), [&](Project& project) { project.tables[index].table = table; });
    document_->note(tr("Reloaded %1, which changed on disk.").arg(name));
}

} // namespace sightline
