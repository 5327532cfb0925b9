#pragma once

#include "base/file.h"

namespace sightline {

class Document;

/// Adds a file's table to the project, or a linked table for each sheet of a workbook.
void addTableFile(Document& document, const Path& file);

/// Copies a file's values into one of the project's tables, after the user has confirmed a preview of the changes.
void importOverTable(Document& document, std::size_t index, const Path& file);

} // namespace sightline
