#include "project/merge/three_way.h"

#include <fmt/format.h>

#include <map>

namespace sightline {
namespace {

/// Returns whether a merge has something, given which sides have it.
bool isKeptBy(const Sides<bool>& has) { return has.ours == has.base ? has.theirs : has.ours; }

bool hasKeyInMerge(const Sides<const Json*>& objects, const std::string& key) {
    return isKeptBy(objects.map([&](const Json* object) { return object->contains(key); }));
}

std::string briefValue(const Json& value) {
    constexpr std::size_t longest = 60;
    const std::string text = value.is_null() ? "no value" : compactJson(value);
    return text.size() > longest ? "a long value" : text;
}

Json mergeMembers(const Sides<const Json*>& objects, const std::string& place, Conflicts& conflicts) {
    Json merged = Json::object();
    for (const Json* side : {objects.ours, objects.theirs}) {
        for (const auto& [key, ignored] : side->items()) {
            if (side == objects.theirs && objects.ours->contains(key)) {
                continue;
            }
            Json value =
                mergeValues(membersOf(objects, key), place.empty() ? key : fmt::format("{}.{}", place, key), conflicts);
            if (!value.is_null() || (hasKeyInMerge(objects, key) && memberOf(*objects.base, key).is_null())) {
                merged[key] = std::move(value);
            }
        }
    }
    return merged.empty() && !isKeptBy(objects.map([](const Json* object) { return object->is_object(); })) ? Json()
                                                                                                            : merged;
}

constexpr std::size_t noPlace = SIZE_MAX;

/// Orders the items that all sides have. Each pair is in the order of the side that swapped it, if one did.
MergedOrder mergeCommonOrder(const Sides<std::vector<std::size_t>>& common,
                             const Sides<std::vector<std::size_t>>& places) {
    if (common.ours == common.base || common.theirs == common.base || common.ours == common.theirs) {
        return {common.ours == common.base ? common.theirs : common.ours};
    }
    std::vector<std::size_t> order(common.ours.size(), noPlace);
    for (const std::size_t item : common.ours) {
        const auto comesFirst = [&](std::size_t other) {
            return isKeptBy({places.base[other] < places.base[item], places.ours[other] < places.ours[item],
                             places.theirs[other] < places.theirs[item]});
        };
        if (std::exchange(order[static_cast<std::size_t>(std::ranges::count_if(common.ours, comesFirst))], item) !=
            noPlace) {
            return {common.ours, true};
        }
    }
    return {order};
}

} // namespace

bool sameJson(const Json& a, const Json& b) {
    if (!a.is_structured() || a.type() != b.type() || a.size() != b.size()) {
        return a == b;
    }
    for (auto item = a.begin(), other = b.begin(); item != a.end(); ++item, ++other) {
        const auto match = a.is_array() || other.key() == item.key() ? other : b.find(item.key());
        if (match == b.end() || !sameJson(*item, *match)) {
            return false;
        }
    }
    return true;
}

const Json& memberOf(const Json& object, const std::string& key) {
    static const Json none;
    const auto found = object.find(key);
    return found == object.end() ? none : *found;
}

Sides<const Json*> membersOf(const Sides<const Json*>& objects, const std::string& key) {
    return objects.map([&](const Json* object) { return &memberOf(*object, key); });
}

void addConflict(Conflicts& conflicts, std::string place, std::string cause, const Sides<const Json*>& values) {
    const auto texts = values.map([](const Json* value) { return value->is_null() ? "" : compactJson(*value); });
    conflicts.push_back({std::move(place), std::move(cause), texts.base, texts.ours, texts.theirs});
}

Json mergeValues(const Sides<const Json*>& values, const std::string& place, Conflicts& conflicts) {
    const auto& [base, ours, theirs] = values;
    if (sameJson(*ours, *base)) {
        return *theirs;
    }
    if (sameJson(*theirs, *base) || sameJson(*theirs, *ours)) {
        return *ours;
    }
    const auto canHaveKeys = [](const Json* value) { return value->is_object() || value->is_null(); };
    if (canHaveKeys(base) && canHaveKeys(ours) && canHaveKeys(theirs)) {
        return mergeMembers(values, place, conflicts);
    }
    addConflict(conflicts, place,
                fmt::format("ours has {} and theirs has {}, where the base had {}. Ours is used.", briefValue(*ours),
                            briefValue(*theirs), briefValue(*base)),
                values);
    return *ours;
}

Json mergeSets(const Sides<const Json*>& lists, const std::string& place, Conflicts& conflicts) {
    std::map<std::string, std::size_t> numbers;
    std::vector<const Json*> values;
    const auto orders = lists.map([&](const Json* list) {
        std::vector<std::size_t> order;
        for (const Json& value : *list) {
            const auto [known, isNew] = numbers.try_emplace(compactJson(value), values.size());
            if (isNew) {
                values.push_back(&value);
            }
            if (isNew || std::ranges::count(order, known->second) == 0) {
                order.push_back(known->second);
            }
        }
        return order;
    });
    const MergedOrder order = mergeOrders(orders, values.size());
    if (order.clashes) {
        addConflict(conflicts, place, "both sides reordered the list. Our order is used.", lists);
    }
    Json merged = Json::array();
    for (const std::size_t item : order.items) {
        if (isKeptBy(orders.map([&](const auto& side) { return std::ranges::count(side, item) > 0; }))) {
            merged.push_back(*values[item]);
        }
    }
    return merged;
}

MergedOrder mergeOrders(const Sides<std::vector<std::size_t>>& orders, std::size_t count) {
    const auto places = orders.map([&](const std::vector<std::size_t>& order) {
        std::vector<std::size_t> placeOf(count, noPlace);
        for (std::size_t place = 0; place < order.size(); ++place) {
            placeOf[order[place]] = place;
        }
        return placeOf;
    });
    const auto isCommon = [&](std::size_t item) {
        return places.base[item] != noPlace && places.ours[item] != noPlace && places.theirs[item] != noPlace;
    };
    const auto commonItems = [&](std::vector<std::size_t> order) {
        std::erase_if(order, std::not_fn(isCommon));
        return order;
    };
    const MergedOrder common = mergeCommonOrder(orders.map(commonItems), places);

    std::map<std::size_t, std::vector<std::size_t>> followers;
    for (const auto* side : {&orders.ours, &orders.theirs}) {
        std::size_t leader = noPlace;
        for (const std::size_t item : *side) {
            if (isCommon(item)) {
                leader = item;
            } else if (side == &orders.ours || places.ours[item] == noPlace) {
                followers[leader].push_back(item);
            }
        }
    }
    MergedOrder merged{followers[noPlace], common.clashes};
    for (const std::size_t item : common.items) {
        merged.items.push_back(item);
        std::ranges::copy(followers[item], std::back_inserter(merged.items));
    }
    return merged;
}

void dropUnwrittenDefaults(Json& merged, const Json& defaults, const Sides<const Json*>& written) {
    for (const auto& [key, value] : defaults.items()) {
        const auto member = merged.find(key);
        if (member == merged.end()) {
            continue;
        }
        const bool isGroup = value.is_object() && member->is_object();
        if (isGroup) {
            dropUnwrittenDefaults(*member, value, membersOf(written, key));
        }
        if (!hasKeyInMerge(written, key) && (isGroup ? member->empty() : *member == value)) {
            merged.erase(member);
        }
    }
}

Json inOrderOf(const Json& model, const Json& value) {
    if (!value.is_structured() || value.type() != model.type()) {
        return value;
    }
    Json ordered = value.is_array() ? Json::array() : Json::object();
    if (value.is_array()) {
        for (const Json& item : value) {
            ordered.push_back(ordered.size() < model.size() ? inOrderOf(model[ordered.size()], item) : item);
        }
        return ordered;
    }
    for (const auto& [key, part] : model.items()) {
        if (value.contains(key)) {
            ordered[key] = inOrderOf(part, value[key]);
        }
    }
    for (const auto& [key, part] : value.items()) {
        if (!model.contains(key)) {
            ordered[key] = part;
        }
    }
    return ordered;
}

} // namespace sightline
