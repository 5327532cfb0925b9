#include "panels/upgrades/change_preview.h"

#include "base/text/numbers.h"
#include "model/qt_text.h"
#include "project/upgrades/table_diff.h"

#include <QApplication>
#include <QDialog>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QLabel>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace sightline {

ChangePreview::ChangePreview() : summary_(new QLabel), list_(new QTreeWidget) {
    summary_->setTextFormat(Qt::PlainText);
    summary_->setWordWrap(true);
    list_->setObjectName("changes");
    list_->setHeaderLabels({tr("Row"), tr("Rank"), tr("Before"), tr("After")});
    list_->setRootIsDecorated(false);
    list_->setUniformRowHeights(true);
    list_->setAlternatingRowColors(true);
    list_->header()->setStretchLastSection(false);
    list_->header()->setDefaultSectionSize(80);
    list_->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(list_, 1);
    layout->addWidget(summary_);
}

bool ChangePreview::showChanges(const TableDiff& diff) {
    const auto text = [](const std::optional<float>& value) { return value ? qText(formatNumber(*value)) : "–"; };
    list_->clear();
    for (const std::string& other : diff.others) {
        list_->addTopLevelItem(new QTreeWidgetItem({qText(other)}));
    }
    for (const CellChange& change : diff.cells) {
        list_->addTopLevelItem(
            new QTreeWidgetItem({qText(change.row), text(change.rank), text(change.before), text(change.after)}));
    }
    summary_->setText(tr("Cells that change: %1.").arg(diff.count) +
                      (diff.count > maxListed ? tr(" The first %1 are listed.").arg(maxListed) : QString()));
    return diff.count + diff.others.size() > 0;
}

void ChangePreview::addToSummary(const QString& text) { summary_->setText(summary_->text() + text); }

void ChangePreview::showProblem(const QString& cause) {
    list_->clear();
    summary_->setText(cause.left(1).toUpper() + cause.mid(1));
}

bool confirmChanges(const QString& title, const QString& explanation, const CurveTable& before,
                    const CurveTable& after) {
    QDialog dialog(QApplication::activeWindow());
    dialog.setWindowTitle(title);
    auto* label = new QLabel(explanation);
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    auto* preview = new ChangePreview;
    preview->showChanges(diffTables(before, after, ChangePreview::maxListed));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    auto* layout = new QVBoxLayout(&dialog);
    layout->addWidget(label);
    layout->addWidget(preview, 1);
    layout->addWidget(buttons);
    dialog.resize(580, 440);
    return dialog.exec() == QDialog::Accepted;
}

} // namespace sightline
