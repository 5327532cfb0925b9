#pragma once

#include "project/document/project.h"

namespace sightline {

/// Applies each `KEY=VALUE`, as after `--set`. An object is addressed by its name or index: `props.Crate.yaw=45`.
/// What is set becomes the project's own. `extends=FILE` makes it take the values of a shared file.
[[nodiscard]] Result<void> applyAssignments(Project& project, std::span<const std::string> assignments);

} // namespace sightline
