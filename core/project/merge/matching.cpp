#include "project/merge/matching.h"

#include <deque>
#include <set>
#include <unordered_map>

namespace sightline {
namespace {

/// Counts the properties that either of two objects has tuned, and those of them that are equal.
struct Likeness {
    int tuned = 0;
    int equal = 0;

    void add(const Json& a, const Json& b, const Json& defaults) {
        if (!a.is_object() || !b.is_object()) {
            const bool isEqual = a == b;
            if (!isEqual || a != defaults) {
                ++tuned;
                equal += isEqual ? 1 : 0;
            }
            return;
        }
        for (const auto& [key, value] : a.items()) {
            add(value, memberOf(b, key), memberOf(defaults, key));
        }
        for (const auto& [key, value] : b.items()) {
            tuned += a.contains(key) ? 0 : 1;
        }
    }

    [[nodiscard]] float fraction() const {
        return tuned == 0 ? 0.0f : static_cast<float>(equal) / static_cast<float>(tuned);
    }
};

/// Pairs one side's items with the base's. Each pass takes only items that no earlier pass has paired.
class ItemMatcher {
public:
    ItemMatcher(const std::vector<ListItem>& base, std::vector<ListItem>& side, const ListRules& rules)
        : base_(&base), side_(&side), rules_(&rules), isTaken_(base.size()) {
        for (const ListItem& item : base) {
            baseNames_.insert(item.name);
        }
        for (const ListItem& item : side) {
            sideByName_.emplace(item.name, &item);
        }
    }

    void matchByNameOrContents() {
        const auto name = [](const ListItem& item) { return item.name; };
        const auto contents = [this](const ListItem& item) { return compactJson(withoutName(item)); };
        const auto hasAName = [](const ListItem& old, const ListItem& item) { return old.isNamed || item.isNamed; };
        matchEqual([](const ListItem& item) { return compactJson(item.value); }, hasAName);
        if (rules_->role != NameRole::Subject) {
            matchEqual(contents, [this](const ListItem& old, const ListItem& item) { return isRename(old, item); });
        }
        // Where several objects have one name, the most alike are paired.
        matchEqual(name, [&](const ListItem& old, const ListItem& item) {
            return hasAName(old, item) && sideByName_.count(item.name) == 1 && baseNames_.count(item.name) == 1;
        });
        matchMostAlike([&](std::size_t old, const ListItem& item) {
            return (*base_)[old].name == item.name && hasAName((*base_)[old], item)
                       ? 1.0f + likeness((*base_)[old], item)
                       : 0.0f;
        });
        if (rules_->role != NameRole::Subject) {
            matchEqual(contents, [this](const ListItem& old, const ListItem& item) { return isToldApart(old, item); });
        }
    }

    /// Pairs objects that were renamed and edited. This is a guess, so it is made only where `other` has kept the
    /// object, and only from strong evidence: at worst, a missed rename is reported as an edit against a deletion.
    void matchByLikeness(const std::vector<bool>& other) {
        matchMostAlike([&](std::size_t index, const ListItem& item) {
            const ListItem& old = (*base_)[index];
            if (rules_->role == NameRole::Subject || (old.isNamed && !other[index])) {
                return 0.0f;
            }
            const Json& position = memberOf(old.value, "position");
            const bool isInPlace = !position.is_null() && position == memberOf(item.value, "position") &&
                                   position != memberOf(rules_->defaults, "position");
            const float needed = isInPlace || holdsSamePlaceInList(index, item) ? 0.3f
                                 : position.is_null()                           ? 0.55f
                                                                                : 0.75f;
            const float found = likeness(old, item);
            return found >= needed ? found + (isInPlace ? 1.0f : 0.0f) : 0.0f;
        });
        matchEqual([](const ListItem& item) { return item.name; },
                   [](const ListItem&, const ListItem&) { return true; });
    }

    [[nodiscard]] const std::vector<bool>& taken() const { return isTaken_; }

private:
    [[nodiscard]] Json withoutName(const ListItem& item) const {
        Json value = item.value;
        value.erase(rules_->nameKey);
        return value;
    }

    [[nodiscard]] float likeness(const ListItem& a, const ListItem& b) const {
        Likeness count;
        count.add(a.value, b.value, rules_->defaults);
        const int nameIsEqual = a.name == b.name ? 1 : 0;
        return Likeness{count.tuned - 1, count.equal - nameIsEqual}.fraction();
    }

    /// The editor gives a renamed object's old name to the next new one, which is then elsewhere and unlike it.
    /// Otherwise the object that has the old name is the original, and the other one is a copy.
    [[nodiscard]] bool isRename(const ListItem& old, const ListItem& item) const {
        if (!old.isNamed) {
            return true;
        }
        const auto [first, last] = sideByName_.equal_range(old.name);
        const std::string stem = old.name.substr(0, old.name.find_last_not_of(" 0123456789") + 1);
        const auto isOriginal = [&](const auto& entry) {
            return item.name.starts_with(stem) || likeness(old, *entry.second) > 0.5f ||
                   memberOf(old.value, "position") == memberOf(entry.second->value, "position");
        };
        return first != last && !baseNames_.contains(item.name) && std::none_of(first, last, isOriginal);
    }

    /// Objects with nothing but defaults all look the same, so only their place in the list can show a rename.
    [[nodiscard]] bool isToldApart(const ListItem& old, const ListItem& item) const {
        Likeness count;
        count.add(withoutName(old), withoutName(item), rules_->defaults);
        return count.tuned > 0 || &old - base_->data() == &item - side_->data();
    }

    /// The editor adds objects at the end of a list, so one that is before the same object as in the base is not new.
    [[nodiscard]] bool holdsSamePlaceInList(std::size_t old, const ListItem& item) const {
        return &item != &side_->back() && std::next(&item)->base == old + 1;
    }

    void pair(std::size_t old, ListItem& item) {
        item.base = old;
        isTaken_[old] = true;
    }

    template <class KeyOf, class Accepts> void matchEqual(const KeyOf& keyOf, const Accepts& accepts) {
        std::unordered_map<std::string, std::deque<std::size_t>> waiting;
        for (std::size_t old = 0; old < base_->size(); ++old) {
            if (!isTaken_[old]) {
                waiting[keyOf((*base_)[old])].push_back(old);
            }
        }
        for (ListItem& item : *side_) {
            const auto same = item.base ? waiting.end() : waiting.find(keyOf(item));
            if (same == waiting.end()) {
                continue;
            }
            const auto found =
                std::ranges::find_if(same->second, [&](std::size_t old) { return accepts((*base_)[old], item); });
            if (found != same->second.end()) {
                pair(*found, item);
                same->second.erase(found);
            }
        }
    }

    /// Pairs the highest scores first. A score of 0 is no match.
    template <class Score> void matchMostAlike(const Score& score) {
        constexpr std::size_t maxPairs = 1'000'000;
        std::vector<ListItem*> unpaired;
        for (ListItem& item : *side_) {
            if (!item.base) {
                unpaired.push_back(&item);
            }
        }
        if (unpaired.size() * static_cast<std::size_t>(std::count(isTaken_.begin(), isTaken_.end(), false)) >
            maxPairs) {
            return;
        }
        std::vector<std::tuple<float, std::size_t, ListItem*>> pairs;
        for (std::size_t old = 0; old < base_->size(); ++old) {
            for (ListItem* item : isTaken_[old] ? std::span<ListItem*>() : std::span(unpaired)) {
                if (const float value = score(old, *item); value > 0.0f) {
                    pairs.emplace_back(-value, old, item);
                }
            }
        }
        std::ranges::sort(pairs);
        for (const auto& [value, old, item] : pairs) {
            if (!isTaken_[old] && !item->base) {
                pair(old, *item);
            }
        }
    }

    const std::vector<ListItem>* base_;
    std::vector<ListItem>* side_;
    const ListRules* rules_;
    std::vector<bool> isTaken_;
    std::multiset<std::string> baseNames_;
    std::unordered_multimap<std::string, const ListItem*> sideByName_;
};

} // namespace

void matchItems(Sides<std::vector<ListItem>>& items, const ListRules& rules) {
    ItemMatcher ours(items.base, items.ours, rules);
    ItemMatcher theirs(items.base, items.theirs, rules);
    ours.matchByNameOrContents();
    theirs.matchByNameOrContents();
    const std::vector<bool> keptByOurs = ours.taken();
    ours.matchByLikeness(theirs.taken());
    theirs.matchByLikeness(keptByOurs);
}

} // namespace sightline
