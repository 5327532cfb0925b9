#include "widgets/property_form.h"

#include "model/qt_text.h"
#include "project/properties/game_properties.h"
#include "widgets/theme.h"

#include <QGridLayout>
#include <QLabel>
#include <QScrollArea>
#include <QToolButton>

namespace sightline {

PropertyForm::PropertyForm() : sections_(new QVBoxLayout) {
    sections_->setSpacing(2);
    auto* outer = new QVBoxLayout(this);
    outer->setContentsMargins(0, 2, 0, 2);
    outer->addLayout(sections_);
    outer->addStretch();
}

void PropertyForm::addSection(const QString& title, bool open, const QStringList& columns) {
    auto* header = new QToolButton;
    header->setObjectName("section");
    header->setText(title);
    header->setCheckable(true);
    header->setChecked(open);
    header->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    header->setIconSize({12, 12});
    header->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    auto* body = new QWidget;
    sections_->addWidget(header);
    sections_->addWidget(body);
    bodies_ << body;
    const auto fold = [header, body](bool shown) {
        header->setIcon(iconNamed(shown ? "unfolded" : "folded"));
        body->setHidden(!shown);
    };
    connect(header, &QToolButton::toggled, body, fold);
    fold(open);

    grid_ = new QGridLayout(body);
    grid_->setContentsMargins(10, 2, 8, 6);
    grid_->setSpacing(3);
    grid_->setColumnMinimumWidth(0, fontMetrics().horizontalAdvance("Rotation smoothing") + 4);
    grid_->setColumnStretch(1, 1);
    grid_->setColumnStretch(2, 1);
    for (int column = 0; column < columns.size(); ++column) {
        auto* heading = new QLabel(columns[column]);
        heading->setObjectName("hint");
        grid_->addWidget(heading, 0, column + 1, Qt::AlignCenter);
    }
}

void PropertyForm::addRow(const QString& label, const QString& help, const QList<QWidget*>& editors) {
    const int row = grid_->rowCount();
    auto* name = new QLabel(label);
    name->setTextFormat(Qt::PlainText);
    name->setToolTip(plainTooltip(help));
    grid_->addWidget(name, row, 0);
    lastRow_ = editors + QList<QWidget*>{name};
    for (int column = 0; column < editors.size(); ++column) {
        editors[column]->setAccessibleName(label);
        grid_->addWidget(editors[column], row, column + 1, 1, editors.size() == 1 ? 2 : 1);
    }
}

void PropertyForm::addWide(QWidget* widget) { grid_->addWidget(widget, grid_->rowCount(), 0, 1, 3); }

void PropertyForm::addForm(PropertyForm* form) {
    sections_->addWidget(form);
    lastRow_ = {form};
}

void PropertyForm::setEditable(bool editable) {
    for (QWidget* body : std::as_const(bodies_)) {
        body->setEnabled(editable);
    }
}

void PropertyForm::addProperties(const PropertyList& list, std::string_view prefix, const MakeEditor& makeEditor,
                                 bool opensAll) {
    std::optional<std::string> section;
    for (const Property& property : list.properties()) {
        if (!property.key.starts_with(prefix) || property.key.starts_with(runPrefix)) {
            continue;
        }
        const Property* run = runCircleProperty(list, property);
        const std::string group = property.key.substr(0, property.key.rfind('.'));
        if (std::exchange(section, group) != group) {
            const bool isDetail = group.starts_with(walkPrefix);
            const QString word = qText(labelOf(group.substr(group.rfind('.') + 1)));
            const QString detail =
                group.ends_with("offset") ? tr("Fixed offset") : tr("At the %1 edge").arg(word.toLower());
            const QString circleTitle = isDetail ? detail : tr("Circles");
            addSection(run != nullptr                ? circleTitle
                       : group.starts_with("wings.") ? tr("Wings: %1").arg(word.toLower())
                                                     : word,
                       !isDetail && (opensAll || run != nullptr),
                       run != nullptr ? QStringList{tr("Walk"), tr("Run")} : QStringList());
        }
        QList<QWidget*> editors{makeEditor(property)};
        if (run != nullptr) {
            editors << makeEditor(*run);
        }
        addRow(qText(property.label()), qText(property.help), editors);
    }
}

void PropertyForm::unfold(const QWidget& widget) {
    for (int index = 1; index < sections_->count(); ++index) {
        auto* header = qobject_cast<QToolButton*>(sections_->itemAt(index - 1)->widget());
        if (header != nullptr && sections_->itemAt(index)->widget()->isAncestorOf(&widget)) {
            header->setChecked(true);
        }
    }
}

QWidget* wrapInScrollArea(QWidget* form) {
    auto* area = new QScrollArea;
    area->setWidget(form);
    area->setWidgetResizable(true);
    area->setFrameShape(QFrame::NoFrame);
    area->setFocusPolicy(Qt::NoFocus);
    return area;
}

} // namespace sightline
