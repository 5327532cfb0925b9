#pragma once

class QWidget;

namespace sightline {

class Document;
struct FieldRef;

/// Opens the dock, tab and section that hold a widget.
void bringToFront(QWidget& widget);

/// Selects the field's object, scrolls to the field and gives it the focus. If it has no widget now, a note says why.
void showField(QWidget& window, Document& document, const FieldRef& field);

} // namespace sightline
