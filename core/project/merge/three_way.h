#pragma once

#include "base/text/json.h"
#include "project/document/merge_conflict.h"

/// Three-way merges of JSON values and of orders. Null stands for a value that a side does not have.
namespace sightline {

template <class T> struct Sides {
    T base{};
    T ours{};
    T theirs{};

    [[nodiscard]] std::array<T*, 3> all() { return {&base, &ours, &theirs}; }

    template <class Convert> [[nodiscard]] auto map(const Convert& convert) const {
        return Sides<decltype(convert(base))>{convert(base), convert(ours), convert(theirs)};
    }
};

using Conflicts = std::vector<MergeConflict>;

/// Unlike `==`, this ignores the order of an object's keys.
[[nodiscard]] bool sameJson(const Json& a, const Json& b);

/// Returns null if the value is not an object with that key.
[[nodiscard]] const Json& memberOf(const Json& object, const std::string& key);
[[nodiscard]] Sides<const Json*> membersOf(const Sides<const Json*>& objects, const std::string& key);

void addConflict(Conflicts& conflicts, std::string place, std::string cause, const Sides<const Json*>& values);

/// Merges objects key by key. Anything else is one value, and if both sides changed it, ours is kept.
[[nodiscard]] Json mergeValues(const Sides<const Json*>& values, const std::string& place, Conflicts& conflicts);

/// Merges lists of distinct values. A value that either side removed is removed.
[[nodiscard]] Json mergeSets(const Sides<const Json*>& lists, const std::string& place, Conflicts& conflicts);

struct MergedOrder {
    std::vector<std::size_t> items; ///< Every item that ours or theirs has.
    bool clashes = false;           ///< No order suits both sides, so ours was kept.
};

/// Each list holds distinct numbers below `count`. An item that one side added stays after the one that it followed.
[[nodiscard]] MergedOrder mergeOrders(const Sides<std::vector<std::size_t>>& orders, std::size_t count);

/// Removes the keys that hold their defaults and that the files, as `written`, leave out.
void dropUnwrittenDefaults(Json& merged, const Json& defaults, const Sides<const Json*>& written);

/// Returns `value` with the keys of its objects in the order that they have in `model`.
[[nodiscard]] Json inOrderOf(const Json& model, const Json& value);

} // namespace sightline
