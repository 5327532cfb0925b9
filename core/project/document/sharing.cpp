#include "project/document/sharing.h"

#include "project/document/migration.h"
#include "project/document/project_properties.h"

namespace sightline {
namespace {

/// Marks the objects that the shared file will provide. `previous` is null unless the project extended a file before.
template <class Object>
void markInherited(std::vector<Object>& objects, const std::vector<Object>& shared, const std::vector<Object>* previous,
                   Differences differences) {
    for (Object& object : objects) {
        Identity& identity = object.identity;
        const Object* same = findNamed(shared, identity.name);
        const bool overrode =
            !identity.inherited && previous != nullptr && findNamed(*previous, identity.name) != nullptr;
        if (same == nullptr) {
            identity.inherited = false;
            continue;
        }
        identity.inherited = same->identity.inherited; // This keeps the flag out of the comparison.
        identity.inherited = object == *same || (differences == Differences::UseShared && !overrode);
    }
}

} // namespace

void startSharing(Project& project, std::shared_ptr<const SharedFile> shared, Differences differences) {
    const Project& offered = shared->project;
    const std::set<std::string> overridden = std::exchange(project.ownKeys, {});
    for (const Property& property : schemaOf<Project>().properties()) {
        if (Schema<Project>::get(project, property) != Schema<Project>::get(offered, property) &&
            (differences == Differences::KeepOwn || belongsToOneLevel(property.key) ||
             overridden.contains(property.key))) {
            project.ownKeys.insert(property.key);
        }
    }
    forEachSharedList([&](auto list) {
        markInherited(project.*list, offered.*list, project.extends ? &(project.extends->project.*list) : nullptr,
                      differences);
    });
    for (ProjectTable& entry : project.tables) {
        entry.inherited = std::ranges::any_of(offered.tables, [&](const ProjectTable& each) {
            return each.file == entry.file ||
                   (differences == Differences::UseShared && entry.file.is_absolute() && haveSameName(each, entry));
        });
    }
    project.extends = std::move(shared);
    inherit(project);
}

void stopSharing(Project& project) {
    project.extends = nullptr;
    project.ownKeys.clear();
    forEachSharedList([&](auto list) {
        for (auto& object : project.*list) {
            object.identity.inherited = false;
        }
    });
    for (ProjectTable& entry : project.tables) {
        entry.inherited = false;
    }
}

Project sharedPartOf(const Project& project) {
    Project part = projectWithDefaults();
    part.extends = project.extends;
    for (const Property& property : schemaOf<Project>().properties()) {
        if (!belongsToOneLevel(property.key) && sourceOfSetting(project, property.key) == nullptr) {
            setOwnValue(part, property, Schema<Project>::get(project, property));
        }
    }
    forEachSharedList([&](auto list) { part.*list = project.*list; });
    for (const ProjectTable& entry : project.tables) {
        if (entry.file.is_absolute()) {
            part.tables.push_back({.file = entry.file, .inherited = entry.inherited});
        }
    }
    inherit(part);
    return part;
}

std::vector<std::string> overriddenNames(const Project& project) {
    std::vector<std::string> names;
    if (!project.extends) {
        return names;
    }
    const Project& shared = project.extends->project;
    std::ranges::copy_if(project.ownKeys, std::back_inserter(names), std::not_fn(belongsToOneLevel));
    forEachSharedList([&](auto list) {
        for (const auto& object : project.*list) {
            if (!object.identity.inherited && findNamed(shared.*list, object.identity.name) != nullptr) {
                names.push_back(object.identity.name);
            }
        }
    });
    for (const ProjectTable& entry : project.tables) {
        if (!entry.inherited &&
            std::ranges::any_of(shared.tables, [&](const ProjectTable& each) { return haveSameName(each, entry); })) {
            names.push_back(toUtf8(entry.file.filename()));
        }
    }
    return names;
}

void setOwnValue(Project& project, const Property& property, const PropertyValue& value) {
    Schema<Project>::set(project, property, value);
    if (project.extends) {
        project.ownKeys.insert(property.key);
    }
}

void moveSettingToSharedFile(Project& project, const Property& property) {
    const PropertyValue value = Schema<Project>::get(project, property);
    project.ownKeys.erase(property.key);
    editSharedFile(project, project.extends->file, [&](Project& shared) { setOwnValue(shared, property, value); });
}

void moveTableToSharedFile(Project& project, std::size_t index) {
    project.tables[index].inherited = true;
    const ProjectTable listed{project.tables[index].file};
    editSharedFile(project, project.extends->file, [&](Project& shared) {
        std::erase_if(shared.tables, [&](const ProjectTable& each) { return haveSameName(each, listed); });
        shared.tables.push_back(listed);
    });
}

} // namespace sightline
