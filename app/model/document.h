#pragma once

#include "model/auditor.h"
#include "model/opening.h"
#include "model/playback.h"
#include "model/replay.h"
#include "model/suggester.h"
#include "model/workspace.h"
#include "project/document/project_file.h"

#include <QObject>
#include <QUndoStack>

namespace sightline {

/// The open project and its undo history. Panels read it, edit it and listen to it, and know nothing of each other.
///
/// Most changes apply at once. One that must load a mesh or rebuild a large level's collision runs in the background:
/// `loadStarted` is emitted, the old project stays on show, and other edits are refused until the load has ended.
class Document final : public QObject {
    Q_OBJECT

public:
    using Change = std::function<void(Project&)>;

    explicit Document(OpenedProject opened);

    [[nodiscard]] const Project& project() const { return current_.project; }
    [[nodiscard]] const Stage& stage() const { return stage_; }
    /// Returns a copy of the project and its stage, for a background job to use.
    [[nodiscard]] std::shared_ptr<const Scenario> scenario() const;
    [[nodiscard]] const PreparedMeshes& meshes() const { return current_.assets->meshes; }
    [[nodiscard]] const Path& file() const { return file_; }
    [[nodiscard]] QString title() const;
    [[nodiscard]] bool isModified() const { return !history_.isClean(); }
    [[nodiscard]] QUndoStack& history() { return history_; }

    [[nodiscard]] Workspace& workspace() { return workspace_; }
    [[nodiscard]] const Workspace& workspace() const { return workspace_; }
    [[nodiscard]] const Selection& selection() const { return workspace_.selection(); }
    [[nodiscard]] Replay& replay() { return *replay_; }
    [[nodiscard]] const Replay& replay() const { return *replay_; }
    [[nodiscard]] Playback& playback() { return *playback_; }
    [[nodiscard]] Auditor& auditor() { return *auditor_; }
    [[nodiscard]] Suggester& suggester() { return *suggester_; }
    [[nodiscard]] const ViewFilter& filter() const { return filter_; }
    /// Returns the project's current warnings, followed by those from opening it.
    [[nodiscard]] Warnings warnings() const;

    void replace(OpenedProject opened);
    [[nodiscard]] Result<void> save(const Path& file, LinkedFiles linked = LinkedFiles::InPlace);
    [[nodiscard]] const WrittenFiles& written() const { return written_; }

    void setTableOnDisk(const Path& file, std::optional<std::uint32_t> checksum,
                        std::shared_ptr<const CurveTable> table) {
        written_.checksums[file] = checksum;
        written_.tables[file] = std::move(table);
    }

    /// Records that the shared files of `project` have just been read, and reads the tables that they have added to it.
    void noteSharedFilesRead(Project& project);

    /// Loads those of the level and `meshFiles` that are new or have changed on disk, in the background. This is not an
    /// undo step, and nothing changes if it fails.
    void reloadMeshes(const MeshFileList& meshFiles, const std::function<void(Result<void>)>& onFinished);

    [[nodiscard]] bool isLoading() const { return loadJob_.isRunning(); }
    /// Abandons the change that is being loaded.
    void cancelLoad();

    /// Applies a change as one undo step. A change that makes the project invalid, or whose level cannot be loaded, is
    /// reported and leaves the project as it was. Returns whether the change did anything and was accepted.
    bool edit(const QString& name, const Change& change);

    /// A drag shows its change at once and becomes one undo step when it ends. Each update starts again from the
    /// project as it was before the drag. Any other edit, and undo, cancel the drag, and its later updates are ignored.
    void beginDrag(const QString& name);
    /// An invalid update is not shown. If it is the last one, the drag ends on the last valid update and says why.
    Result<void> updateDrag(const Change& change);
    void endDrag();
    void cancelDrag();
    [[nodiscard]] bool isDragging() const { return beforeDrag_.has_value(); }

    void undo();
    void redo();

    /// Shows an error in the message bar, unless it only says that the user cancelled.
    void report(const Problem& problem) {
        if (!problem.wasCancelled()) {
            emit reported(problem);
        }
    }
    /// Takes back the errors and warnings about a file, because their cause is gone.
    void withdrawProblems(const Path& file);
    /// Shows a short status message under the viewport.
    void note(const QString& text) const { emit noted(text); }

signals:
    /// Another project was opened. `changed` is emitted first.
    void replaced();
    void changed();
    void saved();
    void reloaded();
    void loadStarted(const QString& label, const QFuture<void>& progress);
    void filterChanged();
    void noted(const QString& text) const;
    void warned(const sightline::Warnings& warnings);
    void reported(const sightline::Problem& problem);
    void withdrawn(const std::string& file);

private:
    struct Version {
        Project project;
        std::shared_ptr<LevelAssets> assets; ///< A reload changes this for every version that shares it.
    };
    using LoadHandler = std::function<void(Result<LevelAssets>)>;
    class Step;

    /// Prepares a version in the background, so that `onFinished` can show it quickly. If `meshFiles` is given, they
    /// and the level are loaded first.
    void startLoad(const Version& version, const std::optional<MeshFileList>& meshFiles, LoadHandler onFinished);
    [[nodiscard]] bool isSlowToShow(const Version& version) const;
    void show(Version version);
    /// Shows `atHistoryIndex_`, which the history has just moved to that index.
    void restore(int historyIndex, const Selection& selection);
    [[nodiscard]] Result<Version> applyChange(const Change& change, const Version& before) const;
    bool commit(const QString& name, const Version& before, const Version& after);
    void recordMovedFile(std::uint32_t id, const Path& from, const Path& to);
    void updateFilter();

    Version current_;
    Stage stage_;
    std::optional<Stage> preparedStage_; ///< A background job built this for the next `show`.
    Path file_;

    WrittenFiles written_;
    /// Maps a table's or take's id, and the path that older versions still hold, to where saving has moved it.
    std::map<std::pair<std::uint32_t, Path>, Path> movedFiles_;
    Warnings openingWarnings_;
    QUndoStack history_;
    Version atHistoryIndex_; ///< It differs from `current_` during a drag, and while an undo is loading.
    int shownIndex_ = 0;     ///< The history index of `current_`. It lags behind the history while an undo is loading.
    std::optional<Version> beforeDrag_;
    QString dragName_;
    Result<void> lastDragUpdate_;
    Workspace workspace_;
    ViewFilter filter_;
    std::unique_ptr<Replay> replay_;
    std::unique_ptr<Playback> playback_;
    std::unique_ptr<Auditor> auditor_;
    std::unique_ptr<Suggester> suggester_;
    LoadHandler onLoadFinished_;
    LatestJob loadJob_;
};

} // namespace sightline
