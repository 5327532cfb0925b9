#pragma once

#include "base/file.h"
#include "base/text/sheet.h"

namespace sightline {

struct NamedSheet {
    std::string name;
    Sheet sheet;
};

[[nodiscard]] inline bool isWorkbook(const Path& file) {
    const std::string extension = extensionOf(file);
    return extension == ".xlsx" || extension == ".xlsm" || extension == ".ods";
}

/// Reads the sheets that are not empty. A formula gives the result that was saved with it.
[[nodiscard]] Result<std::vector<NamedSheet>> readWorkbook(const Path& file);

/// A cell to write. Its text is never taken for a formula.
struct WorkbookCell {
    std::string text{};
    std::optional<double> number{};
};

struct WorkbookSheet {
    std::string name;
    std::vector<std::vector<WorkbookCell>> rows{};
};

/// Returns the bytes of an .xlsx file. Names that Excel would refuse are adjusted. The error has no file.
[[nodiscard]] Result<std::string> formatWorkbook(std::span<const WorkbookSheet> sheets);

} // namespace sightline
