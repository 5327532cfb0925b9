#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>

namespace sightline {

/// Pairs the items of two lists by name. Items of the same name are paired in order.
class NameMatcher {
public:
    void add(std::string name, std::uint32_t number) { numbers_.emplace(std::move(name), number); }

    /// Returns the first number of that name that has not been taken yet.
    [[nodiscard]] std::optional<std::uint32_t> take(const std::string& name) {
        const auto found = numbers_.lower_bound(name);
        if (found == numbers_.end() || found->first != name) {
            return std::nullopt;
        }
        return numbers_.extract(found).mapped();
    }

private:
    std::multimap<std::string, std::uint32_t> numbers_;
};

} // namespace sightline
