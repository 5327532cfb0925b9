#include "text/nearest_name.h"

#include "text/encoding.h"

#include <algorithm>
#include <numeric>

namespace sightline {
namespace {

std::size_t editDistance(std::string_view from, std::string_view to) {
    std::vector<std::size_t> row(to.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char letter : from) {
        std::size_t diagonal = row[0]++;
        for (std::size_t i = 1; i < row.size(); ++i) {
            const std::size_t swap = diagonal + (letter == to[i - 1] ? 0 : 1);
            diagonal = std::exchange(row[i], std::min({swap, row[i] + 1, row[i - 1] + 1}));
        }
    }
    return row.back();
}

} // namespace

std::string suggestNearest(std::string_view wanted, std::span<const std::string> names) {
    const std::string typed = lowerCase(wanted.substr(0, 200));
    const std::string lastWord = "." + typed.substr(typed.rfind('.') + 1);
    const std::string* best = nullptr;
    std::size_t bestCost = 0;
    for (const std::string& name : names) {
        // People often get the last word right and leave out a group before it.
        const std::string lower = lowerCase(name);
        const std::size_t cost = editDistance(typed, lower) * (lower.ends_with(lastWord) ? 1 : 3);
        if (best == nullptr || cost < bestCost) {
            best = &name;
            bestCost = cost;
        }
    }
    return best == nullptr ? "" : " Did you mean " + inQuotes(*best) + "?";
}

} // namespace sightline
