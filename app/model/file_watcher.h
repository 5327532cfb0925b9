#pragma once

#include "model/job.h"
#include "model/table_edits.h"
#include "simulation/stage/loaded_level.h"

#include <QDeadlineTimer>
#include <QFileSystemWatcher>
#include <QTimer>

namespace sightline {

/// Follows changes that other programs make to the project's files. It reloads the level and the other meshes, applies
/// a changed table or shared file as an undo step, and warns when a file is gone or the project file itself has
/// changed.
class FileWatcher final : public QObject {
    Q_OBJECT

public:
    /// Changes are put off for as long as `mustWait` returns true, for example while a dialog is open.
    FileWatcher(Document& document, std::function<bool()> mustWait, QObject* parent);

    /// Replaces one of the project's tables with the version from its file.
    void applyTable(std::size_t index, const std::shared_ptr<const CurveTable>& table);

signals:
    /// A table has changed both on disk and in the editor. Call `applyTable` to use the version on disk.
    void tableConflicted(std::size_t index, const std::shared_ptr<const sightline::CurveTable>& onDisk);

private:
    using Stamps = std::map<Path, FileStamp>;

    void scheduleCheck();
    void check();
    [[nodiscard]] bool isBusy() const;
    [[nodiscard]] Stamps readStamps() const;
    void watch(const Stamps& files);
    /// Looks once at each new stamp of a project or table file. Returns true if its contents differ from what was last
    /// read. It warns of a file that is gone, and withdraws the problems of one that is as it was.
    [[nodiscard]] bool takeChange(const Path& file);
    void checkMeshes();
    void checkSharedFiles();
    void checkLinkedSheets();
    void followSheets(const std::map<std::uint32_t, Result<CurveTable>>& sheets);
    void readChangedTable(const Path& file);
    void mergeTable(const Path& file, const TableAsRead& read);

    Document* document_;
    std::function<bool()> mustWait_;
    QFileSystemWatcher watcher_;
    QTimer timer_;
    Stamps stamps_;      ///< The stamp of every watched file at the last check.
    Stamps handled_;     ///< The stamps of the project and table files that have been dealt with.
    Stamps staleMeshes_; ///< The level and mesh files that differ from what is loaded.
    int attemptsLeft_ = 0;
    std::map<std::uint32_t, FileStamp> followed_; ///< The stamp of each linked table's sheet when it was read.
    QDeadlineTimer nextAttempt_;
    LatestJob tableJob_;
};

} // namespace sightline
