#pragma once

#include "project/merge/three_way.h"

namespace sightline {

/// Merges projects by setting, object and property. The base is null if both sides added the file.
[[nodiscard]] Result<Json> mergeProjects(const Sides<Json>& written, const Sides<std::string>& files,
                                         Conflicts& conflicts);

} // namespace sightline
