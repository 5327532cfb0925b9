#pragma once

#include <QTimer>
#include <QWidget>

class QLabel;
class QProgressBar;
class QSpinBox;
class QToolBar;
class QTreeWidget;

namespace sightline {

class Document;

/// Starts the search for camera volumes, lists its proposals and shows them in the viewport.
class SuggestPanel final : public QWidget {
    Q_OBJECT

public:
    explicit SuggestPanel(Document& document);

    [[nodiscard]] const QList<QAction*>& menuActions() const { return menuActions_; }

private:
    [[nodiscard]] QToolBar* makeBar();
    [[nodiscard]] std::vector<std::size_t> chosen() const;
    [[nodiscard]] QString statusText() const;
    void choose();
    void showProposals();
    void showState();
    void showPreview();

    Document* document_;
    QTreeWidget* list_;
    QLabel* status_;
    QProgressBar* progress_;
    QSpinBox* maxVolumes_;
    QAction* run_ = nullptr;
    QAction* tune_ = nullptr;
    QAction* accept_ = nullptr;
    QAction* acceptAll_ = nullptr;
    QAction* discard_ = nullptr;
    QList<QAction*> menuActions_;
    QTimer ticker_;
};

} // namespace sightline
