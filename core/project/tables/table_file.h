#pragma once

#include "base/file.h"
#include "base/text/workbook.h"
#include "project/tables/curve_table.h"

namespace sightline {

enum class TableFormat : std::uint8_t { UnrealCsv, UnrealJson, SpreadsheetCsv, Weapon, Workbook };

inline constexpr std::string_view weaponExtension = ".upgrades";

/// Chooses the format by the file's extension.
[[nodiscard]] Result<TableFormat> tableFormatOf(const Path& path);

[[nodiscard]] bool looksLikeJson(std::string_view text);

/// The format is detected from the text, whatever the file's extension.
[[nodiscard]] Result<CurveTable> parseTable(std::string_view text, const std::string& file, Warnings& warnings);
/// A table that is linked to a sheet follows that sheet's changes.
[[nodiscard]] Result<CurveTable> readTable(const Path& path, Warnings& warnings);
[[nodiscard]] Result<CurveTable> readChosenTable(const Path& path, const SheetChoices& choices, Warnings& warnings);

/// Returns whether the file's name is that of a table or a workbook.
[[nodiscard]] bool isTableFile(const Path& path);

struct NamedCurveTable {
    std::string name;
    const CurveTable* table = nullptr;
};

/// Writes an .xlsx file with a sheet for each table.
[[nodiscard]] Result<void> writeWorkbook(std::span<const NamedCurveTable> tables, const Path& path);

/// Writes the table from scratch. The warnings say what the format loses, and what Unreal's importer will change.
[[nodiscard]] Result<void> writeTable(const CurveTable& table, const Path& path, TableFormat format,
                                      Warnings& warnings);

/// Like `writeTable`, but an existing CSV file keeps its layout and the text of each unchanged cell.
[[nodiscard]] Result<void> updateTable(const CurveTable& table, const Path& path, Warnings& warnings);
[[nodiscard]] std::string updatedTableBytes(const CurveTable& table, const Path& path, Warnings& warnings);

/// Returns whether the file can store the table without loss. An asset dump cannot, because it is never written.
[[nodiscard]] bool canHold(const Path& path, const CurveTable& table);

} // namespace sightline
