#pragma once

#include "document/project.h"

#include <map>

namespace sightline {

inline constexpr int projectFormat = 1;
inline constexpr std::string_view projectExtension = ".sightline";

/// Paths in the text are relative to `file`. Tables are listed but not read.
[[nodiscard]] Result<Project> parseProject(std::string_view text, const Path& file, Warnings& warnings);

/// The same project always gives the same text.
[[nodiscard]] std::string formatProject(const Project& project, const Path& file);

/// A project file, or a bare level mesh with the defaults, and then the assignments of `--set`. Neither the level nor
/// the tables are read.
[[nodiscard]] Result<Project> openProject(const Path& file, std::span<const std::string> assignments,
                                          Warnings& warnings);

/// A table or take that cannot be read stays listed, with a warning.
void readTables(Project& project, Warnings& warnings);
void readTakes(Project& project, Warnings& warnings);

/// What was last read from the project's files, or written to them.
struct WrittenFiles {
    std::string project;
    std::map<Path, std::shared_ptr<const CurveTable>> tables;
    std::map<Path, std::shared_ptr<const Take>> takes;

    /// Null if the file could not be read.
    [[nodiscard]] std::shared_ptr<const CurveTable> onDisk(const ProjectTable& entry) const;
    /// Whether the entry holds something that its file does not.
    [[nodiscard]] bool lacks(const ProjectTable& entry) const;
    [[nodiscard]] bool lacks(const ProjectTake& entry) const;
};

/// Writes the project with the tables and takes that differ from their files: all, or none. Returns the project as
/// saved, in which those that had no place yet have one.
[[nodiscard]] Result<Project> saveProject(Project project, WrittenFiles& written, const Path& file, Warnings& warnings);

} // namespace sightline
