#pragma once

#include "project/properties/schema.h"

#include <QWidget>

class QGridLayout;
class QVBoxLayout;

namespace sightline {

/// A form of labelled rows in collapsible sections.
class PropertyForm final : public QWidget {
    Q_OBJECT

public:
    using MakeEditor = std::function<QWidget*(const Property&)>;

    PropertyForm();

    void addSection(const QString& title, bool open = true, const QStringList& columns = {});

    /// Adds a row. One editor fills it, and two editors share it.
    void addRow(const QString& label, const QString& help, const QList<QWidget*>& editors);
    void addWide(QWidget* widget);
    /// Adds a nested form below the existing sections. It becomes the `lastRow`.
    void addForm(PropertyForm* form);
    /// Enables or disables the rows, but not the nested forms. Sections can still be opened and closed.
    void setEditable(bool editable);
    /// Returns the label and editors of the row that was added last.
    [[nodiscard]] const QList<QWidget*>& lastRow() const { return lastRow_; }

    /// Adds the properties whose keys start with `prefix`, with a section for each group of keys. The walk and run
    /// circles' properties are shown side by side. Detail sections start collapsed. Without `opensAll`, only the
    /// circles start open.
    void addProperties(const PropertyList& list, std::string_view prefix, const MakeEditor& makeEditor,
                       bool opensAll = true);

    /// Opens the section that holds a widget.
    void unfold(const QWidget& widget);

private:
    QVBoxLayout* sections_;
    QGridLayout* grid_ = nullptr;
    QList<QWidget*> lastRow_;
    QList<QWidget*> bodies_;
};

/// Wraps a form in a scroll area.
[[nodiscard]] QWidget* wrapInScrollArea(QWidget* form);

} // namespace sightline
