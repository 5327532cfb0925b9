#pragma once

#include "project/merge/matching.h"

#include <map>

namespace sightline {

/// An object that one side deleted and the other left as it was.
struct DeletedObject {
    Json value;
    bool byOurs = false;
};

struct MergedList {
    Json objects = Json::array();
    /// For each side, the names that are different in the merge.
    Sides<std::map<std::string, std::string>> newNames{};
    std::map<std::string, DeletedObject> deleted{};
};

/// Merges lists of objects that have every default. `written` holds the same lists as their files have them.
[[nodiscard]] MergedList mergeLists(const Sides<const Json*>& lists, const Sides<const Json*>& written,
                                    const ListRules& rules, Conflicts& conflicts);

} // namespace sightline
