#pragma once

#include "project/document/inheritance.h"

/// The edits that start and stop sharing, and that move things between a project and its shared file.
namespace sightline {

/// What becomes of a project's values where a shared file has others.
enum class Differences : std::uint8_t { KeepOwn, UseShared };

/// Makes the project extend a file. It keeps the settings that belong to one level, what it overrode before, and the
/// objects and tables that the file lacks.
void startSharing(Project& project, std::shared_ptr<const SharedFile> shared, Differences differences);

/// Makes everything that the project inherits its own.
void stopSharing(Project& project);

/// Returns what a new shared file holds: all of the project but what belongs to one level.
[[nodiscard]] Project sharedPartOf(const Project& project);

/// Returns the keys of the settings and the names of the objects and tables that are both the project's own and in its
/// shared file, leaving out the settings that belong to one level.
[[nodiscard]] std::vector<std::string> overriddenNames(const Project& project);

/// Sets a value in one file of a chain, so that it no longer follows the files that this one extends.
void setOwnValue(Project& project, const Property& property, const PropertyValue& value);

/// These move something of the project's own into the file that it extends, and inherit it from there.
void moveSettingToSharedFile(Project& project, const Property& property);
void moveTableToSharedFile(Project& project, std::size_t index);
template <class Object>
void moveObjectToSharedFile(Project& project, std::vector<Object> Project::*list, Object object) {
    findNamed(project.*list, object.identity.name)->identity.inherited = true;
    editSharedFile(project, project.extends->file, [&](Project& shared) {
        Object* same = findNamed(shared.*list, object.identity.name);
        (same != nullptr ? *same : (shared.*list).emplace_back()) = object;
    });
}

} // namespace sightline
