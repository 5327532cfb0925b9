#pragma once

#include "simulation/stage/stage.h"

#include <set>

namespace sightline {

/// Identifies an object across edits and undo: by its id, or by its name for an object of the level.
struct ObjectRef {
    ObjectType type = ObjectType::Spawn;
    std::uint32_t id = 0;
    std::string name{};

    bool operator==(const ObjectRef&) const = default;
    bool operator<(const ObjectRef& other) const {
        return std::tie(type, id, name) < std::tie(other.type, other.id, other.name);
    }
};

using Selection = std::set<ObjectRef>;

[[nodiscard]] inline ObjectRef spawnRef() { return {}; }

template <class Object> [[nodiscard]] ObjectRef refOf(const Object& object) {
    return Object::type == ObjectType::Imported ? ObjectRef{Object::type, 0, object.identity.name}
                                                : ObjectRef{Object::type, object.identity.id};
}

[[nodiscard]] ObjectRef refOf(ObjectId object, const Project& project, const Stage& stage);

/// Gives each selected object of the level an entry in the project, so that it can be edited like any other.
void addImportedEntries(Project& project, const Selection& selection);

/// Calls `visit(object)` for each selected object but the spawn, in the project's order.
template <class AnyProject, class Visit>
void forEachSelected(AnyProject& project, const Selection& selection, const Visit& visit) {
    if constexpr (!std::is_const_v<AnyProject>) {
        addImportedEntries(project, selection);
    }
    forEachListMember([&]<class Object>(std::vector<Object> Project::*list) {
        auto next = selection.lower_bound({Object::type});
        if (next == selection.end() || next->type != Object::type) {
            return;
        }
        // The list is usually in the selection's order, so the next selected object is tried before a search.
        for (auto& object : project.*list) {
            const ObjectRef ref = refOf(object);
            if (const auto found = next != selection.end() && *next == ref ? next : selection.find(ref);
                found != selection.end()) {
                next = std::next(found);
                visit(object);
            }
        }
    });
    if constexpr (std::is_const_v<AnyProject>) {
        for (auto ref = selection.lower_bound({ObjectType::Imported});
             ref != selection.end() && ref->type == ObjectType::Imported; ++ref) {
            if (findNamed(project.imported, ref->name) == nullptr) {
                const ImportedObject untouched{{ref->name}};
                visit(untouched);
            }
        }
    }
}

/// Calls `visit(object)` for each selected object of one type.
template <class Object, class AnyProject, class Visit>
void forSelected(AnyProject& project, const Selection& selection, const Visit& visit) {
    forEachSelected(project, selection, [&]<class Each>(Each& object) {
        if constexpr (std::is_same_v<std::remove_const_t<Each>, Object>) {
            visit(object);
        }
    });
}

/// Calls `visit(object)` for the object of a list that `ref` identifies, if it is there.
template <class List, class Visit> void forObject(List& objects, const ObjectRef& ref, const Visit& visit) {
    // Objects are appended as they are made, so their ids ascend unless a list has been reordered.
    const auto idOf = [](const auto& each) { return each.identity.id; };
    auto found = std::ranges::lower_bound(objects, ref.id, {}, idOf);
    if (found == objects.end() || idOf(*found) != ref.id) {
        found = std::ranges::find(objects, ref.id, idOf);
    }
    if (found != objects.end()) {
        visit(*found);
    }
}

[[nodiscard]] std::size_t countOf(const Selection& selection, ObjectType type);
[[nodiscard]] inline bool hasOverriders(const Selection& selection) {
    return countOf(selection, ObjectType::Volume) + countOf(selection, ObjectType::Preset) +
               countOf(selection, ObjectType::State) >
           0;
}

/// Returns null unless the selection is exactly one volume.
[[nodiscard]] const Volume* onlyVolume(const Project& project, const Selection& selection);

/// Returns the selection without the objects that no longer exist.
[[nodiscard]] Selection stillPresent(const Selection& selection, const Project& project, const Stage& stage);

[[nodiscard]] Selection unlocked(Selection selection, const Project& project);

/// Describes a selection, as "Plaza" or "3 objects".
[[nodiscard]] std::string describe(const Selection& selection, const Project& project);

} // namespace sightline
