#pragma once

#include "widgets/binding.h"

#include <QWidget>

namespace sightline {

class Document;
class InheritanceMark;

/// Edits any property with the widget that suits its type. Its object name is the property's key.
class PropertyEditor final : public QWidget {
    Q_OBJECT

public:
    PropertyEditor(Document& document, Binding binding);

protected:
    void contextMenuEvent(QContextMenuEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    using Values = std::vector<PropertyValue>;

    /// `axis` is the component of a vector, or `std::nullopt` for a plain number.
    void addNumber(std::optional<int> axis);
    void addFlag();
    void addChoice();
    void addText();
    void addClip(Motion motion);
    void addFile();
    void addColour();
    /// Shows only the number of points, because they are edited in the viewport.
    void addPoints();

    void refresh();
    void apply(const Binding::Update& update);
    void applyValue(const PropertyValue& value);
    [[nodiscard]] QString stepName() const;

    Document* document_;
    Binding binding_;
    InheritanceMark* mark_ = nullptr; ///< Only a setting has one, and only once the project extends a file.
    std::vector<std::function<void(const Values&)>> refreshers_;
};

} // namespace sightline
