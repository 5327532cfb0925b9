#pragma once

#include "io/file.h"
#include "tables/curve_table.h"

namespace sightline {

enum class TableFormat : std::uint8_t { UnrealCsv, UnrealJson };

/// By the file's extension.
[[nodiscard]] Result<TableFormat> tableFormatOf(const Path& path);

/// The layout is told from the text, whatever the file is called.
[[nodiscard]] Result<CurveTable> parseTable(std::string_view text, const std::string& file, Warnings& warnings);
[[nodiscard]] Result<CurveTable> readTable(const Path& path, Warnings& warnings);

/// The warnings say what the format, or Unreal's reader, will change.
[[nodiscard]] Result<void> writeTable(const CurveTable& table, const Path& path, TableFormat format,
                                      Warnings& warnings);

} // namespace sightline
