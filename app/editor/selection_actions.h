#pragma once

#include "editing/selection.h"

#include <QAction>

namespace sightline {

class Document;

/// The commands on the selected objects, for the Edit menu and for context menus. Separators are among them.
[[nodiscard]] QList<QAction*> makeSelectionActions(Document& document, QWidget& window);

void setHidden(Document& document, const Selection& objects, bool hidden);
void setLocked(Document& document, const Selection& objects, bool locked);

} // namespace sightline
