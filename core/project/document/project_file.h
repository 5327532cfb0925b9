#pragma once

#include "project/document/project.h"

namespace sightline {

inline constexpr std::string_view projectExtension = ".sightline";

/// Returns the path that a project's relative paths start from. For a project that is reached through a symbolic link,
/// that is its real path, unless more of its files are found from the link, as when every file is a link into a store.
[[nodiscard]] Path projectLocation(const Path& file);

/// Paths in the text are relative to `file`. Tables are listed but not read.
[[nodiscard]] Result<Project> parseProject(std::string_view text, const Path& file, Warnings& warnings);

/// The same project always gives the same text.
[[nodiscard]] std::string formatProject(const Project& project, const Path& file);

/// Opens a project file, or a bare level mesh with the defaults, and then applies the assignments of `--set`. It reads
/// neither the level nor the tables.
[[nodiscard]] Result<Project> openProject(const Path& file, std::span<const std::string> assignments,
                                          Warnings& warnings);

/// A table or take that cannot be read stays listed, with a warning.
void readTables(Project& project, Warnings& warnings);
void readTakes(Project& project, Warnings& warnings);
/// The same, for only the takes that play as teammates.
void readTeammates(Project& project, Warnings& warnings);

} // namespace sightline
