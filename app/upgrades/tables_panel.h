#pragma once

#include <QWidget>

class QLabel;
class QTabBar;
class QTableView;
class QToolBar;

namespace sightline {

class Document;
class TableModel;

/// A tab for each curve table, over a grid that edits it.
class TablesPanel final : public QWidget {
    Q_OBJECT

public:
    explicit TablesPanel(Document& document);

private:
    void addActions(QToolBar& bar);
    void refresh();
    void addRow();
    void removeRows();
    void removeRanks();
    void clearCells();
    void askForRank(int column);
    void exportTable();
    [[nodiscard]] std::size_t current() const;

    Document* document_;
    TableModel* model_;
    QTabBar* tabs_;
    QTableView* grid_;
    QLabel* empty_;
    QList<QAction*> needTable_;
};

} // namespace sightline
