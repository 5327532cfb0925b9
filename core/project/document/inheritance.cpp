#include "project/document/inheritance.h"

#include "base/text/encoding.h"
#include "project/document/consistency.h"
#include "project/document/project_properties.h"

#include <fmt/format.h>

namespace sightline {
namespace {

template <class List> auto* findWithId(List& objects, std::uint32_t id) {
    const auto found = std::ranges::find(objects, id, [](const auto& each) { return each.identity.id; });
    return found == objects.end() ? nullptr : &*found;
}

template <class Object> void inheritObjects(std::vector<Object>& objects, const std::vector<Object>& shared) {
    std::vector<Object> result;
    std::set<std::uint32_t> placed;
    for (Object object : shared) {
        const auto isUnplaced = [&](const Object& each) {
            return each.identity.name == object.identity.name && !placed.contains(each.identity.id);
        };
        const auto known = std::ranges::find_if(objects, isUnplaced);
        if (known == objects.end()) {
            object.identity.id = newId();
            object.identity.inherited = true;
        } else if (known->identity.inherited) {
            object.identity.id = known->identity.id;
            object.identity.inherited = true;
        } else {
            object = *known;
        }
        placed.insert(object.identity.id);
        result.push_back(std::move(object));
    }
    std::ranges::copy_if(objects, std::back_inserter(result), [&](const Object& each) {
        return !each.identity.inherited && !placed.contains(each.identity.id);
    });
    objects = std::move(result);
}

void inheritTables(std::vector<ProjectTable>& tables, const std::vector<ProjectTable>& shared) {
    std::vector<ProjectTable> result;
    for (const ProjectTable& entry : shared) {
        const auto replaces = [&](const ProjectTable& each) { return !each.inherited && haveSameName(each, entry); };
        const auto known = std::ranges::find_if(
            tables, [&](const ProjectTable& each) { return replaces(each) || each.file == entry.file; });
        if (known == tables.end()) {
            result.push_back({.file = entry.file, .inherited = true});
        } else {
            result.push_back(*known);
            tables.erase(known);
        }
    }
    std::ranges::copy_if(tables, std::back_inserter(result), std::not_fn(&ProjectTable::inherited));
    tables = std::move(result);
}

tl::unexpected<Problem> refuseRemoval(const Project& project, const std::string& name) {
    return fail("", "",
                fmt::format("{} is inherited from {}. To remove it from every level, choose the file that has it under "
                            "\"Edits go to\" in the inspector.",
                            inQuotes(name), toUtf8(project.extends->file.filename())));
}

/// Assigns the parts of one edit to the project, or to its shared file.
struct EditAssigner {
    const Project& before;
    Project& after;
    Project* shared; ///< Null if the edit is for the project itself.
    Result<void> outcome{};

    void assignSettings() const {
        for (const Property& property : schemaOf<Project>().properties()) {
            if (before.ownKeys.contains(property.key) || after.ownKeys.contains(property.key)) {
                continue;
            }
            const PropertyValue value = Schema<Project>::get(after, property);
            if (value == Schema<Project>::get(before, property)) {
                continue;
            }
            if (shared != nullptr && !belongsToOneLevel(property.key)) {
                Schema<Project>::set(*shared, property, value);
            } else {
                after.ownKeys.insert(property.key);
            }
        }
    }

    template <class Object> void assignObject(Object& object, std::vector<Object> Project::*list) const {
        const Object* old = findWithId(before.*list, object.identity.id);
        if (old != nullptr && (!old->identity.inherited || !object.identity.inherited || *old == object)) {
            return;
        }
        object.identity.inherited = shared != nullptr;
        if (shared == nullptr) {
            return;
        }
        Object* original = old != nullptr ? findNamed(shared->*list, old->identity.name) : nullptr;
        Object& copy = original != nullptr ? *original : (shared->*list).emplace_back();
        const Identity known = std::exchange(copy, object).identity;
        copy.identity.id = known.id;
        copy.identity.inherited = known.inherited;
    }

    template <class Object> void assignObjects(std::vector<Object> Project::*list) {
        if (before.*list == after.*list) {
            return;
        }
        for (const Object& old : before.*list) {
            if (!old.identity.inherited || findWithId(after.*list, old.identity.id) != nullptr) {
                continue;
            }
            if (shared == nullptr) {
                outcome = refuseRemoval(before, old.identity.name);
                return;
            }
            std::erase_if(shared->*list, [&](const Object& each) { return each.identity.name == old.identity.name; });
        }
        for (Object& object : after.*list) {
            assignObject(object, list);
        }
    }

    void assignTables() {
        for (const ProjectTable& old : before.tables) {
            const auto now = std::ranges::find(after.tables, old.id, &ProjectTable::id);
            if (now != after.tables.end()) {
                now->inherited = now->inherited && now->file == old.file;
            } else if (old.inherited && shared != nullptr) {
                std::erase_if(shared->tables, [&](const ProjectTable& each) { return each.file == old.file; });
            } else if (old.inherited) {
                outcome = refuseRemoval(before, toUtf8(old.file.filename()));
            }
        }
        for (ProjectTable& entry : after.tables) {
            // A table that has never been saved has no path for the shared file to list.
            if (shared != nullptr && entry.file.is_absolute() &&
                std::ranges::count(before.tables, entry.id, &ProjectTable::id) == 0) {
                shared->tables.push_back({entry.file});
                entry.inherited = true;
            }
        }
    }
};

void replaceSharedProject(Project& project, Project shared) {
    if (shared != project.extends->project) {
        auto changed = std::make_shared<SharedFile>(*project.extends);
        changed->project = std::move(shared);
        project.extends = std::move(changed);
    }
    inherit(project);
}

} // namespace

std::vector<const SharedFile*> sharedFilesOf(const Project& project) {
    std::vector<const SharedFile*> files;
    for (const SharedFile* each = project.extends.get(); each != nullptr; each = each->project.extends.get()) {
        files.push_back(each);
    }
    return files;
}

const SharedFile* findSharedFile(const Project& project, const Path& file) {
    const std::vector<const SharedFile*> files = sharedFilesOf(project);
    const auto found = std::ranges::find(files, file, &SharedFile::file);
    return found == files.end() ? nullptr : *found;
}

const SharedFile* sourceOfSetting(const Project& project, const std::string& key) {
    const SharedFile* source = nullptr;
    for (const Project* each = &project; each->extends && !each->ownKeys.contains(key); each = &source->project) {
        source = each->extends.get();
    }
    return source;
}

bool belongsToOneLevel(std::string_view key) {
    constexpr std::array<std::string_view, 9> starts{"level.file",      "level.scale",    "level.up",
                                                     "level.keep_sky",  "spawn.",         "export.folder",
                                                     "export.captures", "export.on_save", "export.live"};
    return std::ranges::any_of(starts, [&](std::string_view start) { return key.starts_with(start); });
}

bool haveSameName(const ProjectTable& a, const ProjectTable& b) { return a.file.stem() == b.file.stem(); }

void inherit(Project& project) {
    if (!project.extends) {
        return;
    }
    const Project& shared = project.extends->project;
    for (const Property& property : schemaOf<Project>().properties()) {
        if (!project.ownKeys.contains(property.key)) {
            Schema<Project>::set(project, property, Schema<Project>::get(shared, property));
        }
    }
    forEachSharedList([&](auto list) { inheritObjects(project.*list, shared.*list); });
    inheritTables(project.tables, shared.tables);
}

void editSharedFile(Project& project, const Path& file, const std::function<void(Project&)>& change) {
    if (!project.extends) {
        return;
    }
    Project shared = project.extends->project;
    if (project.extends->file == file) {
        change(shared);
        inherit(shared);
    } else {
        editSharedFile(shared, file, change);
    }
    replaceSharedProject(project, std::move(shared));
}

Result<void> assignEditToFile(const Project& before, Project& after, const Path& target) {
    // An edit that chose or changed a shared file has already put everything in its place.
    if (!after.extends || after.extends != before.extends) {
        return {};
    }
    const Project& sharedBefore = before.extends->project;
    Project shared = sharedBefore;
    EditAssigner assigner{before, after, findSharedFile(before, target) != nullptr ? &shared : nullptr};
    assigner.assignSettings();
    forEachSharedList([&](auto list) { assigner.assignObjects(list); });
    assigner.assignTables();
    if (assigner.outcome && shared != sharedBefore) {
        propagateEdit(sharedBefore, shared);
        assigner.outcome =
            assignEditToFile(sharedBefore, shared, target).and_then([&] { return checkProject(shared); });
    }
    return assigner.outcome.map([&] { replaceSharedProject(after, std::move(shared)); });
}

} // namespace sightline
