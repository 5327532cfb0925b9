#pragma once

#include "project/merge/three_way.h"

namespace sightline {

/// Merges .upgrades tables by row, cell and upgrade. The base is null if both sides added the file.
[[nodiscard]] Result<Json> mergeTables(const Sides<Json>& written, const Sides<std::string>& files,
                                       Conflicts& conflicts);

} // namespace sightline
