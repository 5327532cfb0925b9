#pragma once

#include <span>
#include <string>
#include <vector>

namespace sightline {

struct NameToSave {
    std::string name;
    std::string tieBreak{}; ///< It tells apart two things of the same name, such as tables in two folders.
};

/// Turns users' names into file names that are valid on every system, and unique even where case is ignored. Letters of
/// any script are kept. The result does not depend on the order of the names.
[[nodiscard]] std::vector<std::string> fileNamesOf(std::span<const NameToSave> names);

} // namespace sightline
