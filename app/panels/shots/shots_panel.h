#pragma once

#include <QTimer>
#include <QWidget>

class QLabel;
class QToolBar;
class QTreeView;
class QTreeWidget;

namespace sightline {

class Document;
class FieldButtons;
class ShotListModel;

/// The shot debugger. It has the shot list, the selected shot's traces, the probe and a switch for each trace stage.
class ShotsPanel final : public QWidget {
    Q_OBJECT

public:
    explicit ShotsPanel(Document& document);

    [[nodiscard]] const QList<QAction*>& menuActions() const { return menuActions_; }

protected:
    void showEvent(QShowEvent* event) override;

private:
    void addActions(QToolBar& bar);
    void choose(int row);
    void chooseNextDifference();
    void pin();
    void refresh();

    Document* document_;
    ShotListModel* model_;
    QTreeView* list_;
    QLabel* decision_;
    QLabel* remedy_;
    FieldButtons* thresholds_;
    QTreeWidget* segments_;
    QList<QAction*> menuActions_;
    QAction* nextDifference_ = nullptr;
    QTimer timer_;
    /// This is set while the list follows the playhead, so that it does not move the playhead in turn.
    bool following_ = false;
};

} // namespace sightline
