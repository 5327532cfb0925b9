#pragma once

#include "project/document/project.h"
#include "project/properties/property.h"

#include <functional>

/// Keeps a project in step with the shared files that it extends.
namespace sightline {

/// Returns the files that the project extends, nearest first.
[[nodiscard]] std::vector<const SharedFile*> sharedFilesOf(const Project& project);

/// Returns null if the project does not extend that file, directly or through others.
[[nodiscard]] const SharedFile* findSharedFile(const Project& project, const Path& file);

/// Returns the shared file that a setting's value comes from, or null if the project has its own.
[[nodiscard]] const SharedFile* sourceOfSetting(const Project& project, const std::string& key);

/// The same for the object of this name in one of the lists.
template <class Object>
[[nodiscard]] const SharedFile* sourceOfObject(const Project& project, std::vector<Object> Project::*list,
                                               const std::string& name) {
    const SharedFile* source = nullptr;
    for (const Project* each = &project; each->extends; each = &source->project) {
        if (const Object* object = findNamed(each->*list, name); object == nullptr || !object->identity.inherited) {
            break;
        }
        source = each->extends.get();
    }
    return source;
}

/// Returns whether a project's setting is about one level, such as its mesh or spawn. The editor never shares those.
[[nodiscard]] bool belongsToOneLevel(std::string_view key);

/// A project's own table replaces an inherited one of the same name, whatever their folders and formats.
[[nodiscard]] bool haveSameName(const ProjectTable& a, const ProjectTable& b);

/// Takes everything that is not the project's own from its shared file. Objects and tables that it had inherited
/// already keep their ids, and tables their contents. Other tables are listed but not read.
void inherit(Project& project);

/// Changes one of the files that the project extends, and passes the result down to the project.
void editSharedFile(Project& project, const Path& file, const std::function<void(Project&)>& change);

/// Decides which file holds an edit. A change to something inherited, and a new object of a shared kind, go into the
/// shared file `target`, unless a nearer file has that thing. With any other target they become the project's own.
[[nodiscard]] Result<void> assignEditToFile(const Project& before, Project& after, const Path& target = {});

} // namespace sightline
