#pragma once

#include "tables/curve_table.h"

#include <QAbstractTableModel>

#include <memory>

namespace sightline {

class Document;

/// One of the project's curve tables. Column 0 holds the tags, and each further column a rank.
class TableModel final : public QAbstractTableModel {
    Q_OBJECT

public:
    TableModel(Document& document, QObject* parent);

    void setTableIndex(std::size_t index);

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    [[nodiscard]] Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;
    bool setHeaderData(int section, Qt::Orientation orientation, const QVariant& value, int role) override;

private:
    void follow();

    Document* document_;
    std::size_t tableIndex_ = 0;
    std::shared_ptr<const CurveTable> table_;
};

} // namespace sightline
