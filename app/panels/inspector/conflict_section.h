#pragma once

#include <QWidget>

namespace sightline {

class Document;

/// Shows the project's merge conflicts one at a time, with buttons that settle them. It is hidden while there are none.
[[nodiscard]] QWidget* makeConflictSection(Document& document, QWidget& parent);

} // namespace sightline
