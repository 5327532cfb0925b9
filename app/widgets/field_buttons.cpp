#include "widgets/field_buttons.h"

#include "base/text/numbers.h"
#include "model/document.h"
#include "model/qt_text.h"
#include "project/document/project_properties.h"

#include <QPushButton>

namespace sightline {

FieldButtons::FieldButtons(Document& document, QBoxLayout::Direction direction)
    : document_(&document), buttons_(new QBoxLayout(direction)) {
    setObjectName("fieldButtons");
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(0, 2, 0, 2);
    row->addLayout(buttons_);
    row->addStretch();
    buttons_->setSpacing(4);
    hide();
}

void FieldButtons::setFields(const std::vector<FieldMention>& fields) {
    if (std::exchange(fields_, fields) == fields) {
        return;
    }
    // A button's own click may have changed the message, so it cannot be deleted at once.
    for (QPushButton* old : findChildren<QPushButton*>()) {
        buttons_->removeWidget(old);
        old->hide();
        old->deleteLater();
    }
    for (const auto& [field, suggested] : fields) {
        if (const Property* property = schemaOf<Project>().find(field.key);
            property != nullptr && suggested && property->check({*suggested})) {
            addSuggestion(*property, *suggested);
        }
    }
    for (const FieldMention& mention : fields) {
        const QString title = fieldTitle(mention.field.key);
        addButton(tr("Go to %1").arg(title.section(" ▸ ", -1)), title,
                  [this, field = mention.field] { document_->workspace().showField(field); });
    }
    setHidden(fields.empty());
}

void FieldButtons::addSuggestion(const Property& property, float value) {
    const QString label = qText(property.label());
    addButton(property.type == PropertyType::Flag ? tr("Switch on %1").arg(label)
                                                  : tr("Set %1 to %2").arg(label, qText(formatNumber(value))),
              fieldTitle(property.key), [this, &property, label, value] {
                  document_->edit(tr("set %1").arg(label.toLower()),
                                  [&](Project& project) { Schema<Project>::set(project, property, {value}); });
              });
}

void FieldButtons::addButton(const QString& text, const QString& tip, const std::function<void()>& run) {
    constexpr int maxButtons = 4;
    const bool isListed = std::ranges::any_of(findChildren<QPushButton*>(), [&](QPushButton* other) {
        return buttons_->indexOf(other) >= 0 && other->text() == text && other->toolTip() == tip;
    });
    if (isListed || buttons_->count() == maxButtons) {
        return;
    }
    auto* button = new QPushButton(text);
    button->setToolTip(tip);
    button->setFocusPolicy(Qt::TabFocus);
    connect(button, &QPushButton::clicked, this, run);
    buttons_->addWidget(button);
    button->show();
}

} // namespace sightline
