#include "project/document/assignment.h"

#include "base/text/encoding.h"
#include "base/text/nearest_name.h"
#include "project/document/consistency.h"
#include "project/document/overrides.h"
#include "project/document/project_properties.h"
#include "project/document/shared_file.h"
#include "project/document/sharing.h"

#include <fmt/format.h>

namespace sightline {
namespace {

/// Searches the structs that it is offered for a key, and collects the other keys as suggestions.
struct Assignment {
    std::string key;
    std::string_view text;
    std::optional<Result<void>> outcome{};
    std::vector<std::string> otherKeys{};

    template <class Owner> void offer(Owner& owner, const std::string& prefix) {
        for (const Property& property : schemaOf<Owner>().properties()) {
            if (outcome || prefix + property.key != key) {
                otherKeys.push_back(prefix + property.key);
                continue;
            }
            outcome = property.parse(text).map([&](PropertyValue value) {
                if (property.type == PropertyType::File && !value.text.empty()) {
                    value.text = toUtf8(absolutePath(pathFromUtf8(value.text)));
                }
                Schema<Owner>::set(owner, property, value);
            });
        }
        if constexpr (HasOverrides<Owner>) {
            offerOverrides(overridesOf(owner), prefix + "overrides.");
        }
    }

    void offerOverrides(Overrides& overrides, const std::string& prefix) {
        if (outcome || !key.starts_with(prefix)) {
            return;
        }
        if (const Property* property = schemaOf<ViewSettings>().find(key.substr(prefix.size()))) {
            outcome = property->parse(text).map(
                [&](const PropertyValue& value) { setOverride(overrides, slotOf(*property), value.number); });
        } else {
            outcome = fail("", "", explainBadOverride(key.substr(prefix.size())));
        }
    }
};

Result<void> assignSharedFile(Project& project, std::string_view path) {
    if (path.empty()) {
        stopSharing(project);
        return {};
    }
    Warnings ignored;
    return readSharedFile(absolutePath(pathFromUtf8(path)), {}, ignored).map([&](const auto& shared) {
        startSharing(project, shared, Differences::UseShared);
    });
}

Result<void> applyAssignment(Project& project, std::string_view assignment) {
    const std::size_t equals = assignment.find('=');
    if (equals == std::string_view::npos) {
        return fail("", "--set " + std::string(assignment), "write it as KEY=VALUE, as in camera.walk.radius=2.");
    }
    Assignment search{std::string(trimmed(assignment.substr(0, equals))), assignment.substr(equals + 1)};
    if (search.key == "extends") {
        return assignSharedFile(project, trimmed(search.text));
    }
    search.offer(project, "");
    forEachList(project, [&](const char* list, auto& objects) {
        for (std::size_t index = 0; index < objects.size(); ++index) {
            if (search.outcome) {
                return;
            }
            search.offer(objects[index], fmt::format("{}.{}.", list, objects[index].identity.name));
            search.offer(objects[index], fmt::format("{}.{}.", list, index));
        }
    });
    // Most of the level's objects have no entry yet.
    const std::string imported = std::string(ImportedObject::info.listKey) + ".";
    if (const std::size_t dot = search.key.rfind('.');
        !search.outcome && search.key.starts_with(imported) && dot > imported.size()) {
        project.imported.push_back({{search.key.substr(imported.size(), dot - imported.size())}});
        search.offer(project.imported.back(), search.key.substr(0, dot + 1));
    }

    const std::string place = "--set " + search.key;
    if (!search.outcome) {
        return fail("", place, "there is no such property." + suggestNearest(search.key, search.otherKeys));
    }
    return search.outcome->map_error([&](const Problem& problem) { return Problem{"", place, problem.cause}; });
}

} // namespace

Result<void> applyAssignments(Project& project, std::span<const std::string> assignments) {
    if (assignments.empty()) {
        return {};
    }
    Project changed = project;
    // A shared file comes first, so that it does not replace the other values.
    std::vector<std::string> ordered(assignments.begin(), assignments.end());
    std::ranges::stable_partition(ordered, [](const std::string& each) { return each.starts_with("extends="); });
    for (const std::string& assignment : ordered) {
        const Project before = changed;
        if (auto applied = applyAssignment(changed, assignment); !applied) {
            return applied;
        }
        propagateEdit(before, changed);
        if (auto assigned = assignEditToFile(before, changed); !assigned) {
            return assigned;
        }
    }
    return checkProject(changed).map([&] { project = std::move(changed); }).map_error([](const Problem& problem) {
        return Problem{"", "after --set, " + problem.place, problem.cause};
    });
}

} // namespace sightline
