#pragma once

#include "project/document/saving.h"

namespace sightline {

/// The contents of an autosave: the project, and each table, take and shared file that differs from its file.
struct WorkSnapshot {
    Project project;
    Path file{};            ///< The project's file. It is empty for an untitled project.
    WrittenFiles written{}; ///< This lets a recovered project detect files that have changed since.
};

[[nodiscard]] std::string formatSnapshot(const WorkSnapshot& snapshot);

/// Tables and takes that are not in the snapshot are read from their own files.
[[nodiscard]] Result<WorkSnapshot> readSnapshot(const Path& file, Warnings& warnings);

} // namespace sightline
