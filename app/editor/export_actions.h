#pragma once

#include <QAction>

namespace sightline {

class Document;

/// Export, with and without its dialog. From then on the project also exports after each save, if it is set to.
[[nodiscard]] QList<QAction*> makeExportActions(Document& document, QWidget& window);

} // namespace sightline
