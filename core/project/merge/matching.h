#pragma once

#include "project/merge/three_way.h"

#include <functional>
#include <optional>

/// Files give their objects no ids, so a merge has to find out which of a side's objects were which in the base.
namespace sightline {

/// What an object's name says about it.
enum class NameRole : std::uint8_t {
    Name,    ///< A designer chose it, and can change it.
    Subject, ///< It says what the object is about, such as an upgrade. With another name, it is another object.
    Label    ///< The editor made it up, so two new objects with the same one are no conflict.
};

/// Describes one list of objects to the merge.
struct ListRules {
    std::string key;
    std::string nameKey = "name";
    NameRole role = NameRole::Name;
    Json defaults{}; ///< An object with every default.
    /// Returns the object that a name stands for while the list lacks it, or null.
    std::function<Json(const std::string&)> implied{};
    /// Adjusts the three versions of an object that both sides have changed.
    std::function<void(Sides<Json>&)> prepare{};
    /// Validates a list of merged objects.
    std::function<Result<void>(const Json&)> check{};
};

struct ListItem {
    Json value;          ///< It has every default.
    const Json* written; ///< The object as its file has it.
    std::string name;
    bool isNamed = true;               ///< If not, the name was made from its place in the list.
    std::optional<std::size_t> base{}; ///< The index of the same object in the base.
};

/// Sets `base` in the items of ours and theirs.
void matchItems(Sides<std::vector<ListItem>>& items, const ListRules& rules);

} // namespace sightline
