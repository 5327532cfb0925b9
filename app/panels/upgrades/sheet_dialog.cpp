#include "panels/upgrades/sheet_dialog.h"

#include "model/qt_text.h"
#include "project/tables/sheet_table.h"
#include "project/tables/weapon_file.h"

#include <QApplication>
#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QTableWidget>

namespace sightline {
namespace {

constexpr std::size_t previewRows = 200;
constexpr std::size_t previewColumns = 40;

void showCells(QTableWidget& preview, const std::vector<SheetRow>& rows) {
    preview.setRowCount(0);
    preview.setColumnCount(0);
    preview.setRowCount(static_cast<int>(std::min(rows.size(), previewRows)));
    for (int row = 0; row < preview.rowCount(); ++row) {
        const std::vector<std::string>& cells = rows[static_cast<std::size_t>(row)].cells;
        const std::size_t count = std::min(cells.size(), previewColumns);
        preview.setColumnCount(std::max(preview.columnCount(), static_cast<int>(count)));
        for (std::size_t column = 0; column < count; ++column) {
            preview.setItem(row, static_cast<int>(column), new QTableWidgetItem(qText(cells[column])));
        }
    }
    preview.resizeColumnsToContents();
}

std::vector<SheetRow> cellsOfTable(const CurveTable& table) {
    std::vector<SheetRow> rows{{0, {"Tag"}}};
    for (const float rank : table.ranks) {
        rows.front().cells.push_back("Rank " + formatNumber(rank));
    }
    for (const CurveRow& row : std::span(table.rows).first(std::min(table.rows.size(), previewRows))) {
        rows.push_back({0, {row.name}});
        for (const std::optional<float>& cell : row.cells.list()) {
            rows.back().cells.push_back(cell ? formatNumber(*cell) : "");
        }
    }
    return rows;
}

} // namespace

std::optional<SheetChoices> askHowToRead(const Sheet& sheet, SheetChoices choices) {
    QDialog dialog(QApplication::activeWindow());
    dialog.setWindowTitle(QObject::tr("How should this sheet be read?"));
    auto* form = new QFormLayout(&dialog);
    auto* message = new QLabel;
    message->setTextFormat(Qt::PlainText);
    message->setWordWrap(true);
    auto* preview = new QTableWidget;
    preview->setEditTriggers(QAbstractItemView::NoEditTriggers);
    preview->horizontalHeader()->hide();
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    const auto refresh = [&] {
        Warnings ignored;
        const auto table = tableOfSheet(sheet, choices, ignored);
        showCells(*preview, table ? cellsOfTable(*table) : sheet.rows);
        // The message ends with the command line's way to answer.
        message->setText(table ? QObject::tr("This is the table that you will get.")
                               : qText(table.error().text()).section(" Say ", 0, 0));
        buttons->button(QDialogButtonBox::Ok)->setEnabled(table.has_value());
    };
    form->addRow(message);
    for (const auto& [key, label, answers] :
         {std::tuple("header", QObject::tr("The first row"),
                     QStringList{QObject::tr("Is a header"), QObject::tr("Holds values")}),
          {"totals", QObject::tr("Totals"), {QObject::tr("Leave them out"), QObject::tr("Keep them")}},
          {"decimal",
           QObject::tr("Decimal mark"),
           {QObject::tr("Point, as in 1.5"), QObject::tr("Comma, as in 1,5")}}}) {
        auto* box = new QComboBox;
        box->setObjectName(QString("sheet.") + key);
        box->addItems(answers + QStringList{QObject::tr("Not chosen")});
        box->setCurrentIndex(2);
        QObject::connect(box, &QComboBox::currentIndexChanged, &dialog,
                         [&, property = schemaOf<SheetChoices>().find(key)](int index) {
                             Schema<SheetChoices>::set(choices, *property,
                                                       {.number = static_cast<float>(index), .automatic = index == 2});
                             refresh();
                         });
        form->addRow(label, box);
    }
    form->addRow(preview);
    form->addRow(buttons);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    refresh();
    dialog.resize(640, 480);
    return dialog.exec() == QDialog::Accepted ? std::optional(choices) : std::nullopt;
}

} // namespace sightline
