#pragma once

class QWidget;

namespace sightline {

class Document;

/// Creates the bar that chooses whether edits go to the level or to a shared file. It shows only if there is one.
[[nodiscard]] QWidget* makeEditedFileBar(Document& document, QWidget& parent);

} // namespace sightline
