#pragma once

#include "project/document/saving.h"

#include <QObject>

class QAction;
class QMenu;
class QWidget;

namespace sightline {

class Autosave;
class Document;

/// Opens and saves projects, from the File menu or from a file that is dropped on the window.
class FileActions final : public QObject {
    Q_OBJECT

public:
    FileActions(Document& document, QWidget& window, Autosave& autosave, QMenu& menu);

    /// Returns Open and Save.
    [[nodiscard]] const QList<QAction*>& toolbarActions() const { return toolbarActions_; }
    [[nodiscard]] QAction* liveAction() const { return liveAction_; }

    /// Offers to save unsaved edits. Returns false if the user wants to keep working on them.
    [[nodiscard]] bool confirmDiscardOrSave();

    /// Handles files that are dropped on the watched object.
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void open(const Path& file);
    void chooseAndOpen();
    void watchFiles();
    void revert();
    bool save();
    bool saveAs(LinkedFiles linked = LinkedFiles::InPlace);
    bool saveTo(const SaveTarget& target);
    bool saveMovedProject();
    /// For a project whose folder has moved: finds the level, meshes, tables and takes beside its new file.
    void followMovedFiles(const Path& newFile);
    /// Asks what to do about tables and takes that are gone from disk. Returns false if the user cancels.
    bool settleGoneFiles();
    bool write(const SaveTarget& target);
    void rememberFile(const Path& file);
    void fillRecent(QMenu& menu);

    Document* document_;
    QWidget* window_;

    Autosave* autosave_;
    QList<QAction*> toolbarActions_;
    QAction* liveAction_ = nullptr;
};

} // namespace sightline
