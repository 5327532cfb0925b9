#include "panels/timeline/compare_panel.h"

#include "model/document.h"
#include "model/qt_text.h"
#include "simulation/checks/differences.h"

#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QStyledItemDelegate>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace sightline {

namespace {

/// The end of a key says the most, so it is its start that is left out.
class KeyDelegate final : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override {
        QStyledItemDelegate::initStyleOption(option, index);
        option->textElideMode = Qt::ElideLeft;
    }
};

QString shortened(const std::string& value) {
    constexpr int longest = 10;
    const QString text = qText(value);
    return text.size() > longest ? text.left(longest - 1) + "…" : text;
}

} // namespace

ComparePanel::ComparePanel(Document& document) : document_(&document), hint_(new QLabel), table_(new QTreeWidget) {
    hint_->setObjectName("hint");
    hint_->setWordWrap(true);
    hint_->setMargin(8);
    hint_->setAlignment(Qt::AlignTop);
    table_->setObjectName("differences");
    table_->setHeaderLabels({tr("Property"), tr("A"), tr("B")});
    table_->setRootIsDecorated(false);
    table_->setFrameShape(QFrame::NoFrame);
    table_->setTextElideMode(Qt::ElideRight);
    table_->setItemDelegateForColumn(0, new KeyDelegate(table_));
    table_->header()->setStretchLastSection(false);
    table_->header()->setMinimumSectionSize(30);
    table_->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    table_->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    auto* revert = new QPushButton(tr("Go back to A"));
    revert_ = revert;
    revert->setObjectName("revertToA");
    revert->setFocusPolicy(Qt::TabFocus);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    layout->addWidget(hint_, 1);
    layout->addWidget(table_, 1);
    layout->addWidget(revert);
    connect(revert, &QPushButton::clicked, this, [this] {
        document_->edit(tr("go back to A"), [&](Project& project) {
            Project a = document_->replay().scenarioA()->project;
            a.shots = std::move(project.shots);
            a.takes = std::move(project.takes);
            a.auditStarts = std::move(project.auditStarts);
            a.accepted = std::move(project.accepted);

            project = std::move(a);
        });
    });
    connect(&document.replay(), &Replay::takesChanged, this, &ComparePanel::refresh);
    refresh();
}

void ComparePanel::refresh() {
    const auto& a = document_->replay().scenarioA();
    const std::vector<Difference> differences =
        a ? differencesBetween(a->project, document_->project()) : std::vector<Difference>();
    table_->clear();
    for (const Difference& each : differences) {
        auto* item = new QTreeWidgetItem(table_, {qText(each.key), shortened(each.a), shortened(each.b)});
        item->setToolTip(0, plainTooltip(tr("%1\nA: %2\nB: %3").arg(qText(each.key), qText(each.a), qText(each.b))));
    }
    hint_->setText(a ? tr("A is pinned. Now edit anything: the current project is B.")
                     : tr("Press Pin as A on the timeline, and then edit, to compare the two."));
    hint_->setHidden(!differences.empty());
    table_->setHidden(differences.empty());
    revert_->setHidden(differences.empty());
    if (!std::exchange(wasPinned_, a != nullptr) && a) {
        document_->workspace().setActivePanel(PanelId::Compare);
    }
}

} // namespace sightline
