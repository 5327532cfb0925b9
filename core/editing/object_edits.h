#pragma once

#include "editing/selection.h"

#include <unordered_map>
#include <unordered_set>

namespace sightline {

/// Adding, removing and copying whole objects.

/// Hands out names that no object in a list has.
class UnusedNames {
public:
    template <class Object> explicit UnusedNames(const std::vector<Object>& objects) {
        for (const Object& object : objects) {
            taken_.insert(object.identity.name);
        }
    }

    /// Returns `wanted` if it is free, and otherwise adds the lowest free number. That name is then taken.
    [[nodiscard]] std::string take(const std::string& wanted);

private:
    std::unordered_set<std::string> taken_;
    std::unordered_map<std::string, int> nextNumber_; ///< By the name without its number.
};

template <class Object>
[[nodiscard]] std::string unusedName(const std::vector<Object>& objects, const std::string& wanted) {
    return UnusedNames(objects).take(wanted);
}

/// Adds an object, renaming it if its name is taken.
template <class Object> ObjectRef addObject(std::vector<Object>& objects, Object object) {
    object.identity.name = unusedName(objects, object.identity.name);
    return refOf(objects.emplace_back(std::move(object)));
}

/// Removes the selected objects, except the spawn and the level's own objects.
void removeObjects(Project& project, const Selection& selection);

/// Returns a project with only the selected objects, and the presets that they use.
[[nodiscard]] Project copyObjects(const Project& project, const Selection& selection);

/// Adds copies of the objects in `copied`, and returns them. A preset that the project already has is reused.
Selection pasteObjects(Project& project, const Project& copied);

/// Formats copied objects for the clipboard, as a project file with only its lists and with absolute paths.
[[nodiscard]] std::string formatCopy(const Project& copied);
[[nodiscard]] Result<Project> parseCopy(std::string_view text);

/// Moves the first selected volume's overrides into a new preset, which all the selected volumes then use.
ObjectRef makePreset(Project& project, const Selection& selection, const std::string& name);

} // namespace sightline
