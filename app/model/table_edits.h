#pragma once

#include "project/document/project.h"
#include "project/tables/table_file.h"

#include <QString>

#include <functional>

namespace sightline {

class Document;

using ProjectChange = std::function<Result<void>(Project&)>;
using TableChange = std::function<Result<void>(CurveTable&)>;

/// Edits the project as one undo step. If `change` fails, the error is reported and nothing changes. If the table's
/// file format cannot store the result, the table moves to an .upgrades file and the old file is left alone.
bool editTables(Document& document, std::size_t index, const QString& name, const ProjectChange& change);
bool editTable(Document& document, std::size_t index, const QString& name, const TableChange& change);

/// Changes a table without making an undo step. Use it inside `Document::updateDrag`.
void changeTable(const Document& document, Project& project, std::size_t index, const TableChange& change);

/// Adds a starter table. Its file is created beside the project on the next save.
void addNewTable(Document& document, const QString& name);
/// A table with the checksum of the file that it was read from.
struct TableAsRead {
    std::shared_ptr<const CurveTable> table;
    std::optional<std::uint32_t> checksum;
    Warnings warnings;
};

[[nodiscard]] Result<TableAsRead> readTableWithChecksum(const Path& file);

void addTable(Document& document, const Path& file, const TableAsRead& read);

/// Adds tables that follow a sheet, unless the project has them. Their files are created on the next save.
void addLinkedTables(Document& document, const std::vector<CurveTable>& tables);

} // namespace sightline
