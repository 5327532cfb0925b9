#pragma once

#include "project/merge/three_way.h"

namespace sightline {

struct MergeText {
    std::string file; ///< It is used only in messages. No file is read, and paths in the text stay relative.
    std::string text;
};

struct MergedText {
    std::string text; ///< It opens, and it lists the conflicts with each side's value.
    Conflicts conflicts;
};

/// Merges three projects, or three .upgrades tables. The base is blank if both sides added the file. It fails only if a
/// side is not valid.
[[nodiscard]] Result<MergedText> mergeTexts(const Sides<MergeText>& texts);

} // namespace sightline
