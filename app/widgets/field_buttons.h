#pragma once

#include "model/editor_message.h"

#include <QBoxLayout>
#include <QWidget>

namespace sightline {

class Document;

/// The buttons under a message. They apply the values that it suggests, and go to the fields that it names.
class FieldButtons final : public QWidget {
    Q_OBJECT

public:
    explicit FieldButtons(Document& document, QBoxLayout::Direction direction = QBoxLayout::LeftToRight);

    /// The widget is hidden while there are no fields.
    void setFields(const std::vector<FieldMention>& fields);

private:
    void addButton(const QString& text, const QString& tip, const std::function<void()>& run);
    void addSuggestion(const Property& property, float value);

    Document* document_;
    QBoxLayout* buttons_;
    std::vector<FieldMention> fields_;
};

} // namespace sightline
