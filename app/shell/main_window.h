#pragma once

#include "model/autosave.h"
#include "model/document.h"

#include <QMainWindow>

namespace sightline {

class AuditPanel;
class FileActions;
class Layouts;
struct ToolActions;

/// Assembles the panels and menus around one document.
class MainWindow final : public QMainWindow {
    Q_OBJECT

public:
    explicit MainWindow(OpenedProject opened);
    ~MainWindow() override;

    [[nodiscard]] Document& document() { return document_; }
    [[nodiscard]] Autosave& autosave() { return autosave_; }
    /// Adds a table or workbook to the empty project, and shows only the tables.
    void openTablesAlone(const Path& file);

protected:
    void closeEvent(QCloseEvent* event) override;

private:
    QDockWidget* addDock(const QString& name, const QString& title, QWidget* panel, QMenu& menu);
    void addTools(const ToolActions& tools, const QList<QAction*>& fileAndHistory, QAction* play);
    void addPanels(QMenu& menu, const QList<QAction*>& onSelection, QWidget* timeline, QWidget* shots,
                   AuditPanel& audit, QWidget* suggest);
    void showPanel(QWidget* panel);
    void addLayoutActions(QMenu& menu, QAction* search);
    [[nodiscard]] QAction* makeSearchAction();
    [[nodiscard]] QList<QAction*> makeHistoryActions();
    void waitForLoad(const QString& label, const QFuture<void>& progress);
    void updateTitle();

    Document document_;
    Autosave autosave_{document_};
    FileActions* files_ = nullptr;
    Layouts* layouts_ = nullptr;
};

} // namespace sightline
