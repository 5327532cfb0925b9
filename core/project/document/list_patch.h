#pragma once

#include <algorithm>
#include <unordered_map>
#include <vector>

namespace sightline {

/// The difference between two versions of a list. It holds only the items that the other version lacks.
template <class Item> class ListPatch {
public:
    /// Makes the patch that turns `from` into `to`. `keyOf` identifies an item across edits.
    template <class KeyOf> ListPatch(const std::vector<Item>& from, const std::vector<Item>& to, const KeyOf& keyOf) {
        std::unordered_map<decltype(keyOf(from.front())), std::size_t> places;
        std::size_t next = 0;
        const auto placeOf = [&](const Item& item) {
            if (next == from.size() || keyOf(from[next]) == keyOf(item)) {
                return next;
            }
            for (std::size_t index = places.empty() ? next : from.size(); index < from.size(); ++index) {
                places.emplace(keyOf(from[index]), index);
            }
            const auto found = places.find(keyOf(item));
            return found != places.end() && found->second > next ? found->second : from.size();
        };
        for (std::size_t index = 0; index < to.size(); ++index) {
            const std::size_t place = placeOf(to[index]);
            const bool isKept = place < from.size() && from[place] == to[index];
            if (!isKept) {
                inserted_.push_back({index, to[index]});
            }
            for (; place < from.size() && next <= place; ++next) {
                if (next < place || !isKept) {
                    removed_.push_back(next);
                }
            }
        }
        for (; next < from.size(); ++next) {
            removed_.push_back(next);
        }
    }

    ListPatch() = default;

    [[nodiscard]] bool isEmpty() const { return removed_.empty() && inserted_.empty(); }

    /// Turns `list` into the other version, and this patch into the one that turns it back.
    void toggle(std::vector<Item>& list) {
        if (isEmpty()) {
            return;
        }
        ListPatch inverse;
        std::vector<Item> result;
        result.reserve(list.size() - removed_.size() + inserted_.size());
        auto removed = removed_.begin();
        auto inserted = inserted_.begin();
        for (std::size_t index = 0; index < list.size() || inserted != inserted_.end();) {
            if (inserted != inserted_.end() && inserted->index == result.size()) {
                inverse.removed_.push_back(result.size());
                result.push_back(std::move(inserted->item));
                ++inserted;
            } else if (removed != removed_.end() && *removed == index) {
                inverse.inserted_.push_back({index, std::move(list[index])});
                ++index;
                ++removed;
            } else {
                result.push_back(std::move(list[index++]));
            }
        }
        list = std::move(result);
        *this = std::move(inverse);
    }

private:
    struct Inserted {
        std::size_t index = 0; ///< Its index in the list that results.
        Item item;
    };

    std::vector<std::size_t> removed_;
    std::vector<Inserted> inserted_;
};

} // namespace sightline
