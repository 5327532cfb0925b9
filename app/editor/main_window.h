#pragma once

#include "editor/document.h"

#include <QMainWindow>

namespace sightline {

class AuditPanel;
class FileActions;
struct ToolActions;

/// Assembles the panels and menus around one document.
class MainWindow final : public QMainWindow {
    Q_OBJECT

public:
    explicit MainWindow(OpenedProject opened);
    ~MainWindow() override;

    [[nodiscard]] Document& document() { return document_; }

protected:
    void closeEvent(QCloseEvent* event) override;

private:
    QDockWidget* addDock(const QString& name, const QString& title, QWidget* panel, Qt::DockWidgetArea area,
                         QMenu& menu);
    void addTools(const ToolActions& tools, QAction* play);
    void addPanels(QMenu& menu, const QList<QAction*>& onSelection, QWidget* timeline, QWidget* shots,
                   AuditPanel& audit);
    void addHistoryActions(QMenu& menu);
    void updateTitle();

    Document document_;
    FileActions* files_ = nullptr;
};

} // namespace sightline
