#pragma once

#include "base/text/sheet.h"

namespace sightline {

/// What the headings and cells of a designer's sheet mean.

struct RankHeading {
    float rank = 0.0f;
    std::string words{}; ///< What came before the number, in lower case.

    /// Returns whether it can only be a rank, as "3" and "Lv. 3" are and "Sword 3" is not.
    [[nodiscard]] bool isCertain() const;
};

/// Reads "3", "Rank 3", "Lv.3", "CLVL3", "3rd", "+3", "Tier III" or "★★★".
[[nodiscard]] std::optional<RankHeading> parseRankHeading(std::string_view text, DecimalMark mark = DecimalMark::Point);

[[nodiscard]] bool isRankWord(std::string_view text);
[[nodiscard]] bool isTotalsWord(std::string_view text);
/// Returns whether the text is one of the words, which are in lower case. Spaces and punctuation are ignored.
[[nodiscard]] bool isOneOf(std::string_view text, std::initializer_list<std::string_view> words);

struct CellParts {
    std::string_view number;
    std::string_view unit{};
};

/// Splits "2.5 s" or "×1.5" into its number and its unit. A cell with no known unit is all number.
[[nodiscard]] CellParts splitUnit(std::string_view cell);

} // namespace sightline
