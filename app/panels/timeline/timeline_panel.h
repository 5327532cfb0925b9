#pragma once

#include <QWidget>

class QComboBox;
class QToolBar;
class QToolButton;

namespace sightline {

class Document;
struct Comfort;
struct Run;

/// Shows the current take, with its playback controls, tracks and comfort metrics.
class TimelinePanel final : public QWidget {
    Q_OBJECT

public:
    explicit TimelinePanel(Document& document);

    /// Returns the actions for the menu bar, including separators.
    [[nodiscard]] const QList<QAction*>& menuActions() const { return menuActions_; }

private:
    QAction* add(const QString& name, const QString& text, const QKeySequence& keys,
                 const std::function<void(bool)>& run);
    void addTransport(QToolBar& bar);
    void addTakeActions(QToolBar& bar);
    void addMetrics(QToolBar& bar);
    void refreshTakes();
    void refreshRun();
    [[nodiscard]] const Comfort& comfortOf(const Run& run) const;

    Document* document_;
    std::uint32_t tours_ = 0; ///< Each tour gets the next seed.
    QComboBox* takes_;
    QList<QAction*> menuActions_;
    QList<QAction*> metrics_;
    QAction* changed_ = nullptr;
    QAction* withShake_ = nullptr;
};

} // namespace sightline
