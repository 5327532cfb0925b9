#pragma once

#include <QWidget>

namespace sightline {

class Document;

/// What came of the import: the level's size beside the character, a choice of its unit, and what was left out.
[[nodiscard]] QWidget* makeImportReport(Document& document);

} // namespace sightline
