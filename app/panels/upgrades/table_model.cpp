#include "panels/upgrades/table_model.h"

#include "base/text/numbers.h"
#include "model/document.h"
#include "model/qt_text.h"
#include "model/table_edits.h"
#include "project/upgrades/cell_text.h"
#include "project/upgrades/renaming.h"

#include <QColor>
#include <QFont>

namespace sightline {

TableModel::TableModel(Document& document, QObject* parent) : QAbstractTableModel(parent), document_(&document) {
    connect(&document, &Document::changed, this, [this] { syncWithDocument(); });
    syncWithDocument();
}

void TableModel::setTableIndex(std::size_t index) { syncWithDocument(std::exchange(tableIndex_, index) != index); }

void TableModel::setFilter(const QString& filter) {
    filter_ = filter.trimmed();
    syncWithDocument(true);
}

void TableModel::syncWithDocument(bool evenIfTheSame) {
    const auto& tables = document_->project().tables;
    auto table = tableIndex_ < tables.size() ? tables[tableIndex_].table : nullptr;
    if (table == table_ && !evenIfTheSame) {
        return;
    }
    // A row that is edited stays in view, even if its new name does not pass the filter.
    const bool keepsRows = !evenIfTheSame && table && table_ && table->rows.size() == table_->rows.size();
    std::vector<std::size_t> rows = keepsRows ? rows_ : std::vector<std::size_t>();
    if (table && rows.empty()) {
        rows = rowsMatching(*table, filter_.toStdString());
    }
    // A reset loses the selection, so it is used only when the rows or ranks change.
    if (table && table_ && table->ranks == table_->ranks && rows == rows_) {
        table_ = std::move(table);
        emit dataChanged(index(0, 0), index(rowCount({}) - 1, columnCount({}) - 1));
    } else {
        beginResetModel();
        table_ = std::move(table);
        rows_ = std::move(rows);
        endResetModel();
    }
    emit tableChanged();
}

QModelIndex TableModel::indexOf(std::size_t row, int column) const {
    const auto found = std::find(rows_.begin(), rows_.end(), row);
    return found == rows_.end() ? QModelIndex() : index(static_cast<int>(found - rows_.begin()), column);
}

int TableModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(rows_.size());
}

int TableModel::columnCount(const QModelIndex& parent) const {
    return table_ && !parent.isValid() ? static_cast<int>(table_->ranks.size()) + 1 : 0;
}

QVariant TableModel::data(const QModelIndex& index, int role) const {
    const std::size_t row = rows_[static_cast<std::size_t>(index.row())];
    if (index.column() == 0) {
        const RowStyle& style = table_->rows[row].style;
        if (role == Qt::ToolTipRole && !(style.label + style.notes).empty()) {
            return plainTooltip(qText(style.label + "\n" + style.notes).trimmed());
        }
        return role == Qt::DisplayRole || role == Qt::EditRole ? qText(table_->rows[row].name) : QVariant();
    }
    const auto column = static_cast<std::size_t>(index.column() - 1);
    const std::optional<float>& key = table_->rows[row].cells[column];
    QFont italic;
    italic.setItalic(true);
    switch (role) {
    case Qt::DisplayRole:
        return qText(formatValue(key ? *key : table_->evaluate(row, table_->ranks[column]), "").value_or(""));
    case Qt::EditRole:
        return key ? qText(formatNumber(*key)) : QString();
    case Qt::TextAlignmentRole:
        return static_cast<int>(Qt::AlignRight | Qt::AlignVCenter);
    case Qt::FontRole:
        return key ? QVariant() : italic;
    case Qt::ForegroundRole:
        return key ? QVariant() : QColor(0x858c99);
    case Qt::ToolTipRole:
        return key ? qText(formatNumber(*key)) : tr("Blank: this value is interpolated from its neighbours.");
    default:
        return {};
    }
}

QVariant TableModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation == Qt::Vertical || !table_ || section >= columnCount({})) {
        return {};
    }
    if (section == 0) {
        return role == Qt::DisplayRole ? tr("Tag") : QVariant();
    }
    const QString rank = qText(formatNumber(table_->ranks[static_cast<std::size_t>(section - 1)]));
    switch (role) {
    case Qt::DisplayRole:
        return tr("Rank %1").arg(rank);
    case Qt::EditRole:
        return rank;
    case Qt::ToolTipRole:
        return tr("Double-click to change the rank.");
    default:
        return {};
    }
}

Qt::ItemFlags TableModel::flags(const QModelIndex& index) const {
    return QAbstractTableModel::flags(index) | Qt::ItemIsEditable;
}

bool TableModel::setData(const QModelIndex& index, const QVariant& value, int /*role*/) {
    const std::size_t row = rows_[static_cast<std::size_t>(index.row())];
    const QString text = value.toString().trimmed();
    if (index.column() == 0) {
        return editTables(*document_, tableIndex_, tr("rename row"), [&](Project& project) {
            return renameTag(project, tableIndex_, table_->rows[row].name, text.toStdString(), RenameScope::Row);
        });
    }
    const auto column = static_cast<std::size_t>(index.column() - 1);
    return editTable(*document_, tableIndex_, tr("change cell"), [&](CurveTable& table) {
        if (text.isEmpty()) {
            return table.setCell(row, column, std::nullopt);
        }
        const std::string place = table.rows[row].name + ", rank " + formatNumber(table.ranks[column]);
        return parseTypedNumber(text.toStdString())
            .and_then([&](double number) { return table.setCell(row, column, static_cast<float>(number)); })
            .map_error([&](const Problem& problem) {
                return Problem{"", place, problem.cause};
            });
    });
}

bool TableModel::setHeaderData(int section, Qt::Orientation /*orientation*/, const QVariant& value, int /*role*/) {
    return section > 0 && editTable(*document_, tableIndex_, tr("change rank"), [&](CurveTable& table) {
               return parseTypedNumber(value.toString().toStdString()).and_then([&](double rank) {
                   return table.setRank(static_cast<std::size_t>(section - 1), static_cast<float>(rank));
               });
           });
}

} // namespace sightline
