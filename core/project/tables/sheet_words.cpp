#include "project/tables/sheet_words.h"

#include "base/file.h"
#include "base/text/encoding.h"

#include <array>

namespace sightline {
namespace {

std::string bareWord(std::string_view text) {
    std::string word = lowerCase(text);
    std::erase_if(word,
                  [](char letter) { return std::string_view(" _.:#-()").find(letter) != std::string_view::npos; });
    return word;
}

std::optional<RankHeading> rankWithoutDigits(std::string_view text) {
    constexpr std::string_view star = "★";
    if (!text.empty() && replaced(text, star, "").empty()) {
        const std::size_t stars = text.size() / star.size();
        return RankHeading{static_cast<float>(stars)};
    }
    constexpr std::array<std::string_view, 12> numerals{"i",   "ii",   "iii", "iv", "v",  "vi",
                                                        "vii", "viii", "ix",  "x",  "xi", "xii"};
    const std::size_t start = text.find_last_of(" _.") + 1;
    const auto* numeral = std::ranges::find(numerals, lowerCase(text.substr(start)));
    const RankHeading heading{static_cast<float>(numeral - numerals.begin() + 1), bareWord(text.substr(0, start))};
    const bool isLetter = start == 0 && (text == "x" || text == "X" || text == "v" || text == "i");
    return numeral != numerals.end() && heading.isCertain() && !isLetter ? std::optional(heading) : std::nullopt;
}

} // namespace

bool isOneOf(std::string_view text, std::initializer_list<std::string_view> words) {
    return std::ranges::count(words, bareWord(text)) > 0;
}

bool isRankWord(std::string_view text) {
    const std::string word = bareWord(text);
    return isOneOf(word, {"l", "r", "t", "lv", "tier", "stage", "grade", "stars", "mk", "niveau", "nivel", "stufe",
                          "rang", "レベル"}) ||
           word.ends_with("level") || word.ends_with("lvl") || word.ends_with("rank");
}

bool isTotalsWord(std::string_view text) {
    return isOneOf(text, {"total", "totals", "sum", "subtotal", "grandtotal", "average", "avg", "mean"});
}

bool RankHeading::isCertain() const { return words.empty() || words == "+" || words == "★" || isRankWord(words); }

std::optional<RankHeading> parseRankHeading(std::string_view text, DecimalMark mark) {
    constexpr std::string_view digits = "0123456789";
    std::size_t first = text.find_first_of(digits);
    if (first == std::string_view::npos) {
        return rankWithoutDigits(text);
    }
    if (const auto plain = parseNumber(text, mark)) {
        return RankHeading{static_cast<float>(*plain)};
    }
    first -= text.substr(0, first).ends_with(" -") ? 1U : 0U; // "Rank -1" has a sign, and "Rank-1" a hyphen.
    const std::size_t end = text.find_last_of(digits) + 1;
    const auto number = parseNumber(text.substr(first, end - first), mark);
    const std::string_view after = trimmed(text.substr(end));
    const bool endsWell = after.empty() || after.starts_with('(') || isRankWord(after) ||
                          isOneOf(after, {"", "st", "nd", "rd", "th", "★", "*", "star", "max"});
    return number && endsWell ? std::optional(RankHeading{static_cast<float>(*number), bareWord(text.substr(0, first))})
                              : std::nullopt;
}

CellParts splitUnit(std::string_view cell) {
    for (const std::string_view sign : {"x", "×", "$", "€", "£"}) {
        if (cell.starts_with(sign) && cell.size() > sign.size()) {
            return {trimmed(cell.substr(sign.size())), sign == "×" ? "x" : sign};
        }
    }
    const std::size_t end = cell.find_last_of("0123456789") + 1;
    const std::string_view unit = trimmed(cell.substr(end));
    if (end == 0 || unit.empty()) {
        return {cell};
    }
    if (isOneOf(unit, {"s", "sec", "secs", "second", "seconds"})) {
        return {cell.substr(0, end), "s"};
    }
    const bool isKnown =
        isOneOf(unit, {"ms", "min",  "m",  "cm", "km",  "ft",  "m/s", "cm/s", "/s", "°",  "°/s",  "deg", "x", "×",
                       "hp", "hp/s", "mp", "xp", "dmg", "dps", "rpm", "kg",   "g",  "gp", "gold", "pts", "€"});
    return isKnown ? CellParts{cell.substr(0, end), unit == "×" ? "x" : unit} : CellParts{cell};
}

} // namespace sightline
