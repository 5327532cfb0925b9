#include "panels/upgrades/bulk_dialog.h"

#include "model/qt_text.h"
#include "panels/upgrades/change_preview.h"
#include "project/tables/row_rules.h"
#include "project/upgrades/cell_text.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QRadioButton>
#include <set>

namespace sightline {
namespace {

struct BulkChoice {
    const char* name;
    const char* amount;
    BulkKind kind;
    double sign = 1.0;
};

constexpr std::array<BulkChoice, 8> bulkChoices{{{"Buff", "By %", BulkKind::Buff},
                                                 {"Nerf", "By %", BulkKind::Buff, -1.0},
                                                 {"Multiply", "By", BulkKind::Multiply},
                                                 {"Add", "Amount", BulkKind::Add},
                                                 {"Round", "To the nearest", BulkKind::Round},
                                                 {"Fill: linear", "First", BulkKind::Linear},
                                                 {"Fill: geometric", "First", BulkKind::Geometric},
                                                 {"Fill: diminishing", "First", BulkKind::Diminishing}}};
constexpr int firstFill = 5;

/// Names the rows for which lower is better, because a buff that lowers a value looks like a mistake.
QString lowerIsBetterNote(const CurveTable& before, const CurveTable& after) {
    constexpr int maxNamed = 4;
    QStringList names;
    for (std::size_t row = 0; row < before.rows.size() && names.size() <= maxNamed; ++row) {
        if (before.rows[row].cells != after.rows[row].cells && before.rows[row].better() == Better::Lower) {
            names.append(names.size() < maxNamed ? qText(before.rows[row].name) : QObject::tr("others"));
        }
    }
    return names.isEmpty()
               ? QString()
               : QObject::tr(" Lower counts as better for %1. To change that, set Better beside the row's graph.")
                     .arg(QLocale().createSeparatedList(names));
}

} // namespace

BulkDialog::BulkDialog(QWidget* parent, BulkScope scope, bool fills)
    : QDialog(parent), scope_(std::move(scope)), form_(new QFormLayout(this)), operation_(new QComboBox),
      amount_(new QLineEdit("10")), last_(new QLineEdit("50")), byTag_(new QRadioButton(tr("Under the tag"))),
      byFilter_(new QRadioButton(tr("The rows that the filter shows"))),
      everyWeapon_(new QCheckBox(tr("In every weapon"))), tag_(new QLineEdit(scope_.tag)), preview_(new ChangePreview),
      buttons_(new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel)) {
    setWindowTitle(tr("Change many values"));
    for (const BulkChoice& choice : bulkChoices) {
        operation_->addItem(choice.name);
    }
    operation_->setCurrentIndex(fills ? firstFill : 0);
    amount_->setObjectName("bulkAmount");
    tag_->setObjectName("bulkTag");
    tag_->setPlaceholderText(tr("Every row. * stands for any word, as in Upgrade.*.Bleed"));
    auto* bySelection = new QRadioButton(tr("The selected cells"));
    const CellSelection& selected = scope_.selected;
    bySelection->setEnabled(!selected.empty());
    byFilter_->setEnabled(!scope_.filter.isEmpty());
    everyWeapon_->setObjectName("everyWeapon");
    // A single selected cell is only the cursor, so it does not count as a range.
    const bool isRange =
        selected.size() > 1 ||
        (!selected.empty() && (fills || std::count(selected[0].columns.begin(), selected[0].columns.end(), true) > 1));
    (isRange ? bySelection : byFilter_->isEnabled() ? byFilter_ : byTag_)->setChecked(true);
    form_->addRow(tr("Change"), operation_);
    form_->addRow(tr("By"), amount_);
    form_->addRow(tr("Last"), last_);
    form_->addRow(bySelection);
    form_->addRow(byFilter_);
    form_->addRow(byTag_, tag_);
    form_->addRow(everyWeapon_);
    form_->addRow(preview_);
    form_->addRow(buttons_);
    resize(600, 520);

    connect(operation_, &QComboBox::currentIndexChanged, this, &BulkDialog::refresh);
    for (const QAbstractButton* button : std::initializer_list<QAbstractButton*>{byTag_, byFilter_, everyWeapon_}) {
        connect(button, &QAbstractButton::toggled, this, &BulkDialog::refresh);
    }
    connect(tag_, &QLineEdit::textEdited, byTag_, [this] { byTag_->setChecked(true); });
    for (const QLineEdit* field : {amount_, last_, tag_}) {
        connect(field, &QLineEdit::textChanged, this, &BulkDialog::refresh);
    }
    connect(buttons_, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons_, &QDialogButtonBox::rejected, this, &QDialog::reject);
    refresh();
    amount_->setFocus();
    amount_->selectAll();
}

QString BulkDialog::stepName() const {
    const QString tag = tag_->text().trimmed().isEmpty() ? tr("every row") : tag_->text();
    return operation_->currentText().toLower() + " " +
           (byTag_->isChecked()      ? tag
            : byFilter_->isChecked() ? scope_.filter
                                     : tr("the selected cells"));
}

CellSelection BulkDialog::cellsIn(std::size_t table) const {
    const bool bySelection = !byTag_->isChecked() && !byFilter_->isChecked();
    if (!scope_.tables[table] || (table != scope_.current && (bySelection || !everyWeapon_->isChecked()))) {
        return {};
    }
    const CurveTable& source = *scope_.tables[table];
    if (!byFilter_->isChecked()) {
        return bySelection ? scope_.selected
                           : cellsUnderTag(source, tag_->text().toStdString()).value_or(CellSelection());
    }
    CellSelection cells;
    for (const std::size_t row : rowsMatching(source, scope_.filter.toStdString())) {
        cells.push_back({row, std::vector(source.ranks.size(), true)});
    }
    return cells;
}

Result<std::shared_ptr<const CurveTable>> BulkDialog::editedTable(std::size_t table, const BulkEdit& edit) const {
    const auto& before = scope_.tables[table];
    const CellSelection cells = cellsIn(table);
    if (cells.empty()) {
        return before;
    }
    CurveTable changed = *before;
    for (const RowCells& each : cells) {
        CurveRow& row = changed.rows[each.row];
        if (const auto asked = directions_.find(row.name);
            asked != directions_.end() && asked->second->currentIndex() > 0 && edit.kind == BulkKind::Buff) {
            row.style.better = static_cast<Better>(asked->second->currentIndex() - 1);
        }
    }
    return applyBulkEdit(changed, cells, edit).map([&] {
        // A plain sheet has nowhere to keep the answers.
        for (std::size_t row = 0; before->upgrades.empty() && !before->link && row < changed.rows.size(); ++row) {
            changed.rows[row].style.better = before->rows[row].style.better;
        }
        return changed == *before ? before : std::make_shared<const CurveTable>(std::move(changed));
    });
}

int BulkDialog::askDirections(bool isBuff) {
    constexpr std::size_t maxQuestions = 6;
    std::set<std::string> doubtful;
    for (std::size_t table = 0; isBuff && table < scope_.tables.size(); ++table) {
        for (const RowCells& each : cellsIn(table)) {
            if (const CurveRow& row = scope_.tables[table]->rows[each.row]; isDoubtful(row)) {
                doubtful.insert(row.name);
            }
        }
    }
    auto unanswered = static_cast<int>(doubtful.size());
    std::size_t shown = 0;
    for (const auto& [name, box] : directions_) {
        form_->setRowVisible(box, false);
    }
    for (const std::string& name : doubtful) {
        if (++shown > maxQuestions) {
            break;
        }
        QComboBox*& box = directions_[name];
        if (box == nullptr) {
            box = new QComboBox;
            box->setObjectName("better." + qText(name));
            box->addItems({tr("Which is better? Until you say, it is left as it is"), tr("Higher is better"),
                           tr("Lower is better")});
            auto* label = new QLabel(qText(name));
            label->setTextFormat(Qt::PlainText);
            form_->insertRow(form_->rowCount() - 2, label, box);
            connect(box, &QComboBox::currentIndexChanged, this, &BulkDialog::refresh);
        }
        form_->setRowVisible(box, true);
        unanswered -= box->currentIndex() > 0 ? 1 : 0;
    }
    return unanswered;
}

Result<CurveTables> BulkDialog::edited() const {
    const BulkChoice& choice = bulkChoices[static_cast<std::size_t>(operation_->currentIndex())];
    const auto amount =
        parseTypedNumber((choice.kind == BulkKind::Buff ? amount_->text().remove('%') : amount_->text()).toStdString());
    const auto last = choice.kind >= BulkKind::Linear ? parseTypedNumber(last_->text().toStdString()) : 0.0;
    if (!amount || !last) {
        return fail(amount ? last.error() : amount.error());
    }
    CurveTables tables;
    bool coversAny = !byTag_->isChecked();
    for (std::size_t table = 0; table < scope_.tables.size(); ++table) {
        auto changed = editedTable(table, {choice.kind, choice.sign * *amount, *last});
        if (!changed) {
            return fail(changed.error());
        }
        coversAny = coversAny || !cellsIn(table).empty();
        tables.push_back(std::move(*changed));
    }
    return coversAny ? Result<CurveTables>(tables)
                     : cellsUnderTag(*scope_.tables[scope_.current], tag_->text().toStdString())
                           .map([&](const CellSelection&) { return tables; });
}

void BulkDialog::refresh() {
    qobject_cast<QLabel*>(form_->labelForField(amount_))
        ->setText(bulkChoices[static_cast<std::size_t>(operation_->currentIndex())].amount);
    form_->setRowVisible(last_, operation_->currentIndex() >= firstFill);
    const bool isBuff = bulkChoices[static_cast<std::size_t>(operation_->currentIndex())].kind == BulkKind::Buff;
    everyWeapon_->setEnabled(byTag_->isChecked() || byFilter_->isChecked());
    const int unanswered = askDirections(isBuff);
    const auto tables = edited();
    buttons_->button(QDialogButtonBox::Ok)->setEnabled(false);
    if (!tables) {
        preview_->showProblem(qText(tables.error().cause));
        return;
    }
    TableDiff all;
    QString lowered;
    for (std::size_t index = 0; index < tables->size(); ++index) {
        if (const auto& before = scope_.tables[index]; before != (*tables)[index]) {
            const TableDiff diff = diffTables(*before, *(*tables)[index], ChangePreview::maxListed - all.cells.size());
            all.cells.insert(all.cells.end(), diff.cells.begin(), diff.cells.end());
            all.count += diff.count;
            lowered = lowered.isEmpty() && isBuff ? lowerIsBetterNote(*before, *(*tables)[index]) : lowered;
        }
    }
    buttons_->button(QDialogButtonBox::Ok)->setEnabled(preview_->showChanges(all));
    preview_->addToSummary(
        lowered + (unanswered > 0 ? tr(" Rows that are left because their direction is in doubt: %1.").arg(unanswered)
                                  : QString()));
}

} // namespace sightline
