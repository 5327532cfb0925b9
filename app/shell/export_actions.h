#pragma once

#include <QAction>

namespace sightline {

class Document;

/// Exports with the project's export settings, and tells the user whether it finished, was cancelled or failed.
void exportWithProgress(Document& document, QWidget* parent);

/// Creates the Export, Export again and Live actions, in that order, and sets up exporting on save.
[[nodiscard]] QList<QAction*> makeExportActions(Document& document, QWidget& window);

} // namespace sightline
