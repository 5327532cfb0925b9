#pragma once

#include <QList>

class QAction;
class QWidget;

namespace sightline {

class Document;

/// Creates the actions that choose a shared file, create one, and stop sharing.
[[nodiscard]] QList<QAction*> makeSharingActions(Document& document, QWidget& parent);

/// Creates the part of the Level tab that shows the shared files, what the level overrides, and its own tables.
[[nodiscard]] QWidget* makeSharingSection(Document& document);

} // namespace sightline
