#pragma once

#include "base/text/json.h"
#include "project/document/project.h"

/// The merge conflicts that a project lists.
namespace sightline {

[[nodiscard]] Json conflictsToJson(const std::vector<MergeConflict>& conflicts);
[[nodiscard]] Result<std::vector<MergeConflict>> conflictsFromJson(const Json& list, const std::string& file);

void warnOfConflicts(const Project& project, Warnings& warnings);

/// Gives a property the value that their side had, and removes the conflict from the list. It fails, and changes
/// nothing, if the conflict is not about a value. A path starts from `folder`.
[[nodiscard]] Result<void> useTheirValue(Project& project, const MergeConflict& conflict, const Path& folder);

} // namespace sightline
