#pragma once

#include "tables/table_file.h"

#include <QString>

#include <functional>

namespace sightline {

class Document;

/// One step of the history. If `change` fails, that is reported and the table stays as it was.
bool editTable(Document& document, std::size_t index, const QString& name,
               const std::function<Result<void>(CurveTable&)>& change);

void addTableFile(Document& document, const Path& file);

/// A table that gets its file, beside the project, on the next save.
void addNewTable(Document& document, const QString& name);

} // namespace sightline
