#include "upgrades/tag.h"

#include <algorithm>
#include <array>
#include <cstdint>

namespace sightline {
namespace {

int lowered(char letter) { return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter; }

bool isSameLetter(char a, char b) { return lowered(a) == lowered(b); }

} // namespace

bool isSameTag(std::string_view a, std::string_view b) {
    return std::equal(a.begin(), a.end(), b.begin(), b.end(), isSameLetter);
}

std::size_t hashTag(std::string_view tag) {
    std::size_t hash = 0;
    for (const char letter : tag) {
        hash = hash * 131 + static_cast<std::size_t>(lowered(letter));
    }
    return hash;
}

bool isUnderTag(std::string_view tag, std::string_view parent) {
    if (parent.ends_with('.')) {
        parent.remove_suffix(1);
    }
    return parent.empty() || (isSameTag(tag.substr(0, parent.size()), parent) &&
                              (tag.size() == parent.size() || tag[parent.size()] == '.'));
}

std::size_t editDistance(std::string_view from, std::string_view to) {
    constexpr std::size_t longest = 128;
    from = from.substr(0, longest);
    to = to.substr(0, longest);
    std::array<std::array<std::uint8_t, longest + 1>, 3> rows{};
    for (std::size_t i = 0; i <= from.size(); ++i) {
        auto& row = rows[i % 3];
        const auto& above = rows[(i + 2) % 3];
        for (std::size_t j = 0; j <= to.size(); ++j) {
            auto cost = static_cast<int>(std::max(i, j));
            if (i > 0 && j > 0) {
                cost = std::min(
                    {above[j] + 1, row[j - 1] + 1, above[j - 1] + (isSameLetter(from[i - 1], to[j - 1]) ? 0 : 1)});
            }
            if (i > 1 && j > 1 && isSameLetter(from[i - 1], to[j - 2]) && isSameLetter(from[i - 2], to[j - 1])) {
                cost = std::min(cost, rows[(i + 1) % 3][j - 2] + 1);
            }
            row[j] = static_cast<std::uint8_t>(cost);
        }
    }
    return rows[from.size() % 3][to.size()];
}

} // namespace sightline
