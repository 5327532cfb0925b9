#pragma once

#include <QTimer>
#include <QWidget>

class QLabel;
class QToolBar;
class QTreeView;
class QTreeWidget;

namespace sightline {

class Document;
class ShotListModel;

/// The trace debugger: the shot list, the chosen shot's segments, the probe and the stages' switches.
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
    void pin();
    void refresh();

    Document* document_;
    ShotListModel* model_;
    QTreeView* list_;
    QLabel* decision_;
    QTreeWidget* segments_;
    QList<QAction*> menuActions_;
    QTimer timer_;
    bool following_ = false; ///< The list is following the playhead, and must not move it.
};

} // namespace sightline
