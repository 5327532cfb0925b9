#pragma once

#include <QAction>
#include <QList>

class QWidget;

namespace sightline {

class Document;

/// What the viewport shows and how well: the game's views, the cutout's marks, the aspect guide and the quality.
[[nodiscard]] QList<QAction*> makeViewOptions(Document& document, QWidget& owner);

/// The switches for the cutout's views, which the inspector shows as buttons.
[[nodiscard]] QList<QAction*> makeCutoutViewActions(Document& document, QObject& owner, bool withShortcuts);

} // namespace sightline
