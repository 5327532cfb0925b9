#include "upgrades/tables_panel.h"

#include "editor/actions.h"
#include "editor/document.h"
#include "editor/file_dialogs.h"
#include "editor/qt_text.h"
#include "upgrades/table_edits.h"
#include "upgrades/table_model.h"

#include <QHeaderView>
#include <QInputDialog>
#include <QLabel>
#include <QMenu>
#include <QTabBar>
#include <QTableView>
#include <QToolBar>
#include <QToolButton>
#include <QVBoxLayout>

#include <QKeyEvent>
#include <set>

namespace sightline {
namespace {

/// The selected rows or columns, from the last, so that they can be removed in turn.
std::set<int, std::greater<>> selectedLines(const QTableView& grid, int (QModelIndex::*line)() const) {
    std::set<int, std::greater<>> lines;
    for (const QModelIndex& index : grid.selectionModel()->selectedIndexes()) {
        lines.insert((index.*line)());
    }
    return lines;
}

} // namespace

namespace {

/// Typing in a table is not for the window's tools and objects.
class Grid final : public QTableView {
protected:
    bool event(QEvent* event) override {
        const auto* key = event->type() == QEvent::ShortcutOverride ? dynamic_cast<QKeyEvent*>(event) : nullptr;
        if (key != nullptr && (key->key() < Qt::Key_F1 || key->key() > Qt::Key_F35) &&
            (!key->modifiers().testFlag(Qt::ControlModifier) || key->matches(QKeySequence::SelectAll) ||
             key->matches(QKeySequence::Copy))) {
            event->accept();
            return true;
        }
        return QTableView::event(event);
    }

    void keyPressEvent(QKeyEvent* event) override {
        const auto all = actions();
        const auto own = std::find_if(all.begin(), all.end(), [&](const QAction* action) {
            return action->shortcut() == QKeySequence(event->keyCombination());
        });
        own != all.end() ? (*own)->trigger() : QTableView::keyPressEvent(event);
    }
};

} // namespace

TablesPanel::TablesPanel(Document& document)
    : document_(&document), model_(new TableModel(document, this)), tabs_(new QTabBar), grid_(new Grid),
      empty_(new QLabel) {
    tabs_->setDocumentMode(true);
    tabs_->setExpanding(false);
    tabs_->setDrawBase(false);
    grid_->setObjectName("tableGrid");
    grid_->setModel(model_);
    grid_->setAlternatingRowColors(true);
    grid_->setFrameShape(QFrame::NoFrame);
    grid_->setContextMenuPolicy(Qt::ActionsContextMenu);
    grid_->verticalHeader()->hide();
    grid_->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 6);
    grid_->horizontalHeader()->setDefaultSectionSize(fontMetrics().horizontalAdvance("Rank 00.00") + 8);
    empty_->setObjectName("hint");
    empty_->setTextFormat(Qt::PlainText);
    empty_->setAlignment(Qt::AlignCenter);
    empty_->setWordWrap(true);

    auto* bar = new QToolBar;
    bar->setIconSize({16, 16});
    bar->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    addActions(*bar);
    auto* top = new QHBoxLayout;
    top->addWidget(tabs_, 1);
    top->addWidget(bar);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(top);
    layout->addWidget(grid_, 1);
    layout->addWidget(empty_, 1);

    connect(tabs_, &QTabBar::currentChanged, this, &TablesPanel::refresh);
    connect(&document, &Document::changed, this, &TablesPanel::refresh);
    connect(grid_->horizontalHeader(), &QHeaderView::sectionDoubleClicked, this, &TablesPanel::askForRank);
    const auto fitTags = [this] { grid_->resizeColumnToContents(0); };
    connect(model_, &TableModel::modelReset, this, fitTags);
    connect(model_, &TableModel::dataChanged, this, fitTags);
    refresh();
    fitTags();
}

void TablesPanel::addActions(QToolBar& bar) {
    auto* menu = new QMenu(tr("Table"), this);
    menu->addAction(makeAction(this, "newTable", tr("New table…"), {}, [this] {
        if (const QString name = QInputDialog::getText(this, tr("New table"), tr("The weapon's name:"));
            !name.trimmed().isEmpty()) {
            addNewTable(*document_, name);
        }
    }));
    menu->addAction(makeAction(this, "addTable", tr("Add from a file…"), {}, [this] {
        if (const auto file = askForFile(this, tr("Add a curve table"), tr("Curve tables (*.csv *.json)"))) {
            addTableFile(*document_, *file);
        }
    }));
    QAction* remove = makeAction(this, "removeTable", tr("Remove from the project"), {}, [this] {
        document_->edit(tr("remove table"), [this](Project& project) {
            if (current() < project.tables.size()) {
                project.tables.erase(project.tables.begin() + static_cast<std::ptrdiff_t>(current()));
            }
        });
    });
    menu->addAction(remove);
    menu->setIcon(iconNamed("table"));
    bar.addAction(menu->menuAction());
    qobject_cast<QToolButton*>(bar.widgetForAction(menu->menuAction()))->setPopupMode(QToolButton::InstantPopup);

    needTable_ = {makeAction(this, "addRow", tr("Add row"), {}, [this] { addRow(); }),
                  makeAction(this, "addRank", tr("Add rank"), {},
                             [this] {
                                 editTable(*document_, current(), tr("add rank"), [](CurveTable& table) {
                                     table.addRank();
                                     return Result<void>();
                                 });
                             }),
                  makeAction(this, "export", tr("Export…"), {}, [this] { exportTable(); })};
    bar.addActions(needTable_);
    QAction* clear = makeAction(this, "clearCells", tr("Clear cells"), QKeySequence::Delete, [this] { clearCells(); });
    clear->setShortcutContext(Qt::WidgetShortcut);
    grid_->addActions({needTable_[0], needTable_[1], clear,
                       makeAction(this, "removeRows", tr("Remove rows"), {}, [this] { removeRows(); }),
                       makeAction(this, "removeRanks", tr("Remove ranks"), {}, [this] { removeRanks(); })});
}

std::size_t TablesPanel::current() const { return static_cast<std::size_t>(std::max(tabs_->currentIndex(), 0)); }

void TablesPanel::refresh() {
    const auto& tables = document_->project().tables;
    const QSignalBlocker quiet(tabs_);
    const int count = static_cast<int>(tables.size());
    const bool oneAdded = count == tabs_->count() + 1;
    while (tabs_->count() != count) {
        tabs_->count() < count ? static_cast<void>(tabs_->addTab({})) : tabs_->removeTab(count);
    }
    for (int tab = 0; tab < count; ++tab) {
        const Path& file = tables[static_cast<std::size_t>(tab)].file;
        tabs_->setTabText(tab, qPath(file.stem()).replace('&', "&&"));
        tabs_->setTabToolTip(tab, plainTip(qPath(file)));
    }
    if (oneAdded) {
        tabs_->setCurrentIndex(count - 1);
    }
    model_->setTableIndex(current());

    const bool hasTable = current() < tables.size() && tables[current()].table;
    grid_->setHidden(!hasTable);
    empty_->setHidden(hasTable);
    empty_->setText(
        tables.empty()
            ? tr("No curve tables yet. Drop an Unreal CSV on the window, or choose Table ▸ New table.")
            : tr("%1 could not be read. Mend it and open the project again.").arg(qPath(tables[current()].file)));
    for (QAction* action : needTable_) {
        action->setEnabled(hasTable);
    }
}

void TablesPanel::addRow() {
    const int row = grid_->currentIndex().isValid() ? grid_->currentIndex().row() + 1 : model_->rowCount({});
    editTable(*document_, current(), tr("add row"), [row](CurveTable& table) {
        table.insertRow(static_cast<std::size_t>(row));
        return Result<void>();
    });
    grid_->setCurrentIndex(model_->index(row, 0));
    grid_->edit(grid_->currentIndex());
}

void TablesPanel::removeRows() {
    editTable(*document_, current(), tr("remove rows"), [this](CurveTable& table) {
        for (const int row : selectedLines(*grid_, &QModelIndex::row)) {
            table.rows.erase(table.rows.begin() + row);
        }
        return Result<void>();
    });
}

void TablesPanel::removeRanks() {
    editTable(*document_, current(), tr("remove ranks"), [this](CurveTable& table) {
        Result<void> outcome;
        for (const int column : selectedLines(*grid_, &QModelIndex::column)) {
            outcome = outcome && column > 0 ? table.removeRank(static_cast<std::size_t>(column - 1)) : outcome;
        }
        return outcome;
    });
}

void TablesPanel::clearCells() {
    editTable(*document_, current(), tr("clear cells"), [this](CurveTable& table) {
        Result<void> outcome;
        for (const QModelIndex& cell : grid_->selectionModel()->selectedIndexes()) {
            if (outcome && cell.column() > 0) {
                outcome = table.setCell(static_cast<std::size_t>(cell.row()),
                                        static_cast<std::size_t>(cell.column() - 1), std::nullopt);
            }
        }
        return outcome;
    });
}

void TablesPanel::askForRank(int column) {
    const QVariant rank = model_->headerData(column, Qt::Horizontal, Qt::EditRole);
    const QString typed =
        rank.isValid() ? QInputDialog::getText(this, tr("Change rank"), tr("Rank:"), QLineEdit::Normal, rank.toString())
                       : QString();
    if (!typed.isEmpty()) {
        model_->setHeaderData(column, Qt::Horizontal, typed, Qt::EditRole);
    }
}

void TablesPanel::exportTable() {
    const ProjectTable entry = document_->project().tables[current()];
    const auto file = askWhereToSave(this, tr("Export for Unreal"), entry.file.stem(),
                                     {tr("Unreal CSV (*.csv)"), tr("Unreal JSON (*.json)")});
    if (!file) {
        return;
    }
    Warnings warnings;
    const auto written = tableFormatOf(*file).and_then(
        [&](TableFormat format) { return writeTable(*entry.table, *file, format, warnings); });
    if (!written || !warnings.empty()) {
        document_->report(written ? warnings.front() : written.error());
    }
}

} // namespace sightline
