#pragma once

#include <QWidget>

class QComboBox;
class QToolBar;
class QToolButton;

namespace sightline {

class Document;

/// The current take: its transport, its lanes, its comfort figures, and what can be done with it.
class TimelinePanel final : public QWidget {
    Q_OBJECT

public:
    explicit TimelinePanel(Document& document);

    /// For the menu bar, with separators.
    [[nodiscard]] const QList<QAction*>& menuActions() const { return menuActions_; }

private:
    QAction* add(const QString& name, const QString& text, const QKeySequence& keys,
                 const std::function<void(bool)>& run);
    void addTransport(QToolBar& bar);
    void addTakeActions(QToolBar& bar);
    void addFigures(QToolBar& bar);
    void refreshTakes();
    void refreshRun();

    Document* document_;
    QComboBox* takes_;
    QList<QAction*> menuActions_;
    QList<QAction*> figures_;
    QAction* changed_ = nullptr;
};

} // namespace sightline
