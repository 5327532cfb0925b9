#pragma once

#include "model/auditor.h"

#include <QWidget>

class QComboBox;

class QLabel;
class QMenu;
class QProgressBar;
class QToolBar;
class QTreeWidget;

namespace sightline {

class FieldButtons;

/// Runs the audit, lists its findings and chooses the heat map.
class AuditPanel final : public QWidget {
    Q_OBJECT

public:
    explicit AuditPanel(Document& document);

    /// Tells the panel whether its dock can be seen. The heat map is shown only while it can.
    void setOnScreen(bool isOnScreen);

    [[nodiscard]] const QList<QAction*>& menuActions() const { return menuActions_; }

private:
    [[nodiscard]] QToolBar* makeBar(QWidget* settings);
    void fillStartsMenu(QMenu& menu);
    /// Returns the selected finding, or null.
    [[nodiscard]] const Finding* chosen() const;
    void choose();
    void showState();
    void showResult();
    void showHeat();

    Document* document_;
    Auditor* auditor_;
    std::shared_ptr<const Audit> listed_;
    std::shared_ptr<const Audit> beforeFix_; ///< The audit from before a quick fix, kept until the next one finishes.
    AuditRule fixedRule_ = AuditRule::PlayerHidden;
    QTreeWidget* list_;
    QComboBox* heat_;
    QLabel* status_;
    QLabel* advice_;
    FieldButtons* buttons_;
    QLabel* legend_;
    QProgressBar* progress_;
    QAction* run_ = nullptr;
    QAction* fix_ = nullptr;
    QAction* accept_ = nullptr;
    QAction* save_ = nullptr;
    QList<QAction*> menuActions_;
    QTimer ticker_;
    bool isShown_ = false;
};

} // namespace sightline
