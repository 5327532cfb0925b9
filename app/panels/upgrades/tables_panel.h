#pragma once

#include "model/job.h"

#include <QTimer>
#include <QWidget>

class QLabel;
class QLineEdit;
class QListWidget;
class QTabBar;
class QTabWidget;
class QToolBar;

namespace sightline {

class Document;
struct CurveTable;
class TableGrid;
class TableModel;
class UpgradeEditor;

/// The Upgrades panel. It has a tab for each table, with the table's grid, graph, upgrades and problems.
class TablesPanel final : public QWidget {
    Q_OBJECT

public:
    explicit TablesPanel(Document& document);

private:
    void addActions(QToolBar& bar);
    void refresh();
    void checkTable();
    void listProblems();
    void goToProblem(int index);
    void exportTable();
    void exportWorkbook();
    void writePatchNotes();
    [[nodiscard]] std::size_t current() const;

    Document* document_;
    TableModel* model_;
    QTabBar* tabs_;
    QLineEdit* filter_;
    TableGrid* grid_;
    UpgradeEditor* upgrades_;
    QListWidget* problemList_;
    QTabWidget* pages_;
    QWidget* body_ = nullptr;
    QLabel* empty_;
    QList<QAction*> needTable_;
    Warnings problems_;
    /// Each table as it was first shown, by its id. Patch notes start from there unless A is pinned.
    std::map<std::uint32_t, std::shared_ptr<const CurveTable>> asOpened_;
    QTimer problemsTimer_;
    LatestJob problemsJob_;
};

} // namespace sightline
