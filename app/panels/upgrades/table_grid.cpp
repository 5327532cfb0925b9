#include "panels/upgrades/table_grid.h"

#include "model/document.h"
#include "model/qt_text.h"
#include "model/table_edits.h"
#include "panels/upgrades/bulk_dialog.h"
#include "panels/upgrades/table_model.h"
#include "project/upgrades/cell_text.h"
#include "project/upgrades/renaming.h"
#include "upgrades/tag.h"
#include "widgets/actions.h"

#include <QApplication>
#include <QClipboard>
#include <QHeaderView>
#include <QInputDialog>
#include <QKeyEvent>

namespace sightline {
namespace {

/// Returns the longest tag that is a parent of all the rows.
std::string sharedTag(const CurveTable& table, const std::vector<std::size_t>& rows) {
    std::string tag = rows.empty() ? "" : table.rows[rows.front()].name;
    for (const std::size_t row : rows) {
        while (!isUnderTag(table.rows[row].name, tag)) {
            tag = tag.substr(0, tag.find('.') == std::string::npos ? 0 : tag.rfind('.'));
        }
    }
    return tag;
}

template <class Visit> Result<void> forEachCell(const CellSelection& cells, const Visit& visit) {
    for (const RowCells& each : cells) {
        for (std::size_t column = 0; column < each.columns.size(); ++column) {
            if (!each.columns[column]) {
                continue;
            }
            if (Result<void> outcome = visit(each.row, column); !outcome) {
                return outcome;
            }
        }
    }
    return {};
}

} // namespace

TableGrid::TableGrid(Document& document, TableModel& model) : document_(&document), model_(&model) {
    setObjectName("tableGrid");
    setModel(&model);
    setAlternatingRowColors(true);
    setFrameShape(QFrame::NoFrame);
    setContextMenuPolicy(Qt::ActionsContextMenu);
    verticalHeader()->hide();
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 6);
    horizontalHeader()->setDefaultSectionSize(fontMetrics().horizontalAdvance("Rank 100") + 6);
    horizontalHeader()->setResizeContentsPrecision(60);
    horizontalHeader()->setHighlightSections(false);
    connect(horizontalHeader(), &QHeaderView::sectionDoubleClicked, this, &TableGrid::askForRank);
    connect(&model, &TableModel::tableChanged, this, [this] { fitColumns(); });
    makeActions();
    buffAction()->setShortcutContext(Qt::WindowShortcut);
    fitColumns();
}

void TableGrid::fitColumns() {
    constexpr int maxFitted = 24;
    for (int column = 0; column < std::min(model_->columnCount({}), maxFitted); ++column) {
        resizeColumnToContents(column);
    }
}

void TableGrid::makeActions() {
    const auto add = [this](const QString& name, const QString& text, const QKeySequence& keys,
                            const std::function<void()>& run) {
        QAction* action = makeAction(this, name, text, keys, [this, run] {
            if (model_->table()) {
                run();
            }
        });
        action->setShortcutContext(Qt::WidgetShortcut);
        action->setShortcutVisibleInContextMenu(true);
        addAction(action);
    };
    add("buff", tr("Buff or nerf…"), QKeySequence("Ctrl+B"), [this] { askForBulkEdit(false); });
    add("progression", tr("Fill from a progression…"), {}, [this] { askForBulkEdit(true); });
    add("fillDown", tr("Fill down"), QKeySequence("Ctrl+D"), [this] { fill(true); });
    add("fillRight", tr("Fill right"), QKeySequence("Ctrl+R"), [this] { fill(false); });
    addAction(makeSeparator(this));
    add("cutCells", tr("Cut"), QKeySequence::Cut, [this] {
        copy();
        clear();
    });
    add("copyCells", tr("Copy"), QKeySequence::Copy, [this] { copy(); });
    add("pasteCells", tr("Paste"), QKeySequence::Paste, [this] { paste(); });
    add("clearCells", tr("Clear"), Qt::Key_Delete, [this] { clear(); });
    addAction(makeSeparator(this));
    add("addRow", tr("Add row"), Qt::Key_Insert, [this] { addRow(); });
    add("rowUp", tr("Move row up"), QKeySequence("Alt+Up"), [this] { moveRow(-1); });
    add("rowDown", tr("Move row down"), QKeySequence("Alt+Down"), [this] { moveRow(1); });
    add("removeRows", tr("Remove rows"), {}, [this] { removeRows(); });
    add("renameTag", tr("Rename a tag and all under it…"), {}, [this] { askForRename(); });
    addAction(makeSeparator(this));
    add("addRank", tr("Add rank"), {}, [this] {
        change(tr("add rank"), [](CurveTable& table) {
            table.addRank();
            return Result<void>();
        });
    });
    add("moveRank", tr("Change this rank…"), {}, [this] { askForRank(currentIndex().column()); });
    add("removeRanks", tr("Remove ranks"), {}, [this] { removeRanks(); });
}

QAction* TableGrid::actionFor(const QKeyEvent& key) const {
    const QList<QAction*> all = actions();
    const auto found = std::find_if(all.begin(), all.end(), [&](const QAction* action) {
        return action->shortcut() == QKeySequence(key.keyCombination());
    });
    return found == all.end() ? nullptr : *found;
}

bool TableGrid::event(QEvent* event) {
    // Keys typed here must not trigger the window's tool and object shortcuts.
    const auto* key = event->type() == QEvent::ShortcutOverride ? dynamic_cast<QKeyEvent*>(event) : nullptr;
    if (key != nullptr && (key->key() < Qt::Key_F1 || key->key() > Qt::Key_F35) &&
        (!key->modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier) ||
         key->matches(QKeySequence::SelectAll) || actionFor(*key) != nullptr)) {
        event->accept();
        return true;
    }
    return QTableView::event(event);
}

void TableGrid::keyPressEvent(QKeyEvent* event) {
    if (QAction* action = actionFor(*event); action != nullptr && state() != EditingState) {
        action->trigger();
    } else if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        // The move is queued, so that an open cell editor commits its text first.
        QMetaObject::invokeMethod(
            this, [this] { setCurrentIndex(moveCursor(MoveDown, {})); }, Qt::QueuedConnection);
    } else {
        QTableView::keyPressEvent(event);
    }
}

bool TableGrid::change(const QString& name, const std::function<Result<void>(CurveTable&)>& how) {
    return editTable(*document_, model_->tableIndex(), name, how);
}

CellSelection TableGrid::selectedCells() const {
    std::map<std::size_t, std::vector<bool>> rows;
    for (const QItemSelectionRange& range : selectionModel()->selection()) {
        for (int row = range.top(); row <= range.bottom(); ++row) {
            std::vector<bool>& columns = rows[model_->rows()[static_cast<std::size_t>(row)]];
            columns.resize(model_->table()->ranks.size());
            std::fill(columns.begin() + std::max(range.left() - 1, 0),
                      range.right() == 0 ? columns.end() : columns.begin() + range.right(), true);
        }
    }
    CellSelection cells;
    for (auto& [row, columns] : rows) {
        cells.push_back({row, std::move(columns)});
    }
    return cells;
}

QRect TableGrid::selectedArea() const {
    QRect area;
    for (const QItemSelectionRange& range : selectionModel()->selection()) {
        area |= QRect(QPoint(range.left(), range.top()), QPoint(range.right(), range.bottom()));
    }
    return area;
}

std::optional<std::size_t> TableGrid::currentRow() const {
    return currentIndex().isValid() ? std::optional(model_->rows()[static_cast<std::size_t>(currentIndex().row())])
                                    : std::nullopt;
}

void TableGrid::goTo(std::size_t row, int column) {
    selectionModel()->setCurrentIndex(model_->indexOf(row, column), QItemSelectionModel::ClearAndSelect);
}

void TableGrid::copy() {
    if (const QRect area = selectedArea(); !area.isEmpty()) {
        const auto rows = std::span(model_->rows())
                              .subspan(static_cast<std::size_t>(area.top()), static_cast<std::size_t>(area.height()));
        const std::size_t last =
            area.right() == 0 ? model_->table()->ranks.size() : static_cast<std::size_t>(area.right());
        QApplication::clipboard()->setText(
            qText(copyCells(*model_->table(), rows, static_cast<std::size_t>(area.left()), last)));
    }
}

void TableGrid::paste() {
    const QString text = QApplication::clipboard()->text();
    const QRect area = selectedArea();
    if (text.trimmed().isEmpty()) {
        return;
    }
    change(tr("paste cells"), [&](CurveTable& table) {
        if (!text.contains('\t') && !text.trimmed().contains('\n')) {
            return parseTypedNumber(text.trimmed().toStdString()).and_then([&](double value) {
                return forEachCell(selectedCells(), [&](std::size_t row, std::size_t column) {
                    return table.setCell(row, column, static_cast<float>(value));
                });
            });
        }
        return pasteCells(table, text.toStdString(),
                          std::span(model_->rows()).subspan(static_cast<std::size_t>(area.top())),
                          static_cast<std::size_t>(area.left()));
    });
}

void TableGrid::fill(bool down) {
    const CellSelection cells = selectedCells();
    const auto old = model_->table();
    const auto left = static_cast<std::size_t>(std::max(selectedArea().left() - 1, 0));
    change(tr("fill cells"), [&](CurveTable& table) {
        return forEachCell(cells, [&](std::size_t row, std::size_t column) {
            return table.setCell(row, column, old->rows[down ? cells.front().row : row].cells[down ? column : left]);
        });
    });
}

void TableGrid::clear() {
    change(tr("clear cells"), [this](CurveTable& table) {
        return forEachCell(selectedCells(), [&](std::size_t row, std::size_t column) {
            return table.setCell(row, column, std::nullopt);
        });
    });
}

void TableGrid::addRow() {
    const std::size_t row = currentRow() ? *currentRow() + 1 : model_->table()->rows.size();
    change(tr("add row"), [row](CurveTable& table) {
        table.insertRow(row);
        return Result<void>();
    });
    goTo(row, 0);
    if (currentIndex().isValid()) {
        edit(currentIndex());
    }
}

void TableGrid::moveRow(int by) {
    const QModelIndex from = currentIndex();
    if (const QModelIndex to = from.siblingAtRow(from.row() + by); from.isValid() && to.isValid()) {
        change(tr("move row"), [&](CurveTable& table) {
            std::swap(table.rows[*currentRow()], table.rows[model_->rows()[static_cast<std::size_t>(to.row())]]);
            return Result<void>();
        });
        setCurrentIndex(model_->index(to.row(), to.column()));
    }
}

void TableGrid::removeRows() {
    change(tr("remove rows"), [this](CurveTable& table) {
        for (const RowCells& each : selectedCells()) {
            table.rows[each.row].name.clear();
        }
        std::erase_if(table.rows, [](const CurveRow& row) { return row.name.empty(); });
        return Result<void>();
    });
}

void TableGrid::removeRanks() {
    change(tr("remove ranks"), [this](CurveTable& table) {
        const QItemSelection ranges = selectionModel()->selection();
        Result<void> outcome;
        for (auto column = static_cast<int>(table.ranks.size()); column > 0; --column) {
            const bool isSelected = std::any_of(ranges.begin(), ranges.end(), [&](const QItemSelectionRange& range) {
                return range.left() <= column && column <= range.right();
            });
            if (isSelected) {
                outcome = table.removeRank(static_cast<std::size_t>(column - 1));
            }
            if (!outcome) {
                break;
            }
        }
        return outcome;
    });
}

void TableGrid::askForRank(int column) {
    const QVariant rank = column > 0 ? model_->headerData(column, Qt::Horizontal, Qt::EditRole) : QVariant();
    const QString typed = rank.isValid() ? QInputDialog::getText(this, tr("Change rank"),
                                                                 tr("The column moves to where its rank belongs."),
                                                                 QLineEdit::Normal, rank.toString())
                                         : QString();
    if (!typed.isEmpty()) {
        model_->setHeaderData(column, Qt::Horizontal, typed, Qt::EditRole);
    }
}

void TableGrid::askForBulkEdit(bool fills) {
    BulkScope scope{{},
                    model_->tableIndex(),
                    selectedCells(),
                    qText(sharedTag(*model_->table(), model_->rows())),
                    model_->filter()};
    std::ranges::transform(document_->project().tables, std::back_inserter(scope.tables), &ProjectTable::table);
    BulkDialog dialog(this, std::move(scope), fills);
    if (dialog.exec() == QDialog::Accepted) {
        editTables(*document_, model_->tableIndex(), dialog.stepName(), [&](Project& project) {
            return dialog.edited().map([&](const CurveTables& tables) {
                for (std::size_t index = 0; index < std::min(tables.size(), project.tables.size()); ++index) {
                    project.tables[index].table = tables[index];
                }
            });
        });
    }
}

void TableGrid::askForRename() {
    QStringList tags;
    for (QString tag = qText(model_->table()->rows.empty() ? "" : model_->table()->rows[currentRow().value_or(0)].name);
         !tag.isEmpty(); tag = tag.section('.', 0, -2)) {
        tags.prepend(tag);
    }
    bool chosen = false;
    const QString from = QInputDialog::getItem(this, tr("Rename a tag"), tr("Which tag?"), tags,
                                               static_cast<int>(tags.size()) - 2, true, &chosen);
    const QString to =
        chosen ? QInputDialog::getText(this, tr("Rename a tag"), tr("Its new name"), QLineEdit::Normal, from)
               : QString();
    if (!to.isEmpty()) {
        editTables(*document_, model_->tableIndex(), tr("rename %1").arg(from), [&](Project& project) {
            return renameTag(project, model_->tableIndex(), from.toStdString(), to.toStdString(),
                             RenameScope::EverythingUnder);
        });
    }
}

} // namespace sightline
