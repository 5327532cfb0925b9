#pragma once

#include "project/document/project.h"

#include <map>

namespace sightline {

/// Returns the checksum of a file's bytes, or `std::nullopt` if it cannot be read.
[[nodiscard]] std::optional<std::uint32_t> checksumOfFile(const Path& file);

/// What was last read from the project's files, or written to them.
struct WrittenFiles {
    /// Each checksum is taken before its file is read, so that a write in between counts as a change.
    std::map<Path, std::optional<std::uint32_t>> checksums;
    std::map<Path, std::shared_ptr<const CurveTable>> tables;
    std::map<Path, std::shared_ptr<const Take>> takes;
    std::map<Path, std::string> sharedTexts; ///< The shared files that have been saved since they were read.

    void remember(const Path& file) { checksums[file] = checksumOfFile(file); }

    /// Returns whether another program has changed the file since it was last read or written.
    [[nodiscard]] bool hasChanged(const Path& file) const;

    /// Returns whether the file has been moved or deleted since it was last read or written.
    [[nodiscard]] bool isGone(const Path& file) const;

    /// Returns the table that the entry's file holds, or null if that is unknown.
    [[nodiscard]] std::shared_ptr<const CurveTable> onDisk(const ProjectTable& entry) const;

    /// Returns whether the entry has changes that are not in its file.
    [[nodiscard]] bool hasUnsavedChanges(const ProjectTable& entry) const;
    [[nodiscard]] bool hasUnsavedChanges(const ProjectTake& entry) const;
    [[nodiscard]] bool hasUnsavedChanges(const SharedFile& shared) const;

    /// These return the text, and the checksum of the file, that the edits to a shared file started from.
    [[nodiscard]] const std::string& baseText(const SharedFile& shared) const;
    [[nodiscard]] std::optional<std::uint32_t> baseChecksum(const SharedFile& shared) const;
};

/// What saving does with the tables and takes. Copies go into a folder NAME-files beside the project. `Alone` saves
/// them in place, and no project. Shared files and inherited tables are always saved in place.
enum class LinkedFiles : std::uint8_t { InPlace, Copied, Alone };

struct SaveTarget {
    Path file;
    LinkedFiles linked = LinkedFiles::InPlace;
};

/// Returns the files in which saving would overwrite another program's changes.
[[nodiscard]] std::vector<Path> findSaveConflicts(const Project& project, const WrittenFiles& written,
                                                  const SaveTarget& target);

/// Returns the tables and takes that have been moved or deleted, and that saving would write again.
[[nodiscard]] std::vector<Path> findGoneFiles(const Project& project, const WrittenFiles& written);

/// Returns a project in the same folder whose contents are those that `file` had.
[[nodiscard]] std::optional<Path> findRenamedProject(const Path& file, const WrittenFiles& written);

/// Saves the project and its changed tables, takes and shared files, all or nothing. Returns the project with the paths
/// under which they were saved.
[[nodiscard]] Result<Project> saveProject(Project project, WrittenFiles& written, const SaveTarget& target,
                                          Warnings& warnings);

} // namespace sightline
