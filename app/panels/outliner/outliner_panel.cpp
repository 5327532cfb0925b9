#include "panels/outliner/outliner_panel.h"

#include "model/document.h"
#include "model/object_flags.h"
#include "model/qt_text.h"
#include "widgets/actions.h"

#include <QHeaderView>
#include <QLineEdit>
#include <QScopedValueRollback>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace sightline {
namespace {

constexpr int nameColumn = 0;
constexpr int hiddenColumn = 1;
constexpr int lockedColumn = 2;

bool looksSame(const OutlinerRow& a, const OutlinerRow& b) {
    return std::tie(a.object, a.name, a.icon, a.hidden, a.locked, a.off, a.inherited) ==
           std::tie(b.object, b.name, b.icon, b.hidden, b.locked, b.off, b.inherited);
}

/// A tree in which clicking the eye or the lock does not change the selection.
class OutlinerTree final : public QTreeWidget {
protected:
    QItemSelectionModel::SelectionFlags selectionCommand(const QModelIndex& index, const QEvent* event) const override {
        return index.column() > nameColumn ? QItemSelectionModel::NoUpdate
                                           : QTreeWidget::selectionCommand(index, event);
    }
};

} // namespace

OutlinerPanel::OutlinerPanel(Document& document, const QList<QAction*>& contextActions)
    : document_(&document), search_(new QLineEdit), tree_(new OutlinerTree) {
    search_->setObjectName("search");
    search_->setPlaceholderText(tr("Search"));
    search_->setClearButtonEnabled(true);
    tree_->setObjectName("outliner");
    tree_->setColumnCount(3);
    tree_->setHeaderHidden(true);
    tree_->setFrameShape(QFrame::NoFrame);
    tree_->setIndentation(12);
    tree_->setUniformRowHeights(true);
    tree_->setSelectionMode(QAbstractItemView::ExtendedSelection);
    tree_->setEditTriggers(QAbstractItemView::EditKeyPressed);
    tree_->header()->setStretchLastSection(false);
    tree_->header()->setMinimumSectionSize(22);
    tree_->header()->setDefaultSectionSize(22);
    tree_->header()->setSectionResizeMode(nameColumn, QHeaderView::Stretch);
    tree_->setContextMenuPolicy(Qt::ActionsContextMenu);
    tree_->addAction(
        makeAction(this, "rename", tr("Re&name"), {}, [this] { tree_->editItem(tree_->currentItem(), nameColumn); }));
    tree_->addActions(contextActions);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 3, 0, 0);
    layout->setSpacing(3);
    layout->addWidget(search_);
    layout->addWidget(tree_);

    connect(search_, &QLineEdit::textChanged, this, &OutlinerPanel::applySearch);
    connect(tree_, &QTreeWidget::itemSelectionChanged, this, &OutlinerPanel::takeSelection);
    connect(tree_, &QTreeWidget::itemClicked, this, &OutlinerPanel::toggle);
    connect(tree_, &QTreeWidget::itemChanged, this, &OutlinerPanel::rename);
    connect(tree_, &QTreeWidget::itemDoubleClicked, this, [this](const QTreeWidgetItem* item, int column) {
        if (rowOf(item) != nullptr && column == nameColumn) {
            document_->workspace().setViewFocus({ViewFocus::Kind::SelectedObjects});
        }
    });
    connect(&document, &Document::changed, this, [this] {
        if (!document_->isDragging()) {
            refresh();
        }
    });
    connect(&document.workspace(), &Workspace::selectionChanged, this, &OutlinerPanel::showSelection);
    refresh();
}

const OutlinerRow* OutlinerPanel::rowOf(const QTreeWidgetItem* item) const {
    if (item->parent() == nullptr) {
        return nullptr;
    }
    return &groups_[static_cast<std::size_t>(tree_->indexOfTopLevelItem(item->parent()))]
                .rows[item->data(nameColumn, Qt::UserRole).toULongLong()];
}

void OutlinerPanel::showRow(QTreeWidgetItem& item, const OutlinerRow& row) const {
    item.setText(nameColumn, qText(row.name));
    item.setIcon(nameColumn, iconNamed(qText(row.icon)));
    item.setToolTip(nameColumn, plainTooltip(qText(row.name) +
                                             (row.off ? tr("\nIt is not drawn, or does not collide.") : QString())));
    item.setForeground(nameColumn, palette().brush(row.hidden ? QPalette::PlaceholderText : QPalette::Text));
    QFont style = font();
    style.setItalic(row.off);
    item.setFont(nameColumn, style);
    item.setFlags(item.flags().setFlag(Qt::ItemIsEditable, row.object.id != 0));
    item.setIcon(hiddenColumn, row.hasFlags ? iconNamed(row.hidden ? "eyeShut" : "eye") : QIcon());
    item.setIcon(lockedColumn, row.hasFlags ? iconNamed(row.locked ? "padlock" : "padlockOpen") : QIcon());
    item.setToolTip(hiddenColumn, row.hasFlags ? tr("Hide or show it in the editor's view") : QString());
    item.setToolTip(lockedColumn, row.hasFlags ? tr("Lock or unlock it") : QString());
    if (row.inherited) { // The kinds that can be inherited have no lock.
        item.setIcon(lockedColumn, iconNamed("inherited"));
        item.setToolTip(lockedColumn, tr("Inherited from the shared file"));
    }
}

void OutlinerPanel::refresh() {
    {
        const QScopedValueRollback quiet(updating_, true);
        const std::vector<OutlinerGroup> before =
            std::exchange(groups_, outlinerGroups(document_->project(), document_->stage()));
        for (std::size_t group = 0; group < groups_.size(); ++group) {
            const std::vector<OutlinerRow>& rows = groups_[group].rows;
            if (before.empty()) {
                auto* added = new QTreeWidgetItem(tree_);
                added->setFlags(Qt::ItemIsEnabled);
                added->setForeground(nameColumn, palette().brush(QPalette::PlaceholderText));
                added->setExpanded(true);
            }
            QTreeWidgetItem* heading = tree_->topLevelItem(static_cast<int>(group));
            heading->setText(nameColumn, groups_[group].title + QString("  %1").arg(rows.size()));
            while (heading->childCount() > static_cast<int>(rows.size())) {
                delete heading->takeChild(heading->childCount() - 1);
            }
            QList<QTreeWidgetItem*> added;
            for (std::size_t index = 0; index < rows.size(); ++index) {
                if (static_cast<int>(index) >= heading->childCount()) {
                    added << new QTreeWidgetItem;
                    added.back()->setData(nameColumn, Qt::UserRole, qulonglong{index});
                    showRow(*added.back(), rows[index]);
                } else if (!looksSame(before[group].rows[index], rows[index])) {
                    showRow(*heading->child(static_cast<int>(index)), rows[index]);
                }
            }
            heading->addChildren(added);
        }
    }
    applySearch();
    showSelection();
}

void OutlinerPanel::applySearch() {
    const QStringList words = search_->text().split(' ', Qt::SkipEmptyParts);
    for (int group = 0; group < tree_->topLevelItemCount(); ++group) {
        QTreeWidgetItem* heading = tree_->topLevelItem(group);
        bool anyShown = false;
        for (int index = 0; index < heading->childCount(); ++index) {
            QTreeWidgetItem* item = heading->child(index);
            const bool shown = std::all_of(words.begin(), words.end(), [&](const QString& word) {
                return item->text(nameColumn).contains(word, Qt::CaseInsensitive);
            });
            if (item->isHidden() == shown) {
                item->setHidden(!shown);
            }
            anyShown = anyShown || shown;
        }
        heading->setHidden(!anyShown);
        heading->setExpanded(heading->isExpanded() || !words.isEmpty());
    }
}

void OutlinerPanel::showSelection() {
    if (updating_) {
        return;
    }
    const QScopedValueRollback quiet(updating_, true);
    QItemSelection wanted;
    for (std::size_t group = 0; group < groups_.size(); ++group) {
        const QModelIndex heading = tree_->model()->index(static_cast<int>(group), 0);
        // Qt compares every range with every other, so neighbouring rows share one.
        const std::vector<OutlinerRow>& rows = groups_[group].rows;
        const auto isSelected = [&](const OutlinerRow& row) { return document_->selection().contains(row.object); };
        for (auto first = rows.begin(); (first = std::find_if(first, rows.end(), isSelected)) != rows.end();) {
            const auto end = std::find_if_not(first, rows.end(), isSelected);
            wanted.select(tree_->model()->index(static_cast<int>(first - rows.begin()), nameColumn, heading),
                          tree_->model()->index(static_cast<int>(end - rows.begin()) - 1, lockedColumn, heading));
            first = end;
        }
    }
    if (!wanted.isEmpty() && !wanted.contains(tree_->currentIndex())) {
        tree_->selectionModel()->setCurrentIndex(wanted.front().topLeft(), QItemSelectionModel::NoUpdate);
    }
    tree_->selectionModel()->select(wanted, QItemSelectionModel::ClearAndSelect);
}

void OutlinerPanel::takeSelection() {
    if (updating_) {
        return;
    }
    const QScopedValueRollback quiet(updating_, true);
    Selection selection;
    for (const QTreeWidgetItem* item : tree_->selectedItems()) {
        selection.insert(rowOf(item)->object);
    }
    document_->workspace().select(std::move(selection));
}

void OutlinerPanel::toggle(const QTreeWidgetItem* item, int column) {
    const OutlinerRow* row = rowOf(item);
    if (row == nullptr || column == nameColumn || !row->hasFlags) {
        return;
    }
    const Selection objects =
        document_->selection().contains(row->object) ? document_->selection() : Selection{row->object};
    if (column == hiddenColumn) {
        setObjectsHidden(*document_, objects, !row->hidden);
    } else {
        setObjectsLocked(*document_, objects, !row->locked);
    }
}

void OutlinerPanel::rename(const QTreeWidgetItem* item) {
    if (updating_ || rowOf(item) == nullptr) {
        return;
    }
    const OutlinerRow row = *rowOf(item);
    const std::string name = item->text(nameColumn).trimmed().toStdString();
    {
        // Restore the project's name first, in case the edit is refused.
        const QScopedValueRollback quiet(updating_, true);
        showRow(*item->parent()->child(item->data(nameColumn, Qt::UserRole).toInt()), row);
    }
    document_->edit(tr("rename %1").arg(qText(row.name)), [&](Project& project) {
        forEachSelected(project, {row.object}, [&](auto& object) { object.identity.name = name; });
    });
}

} // namespace sightline
