#pragma once

#include "simulation/balance/rank_gains.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QTableWidget;
class QToolBar;
class QTreeWidget;

namespace sightline {

class Document;
class FieldButtons;
class RankChart;

/// Shows one figure for every build against every enemy, and what each upgrade's ranks do to the chosen fight.
class BalancePanel final : public QWidget {
    Q_OBJECT

public:
    explicit BalancePanel(Document& document);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void addActions(QToolBar& bar);
    void refresh();
    void fillGrid(const Balance& balance);
    void fillGains(const Balance& balance);
    [[nodiscard]] FightChoice chosenFight() const;

    Document* document_;
    QComboBox* figure_;
    QTableWidget* grid_;
    QTreeWidget* upgrades_;
    RankChart* chart_;
    QLabel* hint_;
    FieldButtons* buttons_;
};

} // namespace sightline
