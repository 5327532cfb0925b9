#pragma once

#include <QAction>
#include <QList>

namespace sightline {

class Document;

struct ToolSection {
    QString title;
    QList<QAction*> actions;
};

/// The actions that choose what the mouse does in the viewport. Each is checked while its tool is active.
struct ToolActions {
    QList<QAction*> gizmos;
    QList<ToolSection> sections; ///< The creation tools of all placed kinds.
    QAction* stateCameras = nullptr;
    QAction* shake = nullptr;
};

[[nodiscard]] ToolActions makeToolActions(Document& document, QWidget& window);

} // namespace sightline
