#include "project/merge/list_merge.h"

#include "base/text/encoding.h"

#include <fmt/format.h>

#include <set>

namespace sightline {
namespace {

/// One object, in each side that has it.
struct ObjectVersions { // NOLINT(bugprone-exception-escape): a null Json never throws.
    Sides<const ListItem*> items;
    Json merged{}; ///< Null if the merge does not have it.
};

class ListMerger {
public:
    ListMerger(const ListRules& rules, Conflicts& conflicts) : rules_(&rules), conflicts_(&conflicts) {}

    MergedList merge(const Sides<const Json*>& lists, const Sides<const Json*>& written) {
        items_ = {itemsOf(*lists.base, *written.base), itemsOf(*lists.ours, *written.ours),
                  itemsOf(*lists.theirs, *written.theirs)};
        matchItems(items_, *rules_);
        const auto orders = groupVersions();
        const MergedOrder order = mergeOrders(orders, objects_.size());
        if (order.clashes) {
            const auto names = items_.map(namesOf);
            addConflict(*conflicts_, rules_->key, "both sides reordered the list. Our order is used.",
                        {&names.base, &names.ours, &names.theirs});
        }
        for (const std::size_t index : order.items) {
            objects_[index].merged = mergeObject(objects_[index].items);
        }
        separateNames();
        for (const std::size_t index : order.items) {
            if (!objects_[index].merged.is_null()) {
                addToResult(objects_[index]);
            }
        }
        return std::move(result_);
    }

private:
    static Json namesOf(const std::vector<ListItem>& items) {
        Json names = Json::array();
        for (const ListItem& item : items) {
            names.push_back(item.name);
        }
        return names;
    }

    [[nodiscard]] std::string nameOf(const Json& object) const { return object.at(rules_->nameKey).get<std::string>(); }
    [[nodiscard]] std::string placeOf(const std::string& name) const { return rules_->key + "." + name; }
    [[nodiscard]] Json impliedBy(const std::string& name) const {
        return rules_->implied ? rules_->implied(name) : Json();
    }

    [[nodiscard]] std::vector<ListItem> itemsOf(const Json& list, const Json& written) const {
        std::vector<ListItem> items;
        for (std::size_t index = 0; index < written.size(); ++index) {
            const Json& stated = written[index];
            items.push_back({list[index], &stated, nameOf(list[index]),
                             !stated.is_object() || memberOf(stated, rules_->nameKey).is_string()});
        }
        return items;
    }

    /// Fills `objects_`, and returns each side's order of them.
    Sides<std::vector<std::size_t>> groupVersions() {
        Sides<std::vector<std::size_t>> orders;
        for (const ListItem& item : items_.base) {
            orders.base.push_back(objects_.size());
            objects_.push_back({{&item}});
        }
        std::multimap<std::string, std::size_t> added;
        for (const ListItem& item : items_.ours) {
            orders.ours.push_back(item.base.value_or(objects_.size()));
            if (!item.base) {
                added.emplace(additionKey(item), objects_.size());
                objects_.emplace_back();
            }
            objects_[orders.ours.back()].items.ours = &item;
        }
        for (const ListItem& item : items_.theirs) {
            std::size_t index = item.base.value_or(objects_.size());
            if (!item.base) {
                if (const auto same = added.extract(additionKey(item))) {
                    index = same.mapped();
                } else {
                    objects_.emplace_back();
                }
            }
            orders.theirs.push_back(index);
            objects_[index].items.theirs = &item;
        }
        return orders;
    }

    /// Objects that the two sides added are the same one if they have the same key.
    [[nodiscard]] std::string additionKey(const ListItem& item) const {
        if (!impliedBy(item.name).is_null()) {
            return item.name;
        }
        Json value = item.value;
        if (!item.isNamed) {
            value.erase(rules_->nameKey);
        }
        return compactJson(value);
    }

    Json mergeObject(const Sides<const ListItem*>& items) {
        const ListItem& first = items.base != nullptr   ? *items.base
                                : items.ours != nullptr ? *items.ours
                                                        : *items.theirs;
        Sides<Json> values = items.map([&](const ListItem* item) {
            Json value = item != nullptr ? item->value : Json();
            if (item != nullptr && !item->isNamed) {
                value[rules_->nameKey] = first.name;
            }
            return value;
        });
        if (items.ours != nullptr && items.theirs != nullptr) {
            if (items.base == nullptr) {
                values.base = impliedBy(first.name);
            }
            return mergeProperties(values, first.name);
        }
        const bool inOurs = items.ours != nullptr;
        const Json& kept = inOurs ? values.ours : values.theirs;
        if (items.base == nullptr) {
            return kept;
        }
        if (sameJson(kept, values.base)) {
            result_.deleted.emplace(first.name, DeletedObject{kept, !inOurs});
            return nullptr;
        }
        // An entry that only changes the defaults of its subject is removed when those are restored.
        if (Json implied = impliedBy(first.name); rules_->role == NameRole::Subject && implied.size() > 1) {
            (inOurs ? values.theirs : values.ours) = std::move(implied);
            return mergeProperties(values, first.name);
        }
        addConflict(*conflicts_, placeOf(nameOf(kept)),
                    inOurs ? "ours edited it and theirs deleted it. The edited object is kept."
                           : "ours deleted it and theirs edited it. The edited object is kept.",
                    {&values.base, &values.ours, &values.theirs});
        return kept;
    }

    Json mergeProperties(Sides<Json> values, const std::string& baseName) {
        if (sameJson(values.ours, values.base) || sameJson(values.theirs, values.base)) {
            return sameJson(values.ours, values.base) ? values.theirs : values.ours;
        }
        const Sides<Json> whole = values;
        if (rules_->prepare) {
            rules_->prepare(values);
        }
        const std::string name = nameOf(nameOf(values.ours) == baseName ? values.theirs : values.ours);
        Conflicts found;
        Json merged = mergeValues({&values.base, &values.ours, &values.theirs}, placeOf(name), found);
        if (const auto checked = rules_->check ? rules_->check(Json::array({merged})) : Result<void>(); !checked) {
            addConflict(*conflicts_, placeOf(nameOf(whole.ours)),
                        fmt::format("the two sides' edits are not valid together ({}: {}) Ours is used.",
                                    checked.error().place, checked.error().cause),
                        {&whole.base, &whole.ours, &whole.theirs});
            return whole.ours;
        }
        std::ranges::move(found, std::back_inserter(*conflicts_));
        return merged;
    }

    /// Renames each object of theirs that has got the name of a different object of ours.
    void separateNames() {
        const auto hasName = [](const ListItem* item, const std::string& name) {
            return item != nullptr && item->isNamed && item->name == name;
        };
        std::set<std::string> used;
        std::map<std::string, const ObjectVersions*> onlyOurs;
        for (const ObjectVersions& object : objects_) {
            const std::string name = object.merged.is_null() ? "" : nameOf(object.merged);
            used.insert(name);
            if (hasName(object.items.ours, name) && !hasName(object.items.theirs, name)) {
                onlyOurs[name] = &object;
            }
        }
        for (ObjectVersions& object : objects_) {
            const std::string name = object.merged.is_null() ? "" : nameOf(object.merged);
            if (!onlyOurs.contains(name) || !hasName(object.items.theirs, name) || hasName(object.items.ours, name)) {
                continue;
            }
            if (const std::string word = madeUpWord(object.merged); !word.empty()) {
                int number = 2;
                while (!used.insert(fmt::format("{} {}", word, number)).second) {
                    ++number;
                }
                object.merged[rules_->nameKey] = fmt::format("{} {}", word, number);
                continue;
            }
            std::string unused = name + " (theirs)";
            for (int number = 2; !used.insert(unused).second; ++number) {
                unused = fmt::format("{} (theirs {})", name, number);
            }
            if (const Json none; rules_->role != NameRole::Label) {
                addConflict(*conflicts_, placeOf(name),
                            fmt::format("each side gave this name to a different object. Both are kept, and theirs is "
                                        "now called {}.",
                                        inQuotes(unused)),
                            {&none, &onlyOurs.at(name)->merged, &object.merged});
            }
            object.merged[rules_->nameKey] = unused;
        }
    }

    /// Returns "Volume" for a name such as "Volume 3", which the editor gives to a new object, or else nothing.
    [[nodiscard]] std::string madeUpWord(const Json& object) const {
        const std::string name = nameOf(object);
        const std::string word = name.substr(0, name.find_last_not_of(" 0123456789") + 1);
        const std::string key = replaced(lowerCase(word), " ", "_");
        const auto is = [&](const char* member) { return object.contains(member) && object[member] == key; };
        return key + "s" == rules_->key || is("shape") || is("kind") ? word : "";
    }

    void addToResult(const ObjectVersions& object) {
        static const Json none;
        const std::string name = nameOf(object.merged);
        const auto recordName = [&](const ListItem* item, std::map<std::string, std::string>& newNames) {
            if (item != nullptr && item->name != name) {
                newNames.emplace(item->name, name);
            }
        };
        recordName(object.items.base, result_.newNames.base);
        recordName(object.items.ours, result_.newNames.ours);
        recordName(object.items.theirs, result_.newNames.theirs);

        auto written = object.items.map([](const ListItem* item) { return item != nullptr ? item->written : &none; });
        if (object.items.ours == nullptr || object.items.theirs == nullptr) {
            written.base = &none;
        }
        Json& added = result_.objects.emplace_back(object.merged);
        dropUnwrittenDefaults(added, rules_->defaults, written);
        const auto isNamed = object.items.map([](const ListItem* item) { return item != nullptr && item->isNamed; });
        if (!isNamed.ours && !isNamed.theirs) {
            added.erase(rules_->nameKey);
        }
    }

    const ListRules* rules_;
    Conflicts* conflicts_;
    Sides<std::vector<ListItem>> items_;
    std::vector<ObjectVersions> objects_;
    MergedList result_;
};

} // namespace

MergedList mergeLists(const Sides<const Json*>& lists, const Sides<const Json*>& written, const ListRules& rules,
                      Conflicts& conflicts) {
    Conflicts found;
    MergedList merged = ListMerger(rules, found).merge(lists, written);
    if (const auto checked = rules.check && !merged.objects.empty() ? rules.check(merged.objects) : Result<void>();
        !checked) {
        addConflict(conflicts, rules.key,
                    fmt::format("the two sides' lists are not valid together ({}: {}) Our list is used.",
                                checked.error().place, checked.error().cause),
                    written);
        return {lists.ours->is_null() ? Json::array() : *lists.ours};
    }
    std::ranges::move(found, std::back_inserter(conflicts));
    return merged;
}

} // namespace sightline
