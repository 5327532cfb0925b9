#include "export/file_names.h"

#include "base/text/encoding.h"

#include <algorithm>
#include <fmt/format.h>
#include <numeric>
#include <set>

namespace sightline {
namespace {

std::string validStem(std::string_view name) {
    std::size_t length = std::min<std::size_t>(name.size(), 80);
    while (length > 0 && length < name.size() && (static_cast<unsigned char>(name[length]) & 0xC0U) == 0x80U) {
        --length; // Do not split a UTF-8 sequence.
    }
    std::string stem = asValidUtf8(name.substr(0, length));
    std::ranges::replace_if(
        stem,
        [](char letter) {
            return isAscii({&letter, 1}) &&
                   std::string_view("abcdefghijklmnopqrstuvwxyz0123456789_-").find(lowerCase({&letter, 1})) ==
                       std::string_view::npos;
        },
        '_');
    const std::string lower = lowerCase(stem);
    const bool isDevice = lower == "con" || lower == "prn" || lower == "aux" || lower == "nul" ||
                          (lower.size() == 4 && (lower.starts_with("com") || lower.starts_with("lpt")));
    return stem.empty() || isDevice ? stem + "_" : stem;
}

} // namespace

std::vector<std::string> fileNamesOf(std::span<const NameToSave> names) {
    std::vector<std::string> stems(names.size());
    std::ranges::transform(names, stems.begin(), validStem, &NameToSave::name);
    // A name that needed no change has the first claim to it.
    std::vector<std::size_t> order(names.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](std::size_t index) {
        const NameToSave& each = names[index];
        return std::tuple(stems[index] != each.name, std::string_view(each.name), std::string_view(each.tieBreak));
    });
    std::set<std::string> taken;
    std::erase_if(order, [&](std::size_t index) { return taken.insert(foldedName(stems[index])).second; });
    for (const std::size_t index : order) {
        const std::string stem = stems[index];
        for (int number = 2; !taken.insert(foldedName(stems[index])).second; ++number) {
            stems[index] = fmt::format("{}_{}", stem, number);
        }
    }
    return stems;
}

} // namespace sightline
