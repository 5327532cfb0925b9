#pragma once

#include "project/document/shared_file.h"
#include "project/properties/property_json.h"

namespace sightline {

inline constexpr std::string_view projectExtension = ".sightline";

/// Returns the path that a project's relative paths start from. For a project that is reached through a symbolic link,
/// that is its real path, unless more of its files are found from the link, as when every file is a link into a store.
[[nodiscard]] Path projectLocation(const Path& file);

/// Paths in the text are relative to `file`. The files that it extends are read. Tables are listed but not read.
[[nodiscard]] Result<Project> parseProject(std::string_view text, const Path& file, Warnings& warnings,
                                           ChainReading reading = {});

/// The two halves of `parseProject`, neither of which reads a file. `extends` is the file that the JSON names, or null.
[[nodiscard]] Result<Json> parseProjectJson(std::string_view text, const std::string& file);
[[nodiscard]] Result<Project> projectFromJson(Json root, const JsonSource& source,
                                              std::shared_ptr<const SharedFile> extends);

/// Leaves out what the project inherits. Paths are written relative to `folder`.
[[nodiscard]] Json projectToJson(const Project& project, const Path& folder);

/// The same project always gives the same text.
[[nodiscard]] std::string formatProject(const Project& project, const Path& file);

/// Opens a project file, or a bare level mesh with the defaults, and then applies the assignments of `--set`. It reads
/// neither the level nor the tables.
[[nodiscard]] Result<Project> openProject(const Path& file, std::span<const std::string> assignments,
                                          Warnings& warnings);

/// A table or take that cannot be read stays listed, with a warning. A table that was read already stays as it is.
void readTables(Project& project, Warnings& warnings);
void readTakes(Project& project, Warnings& warnings);
/// The same, for only the takes that play as teammates.
void readTeammates(Project& project, Warnings& warnings);

} // namespace sightline
