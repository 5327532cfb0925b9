#pragma once

#include "project/merge/matching.h"

namespace sightline {

/// One side's file.
struct MergeInput {
    Json full;    ///< It has every default, and each value in its one standard spelling.
    Json written; ///< The JSON as the file has it.
};

/// A property that holds the name of another object, and so follows that object's rename.
struct NameReference {
    std::string target;            ///< The list of the object that is named.
    std::vector<std::string> path; ///< The keys that lead to the property. The first is its object's list.
    bool isSignal = false;         ///< The name comes after a colon.
};

struct DocumentRules {
    std::vector<ListRules> lists;    ///< A list comes before those that refer to it.
    std::vector<std::string> sets{}; ///< The keys of lists of plain values.
    std::vector<NameReference> references{};
};

/// Merges files that hold values and lists of named objects. The result lists the conflicts, after those that the
/// files had already.
[[nodiscard]] Json mergeDocuments(Sides<MergeInput> inputs, const DocumentRules& rules, Conflicts& conflicts);

} // namespace sightline
