#pragma once

#include "model/workspace.h"

#include <QAction>
#include <QPointer>

#include <variant>

class QMainWindow;

namespace sightline {

class Document;

/// Something that the search box can find.
struct SearchEntry {
    QString title; ///< The way to it, such as "Camera ▸ Collision ▸ Margin".
    QString hint;  ///< A shortcut, or the kind of entry.
    QString key;   ///< A property's key, or an action's name.
    QString help;
    std::variant<QPointer<QAction>, FieldRef, ObjectRef> target;

    [[nodiscard]] bool isEnabled() const;
};

/// Lists the window's commands, the project's objects, and the properties of the project and its objects.
[[nodiscard]] std::vector<SearchEntry> searchEntries(const QMainWindow& window, const Document& document);

/// Returns the entries that contain every word of the query, best first: by name, then by title, key and help.
[[nodiscard]] std::vector<const SearchEntry*> matchingEntries(const std::vector<SearchEntry>& entries,
                                                              const QString& query);

} // namespace sightline
