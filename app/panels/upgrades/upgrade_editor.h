#pragma once

#include "project/tables/curve_table.h"

#include <QWidget>

class QComboBox;
class QLineEdit;
class QListWidget;
class QSpinBox;
class QTableWidget;
class QToolBar;

namespace sightline {

class DescriptionEdit;
class Document;
class TableGrid;
class TableModel;

/// Edits one upgrade's tag, top rank, powers and description, and previews its card at every rank.
class UpgradeEditor final : public QWidget {
    Q_OBJECT

public:
    UpgradeEditor(Document& document, const TableModel& model, const TableGrid& grid);

    void choose(std::size_t upgrade);

private:
    void addActions(QToolBar& bar);
    void connectFields();
    /// Returns the selected upgrade, or null if the table has none.
    [[nodiscard]] const Upgrade* upgrade() const;
    void refresh();
    void refreshCards();
    void change(const QString& name, const std::function<void(Upgrade&)>& how);
    /// `how` edits the powers together with a parallel list of their old indices.
    void changePowers(const std::function<void(std::vector<Power>&, std::vector<std::optional<std::size_t>>&)>& how);
    void addUpgrade();
    [[nodiscard]] std::vector<Power> powersOfSelectedRows() const;

    Document* document_;
    const TableModel* model_;
    const TableGrid* grid_;
    QComboBox* chosen_;
    QLineEdit* tag_;
    QLineEdit* name_;
    QLineEdit* fields_;
    QSpinBox* topRank_;
    DescriptionEdit* description_;
    QTableWidget* powers_;
    QListWidget* cards_;
};

} // namespace sightline
