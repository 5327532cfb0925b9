#pragma once

#include "base/result.h"

namespace sightline {

inline constexpr const char* conflictsKey = "merge_conflicts";

/// Something that both sides of a merge changed. It stays in the merged file until a designer has settled it.
struct MergeConflict {
    std::string place; ///< For a property, this is its key for `--set`.
    std::string cause;
    /// Each value is JSON, or empty if that side has none.
    std::string base{};
    std::string ours{};
    std::string theirs{};

    bool operator==(const MergeConflict&) const = default;
};

} // namespace sightline
