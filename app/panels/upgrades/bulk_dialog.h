#pragma once

#include "project/upgrades/bulk_edits.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QDialogButtonBox;
class QFormLayout;
class QLineEdit;
class QRadioButton;

namespace sightline {

class ChangePreview;

using CurveTables = std::vector<std::shared_ptr<const CurveTable>>;

/// What a bulk edit can apply to.
struct BulkScope {
    CurveTables tables; ///< The project's. One that could not be read is null.
    std::size_t current = 0;
    CellSelection selected{};
    QString tag{};
    QString filter{};
};

/// Buffs, nerfs, scales or fills the selected cells or a whole tag, with a live preview.
class BulkDialog final : public QDialog {
    Q_OBJECT

public:
    BulkDialog(QWidget* parent, BulkScope scope, bool fills);

    /// Returns the tables with the previewed change applied.
    [[nodiscard]] Result<CurveTables> edited() const;
    [[nodiscard]] QString stepName() const;

private:
    void refresh();
    [[nodiscard]] CellSelection cellsIn(std::size_t table) const;
    [[nodiscard]] Result<std::shared_ptr<const CurveTable>> editedTable(std::size_t table, const BulkEdit& edit) const;
    /// Asks which way is better for the doubtful rows that a buff covers. Returns how many have no answer.
    int askDirections(bool isBuff);

    BulkScope scope_;
    std::map<std::string, QComboBox*> directions_; ///< The questions, by row.
    QFormLayout* form_;
    QComboBox* operation_;
    QLineEdit* amount_;
    QLineEdit* last_;
    QRadioButton* byTag_;
    QRadioButton* byFilter_;
    QCheckBox* everyWeapon_;
    QLineEdit* tag_;
    ChangePreview* preview_;
    QDialogButtonBox* buttons_;
};

} // namespace sightline
