#pragma once

#include "document/project_file.h"

namespace sightline {

/// Unsaved work as one text: the project, and each table and take that differs from its file.
struct WorkSnapshot {
    Project project;
    Path file{}; ///< Empty for untitled work.
};

[[nodiscard]] std::string formatSnapshot(const WorkSnapshot& snapshot, const WrittenFiles& written);

/// The other tables and takes are read from their files.
[[nodiscard]] Result<WorkSnapshot> readSnapshot(const Path& file, Warnings& warnings);

} // namespace sightline
