#include "import/collision_names.h"

#include "io/file.h"

#include <unordered_set>

namespace sightline {
namespace {

/// Without a copy's number, such as Blender's ".001" or Unreal's "_01".
std::string_view withoutNumber(std::string_view name) {
    const std::size_t last = name.find_last_not_of("0123456789");
    const bool numbered = last != std::string_view::npos && last + 1 < name.size();
    return numbered && (name[last] == '.' || name[last] == '_') ? name.substr(0, last) : name;
}

bool hasSuffix(std::string_view name, std::string_view suffix) {
    return lowerCase(withoutNumber(name)).ends_with(suffix);
}

bool isUnrealCollider(std::string_view name) {
    return name.starts_with("UCX_") || name.starts_with("UBX_") || name.starts_with("USP_") || name.starts_with("UCP_");
}

} // namespace

bool isNeverImported(std::string_view name) { return hasSuffix(name, "-noimp"); }

void applyCollisionNames(std::vector<LevelObject>& objects) {
    std::unordered_set<std::string_view> names;
    for (const LevelObject& object : objects) {
        names.insert(object.name);
    }
    std::unordered_set<std::string_view> replaced;
    for (LevelObject& object : objects) {
        if (isUnrealCollider(object.name)) {
            const std::string_view owner = std::string_view(object.name).substr(4);
            replaced.insert(names.contains(owner) ? owner : withoutNumber(owner));
            object.drawn = false;
        } else if (hasSuffix(object.name, "-colonly") || hasSuffix(object.name, "-convcolonly")) {
            object.drawn = false;
        }
    }
    for (LevelObject& object : objects) {
        object.collides = !replaced.contains(object.name);
    }
}

} // namespace sightline
