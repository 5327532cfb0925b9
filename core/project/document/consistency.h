#pragma once

#include "project/document/project.h"

namespace sightline {

/// The rules that a project must follow, beyond each property's own range.

/// Updates the parts of a project that depend on an edit: an outline follows its size, a new heading gets a starting
/// line or point, and volumes follow a renamed preset or keep the values of a deleted one, unless a shared preset takes
/// its place.
void propagateEdit(const Project& before, Project& after);

/// Validates a project. One that passes can be saved and opened again. The caller adds the error's file.
/// Objects that are the same in `valid`, an earlier version that has passed, are not checked again.
[[nodiscard]] Result<void> checkProject(const Project& project, const Project* valid = nullptr);

} // namespace sightline
