#pragma once

#include "document/project_file.h"
#include "editor/opening.h"

#include <QObject>
#include <QUndoStack>

namespace sightline {

/// The open project and its history. Panels read it, edit it and listen to it, and know nothing of each other.
class Document final : public QObject {
    Q_OBJECT

public:
    using Change = std::function<void(Project&)>;

    explicit Document(OpenedProject opened);

    [[nodiscard]] const Project& project() const { return now_.project; }
    [[nodiscard]] const Stage& stage() const { return stage_; }
    [[nodiscard]] const LevelImages& images() const { return now_.assets->images; }
    [[nodiscard]] const Path& file() const { return file_; }
    [[nodiscard]] QString title() const;
    [[nodiscard]] bool isModified() const { return !history_.isClean(); }
    [[nodiscard]] QUndoStack& history() { return history_; }

    /// What is wrong with the project as it stands, with what was said on opening it.
    [[nodiscard]] Warnings warnings() const;

    void replace(OpenedProject opened);
    [[nodiscard]] Result<void> save(const Path& file);

    /// One step of the history, or none if nothing changes. A change to the level's source loads it first; if that
    /// fails, it is reported and the project stays as it was.
    void edit(const QString& name, const Change& change);

    /// A drag shows its change at once and becomes one step when it ends. Each update starts again from the project
    /// as it was before the drag. Any other edit, and undo, cancel the drag, and its later updates are ignored.
    void beginDrag(const QString& name);
    void updateDrag(const Change& change);
    void endDrag();
    void cancelDrag();
    [[nodiscard]] bool isDragging() const { return beforeDrag_.has_value(); }

    void undo();
    void redo();

    /// Tells the user, without stopping them.
    void report(const Problem& problem);

signals:
    /// Another project was opened. `changed` comes first.
    void replaced();
    void changed();
    void saved();
    void reported(const sightline::Problem& problem);

private:
    struct Version {
        Project project;
        std::shared_ptr<const LevelAssets> assets;
    };
    class Step;

    void show(Version version);
    void commit(const QString& name, Version before, Version after);

    Version now_;
    Stage stage_;
    Path file_;
    WrittenTables writtenTables_;
    std::map<Path, Path> tablePlaces_; ///< Where saving put the tables that older versions still list as unsaved.
    Warnings openingWarnings_;
    QUndoStack history_;
    std::optional<Version> beforeDrag_;
    QString dragName_;
};

} // namespace sightline
