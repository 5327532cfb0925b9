#pragma once

#include "simulation/replay/run.h"

#include <map>

namespace sightline {

/// The contents of each exported file, by its path within the export folder.
using ExportFiles = std::map<std::string, std::string>;

inline constexpr const char* runtimeDataName = "runtime.sldata";

/// Builds every file that the game needs, for the engine and the rotation in the project's export settings. The same
/// project always gives the same bytes.
[[nodiscard]] Result<ExportFiles> makeExport(const std::shared_ptr<const Scenario>& scenario, Warnings& warnings,
                                             const Cancelled& cancelled = {});

/// What happens to the files of an earlier export that are not among the new ones.
enum class OtherFiles : std::uint8_t { Delete, Keep };

/// Writes all of the files or none. It replaces only files that an earlier export wrote, and deletes those that are no
/// longer exported unless they have been edited since. Cancelling has no effect once the first file is being written.
[[nodiscard]] Result<void> writeExport(ExportFiles files, const Path& folder, const Cancelled& cancelled = {},
                                       OtherFiles others = OtherFiles::Delete);

/// Builds the files and writes them to the project's export folder.
[[nodiscard]] Result<void> exportProject(const std::shared_ptr<const Scenario>& scenario, Warnings& warnings,
                                         const Cancelled& cancelled);

/// Writes only the runtime data, which is quick however long the takes are, and returns its revision.
[[nodiscard]] Result<std::uint32_t> exportRuntimeData(const Scenario& scenario);

/// Returns a revision as people see it: eight hexadecimal digits.
[[nodiscard]] std::string revisionText(std::uint32_t revision);

} // namespace sightline
