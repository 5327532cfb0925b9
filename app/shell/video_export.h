#pragma once

class QAction;
class QWidget;

namespace sightline {

class Document;

/// Returns the action that asks for a format and a size, and exports the current take with progress and Cancel.
[[nodiscard]] QAction* makeVideoAction(Document& document, QWidget& window);

} // namespace sightline
