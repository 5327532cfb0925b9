#pragma once

#include "project/document/shared_file.h"
#include "project/document/sharing.h"

/// The edits that read or write the files that the open project extends. Each is one undo step.
namespace sightline {

class Document;

/// Reads a file for the open project to extend. It fails if that would be circular.
[[nodiscard]] Result<std::shared_ptr<const SharedFile>> readFileToShare(const Document& document, const Path& file);

void useSharedFile(Document& document, const std::shared_ptr<const SharedFile>& shared, Differences differences);

/// Writes a file with the project's settings, presets and tables, which the project then extends.
[[nodiscard]] Result<void> createSharedFile(Document& document, const Path& file);

/// Reads the shared files again, and merges the unsaved edits to them with what is on disk. If those conflict, or the
/// files are not valid, nothing changes.
[[nodiscard]] Result<void> reloadSharedFiles(Document& document);

/// Points the project at a shared file that has moved, as when a folder was renamed. It is for use within an edit.
void followMovedSharedFile(Project& project, const std::function<void(Path&)>& follow);

} // namespace sightline
