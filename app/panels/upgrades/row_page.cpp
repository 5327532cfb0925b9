#include "panels/upgrades/row_page.h"

#include "model/document.h"
#include "model/qt_text.h"
#include "model/table_edits.h"
#include "panels/upgrades/curve_graph.h"
#include "panels/upgrades/table_grid.h"
#include "panels/upgrades/table_model.h"
#include "project/tables/row_rules.h"
#include "project/tables/weapon_file.h"
#include "widgets/no_wheel_combo_box.h"
#include "widgets/property_form.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QScrollArea>

namespace sightline {
namespace {

void setOnSelectedRows(Document& document, const TableModel& model, const TableGrid& grid, const Property& property,
                       const Result<PropertyValue>& value) {
    editTable(document, model.tableIndex(), QObject::tr("change a row's %1").arg(qText(property.key)),
              [&](CurveTable& table) {
                  return value.map([&](const PropertyValue& valid) {
                      for (const RowCells& each : grid.selectedCells()) {
                          Schema<RowStyle>::set(table.rows[each.row].style, property, valid);
                      }
                  });
              });
}

/// Edits a row's limit or text. Emptying the field removes it.
QWidget* makeRowField(Document& document, const TableModel& model, TableGrid& grid, const Property& property) {
    auto* field = new QLineEdit;
    field->setObjectName("row." + qText(property.key));
    field->setToolTip(plainTooltip(qText(property.help)));
    auto* label = new QLabel(qText(property.label()));
    label->setBuddy(field);
    label->setMinimumWidth(label->fontMetrics().horizontalAdvance("Notes"));
    const auto refresh = [field, &model, &grid, &property] {
        const auto row = model.table() ? grid.currentRow() : std::nullopt;
        const CurveRow shown = row ? model.table()->rows[*row] : CurveRow();
        const PropertyValue value = Schema<RowStyle>::get(shown.style, property);
        const double guessed = property.key == "max" ? rulesOf(shown).max.value_or(0.0) : 0.0;
        field->setEnabled(row.has_value());
        field->setText(value.automatic ? QString() : qText(property.format(value)));
        field->setPlaceholderText(guessed > 0.0 ? QObject::tr("%1 (auto)").arg(guessed) : QString());
    };
    QObject::connect(&model, &TableModel::tableChanged, field, refresh);
    QObject::connect(grid.selectionModel(), &QItemSelectionModel::currentChanged, field, refresh);
    QObject::connect(field, &QLineEdit::editingFinished, field, [field, &document, &model, &grid, &property] {
        if (const std::string text = field->text().trimmed().toStdString(); field->isModified()) {
            field->setModified(false);
            setOnSelectedRows(document, model, grid, property,
                              property.parse(text.empty() && property.canBeAutomatic ? "auto" : text));
        }
    });
    refresh();
    auto* line = new QWidget;
    auto* layout = new QHBoxLayout(line);
    layout->setContentsMargins({});
    layout->addWidget(label);
    layout->addWidget(field, 1);
    return line;
}

QWidget* makeRowChoice(Document& document, const TableModel& model, TableGrid& grid, const Property& property) {
    auto* box = new NoWheelComboBox;
    box->setObjectName("row." + qText(property.key));
    box->setToolTip(plainTooltip(qText(property.help)));
    box->setAccessibleName(qText(property.label()));
    box->setPlaceholderText(qText(property.label()));
    box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    const QString label = property.key == "interpolation" ? QString() : qText(property.label()) + ": ";
    const std::vector<std::string> choices =
        property.type == PropertyType::Flag ? std::vector<std::string>{"no", "yes"} : property.choices;
    for (const std::string& choice : choices) {
        box->addItem(label + qText(label.isEmpty() ? labelOf(choice) : choice));
    }
    const int automatic = property.canBeAutomatic ? box->count() : -1;
    if (property.canBeAutomatic) {
        box->addItem({});
    }
    const auto refresh = [=, &model, &grid, &property] {
        const auto row = model.table() ? grid.currentRow() : std::nullopt;
        box->setEnabled(row.has_value());
        const CurveRow shown = row ? model.table()->rows[*row] : CurveRow();
        const PropertyValue value = Schema<RowStyle>::get(shown.style, property);
        const CurveRow guessed{shown.name, shown.cells};
        const auto guess =
            static_cast<std::size_t>(property.key == "better"  ? static_cast<float>(guessed.better())
                                     : property.key == "whole" ? static_cast<float>(rulesOf(guessed).step.has_value())
                                                               : guessed.neutral());
        box->setItemText(automatic, label + (property.key == "better" && isDoubtful(guessed)
                                                 ? QObject::tr("in doubt")
                                                 : qText(choices[guess]) + QObject::tr(" (auto)")));
        box->setCurrentIndex(!row ? -1 : value.automatic ? automatic : static_cast<int>(value.number));
    };
    QObject::connect(&model, &TableModel::tableChanged, box, refresh);
    QObject::connect(grid.selectionModel(), &QItemSelectionModel::currentChanged, box, refresh);
    QObject::connect(box, &QComboBox::activated, box, [automatic, &document, &model, &grid, &property](int index) {
        setOnSelectedRows(document, model, grid, property,
                          PropertyValue{.number = static_cast<float>(index), .automatic = index == automatic});
    });
    refresh();
    return box;
}

} // namespace

QWidget* makeRowPage(Document& document, const TableModel& model, TableGrid& grid) {
    auto* choices = new QWidget;
    auto* column = new QVBoxLayout(choices);
    column->setContentsMargins(3, 0, 3, 0);
    column->setSpacing(2);
    for (const Property& property : schemaOf<RowStyle>().properties()) {
        const bool isTyped = property.type == PropertyType::Number || property.type == PropertyType::Text;
        column->addWidget((isTyped ? makeRowField : makeRowChoice)(document, model, grid, property));
    }
    column->addStretch();
    QWidget* side = wrapInScrollArea(choices);
    side->setFixedWidth(side->fontMetrics().horizontalAdvance("Better: higher (auto)") + 40);
    auto* page = new QWidget;
    auto* row = new QHBoxLayout(page);
    row->setContentsMargins({});
    row->setSpacing(0);
    row->addWidget(new CurveGraph(document, model, grid), 1);
    row->addWidget(side);
    return page;
}

} // namespace sightline
