#include "document/assignment.h"

#include "document/project_properties.h"
#include "text/encoding.h"
#include "text/nearest_name.h"

#include <fmt/core.h>

namespace sightline {
namespace {

/// Looks for a key among the owners that it is shown, and collects the other keys to suggest.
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
                    value.text = textOf(absolutePath(pathFromText(value.text)));
                }
                Schema<Owner>::set(owner, property, value);
            });
        }
    }
};

Result<void> applyAssignment(Project& project, std::string_view assignment) {
    const std::size_t equals = assignment.find('=');
    if (equals == std::string_view::npos) {
        return fail("", "--set " + std::string(assignment), "write it as KEY=VALUE, as in camera.walk.radius=2.");
    }
    Assignment search{std::string(trimmed(assignment.substr(0, equals))), assignment.substr(equals + 1)};
    search.offer(project, "");
    forEachList(project, [&](const char* list, auto& objects) {
        for (std::size_t index = 0; index < objects.size() && !search.outcome; ++index) {
            search.offer(objects[index], fmt::format("{}.{}.", list, objects[index].identity.name));
            search.offer(objects[index], fmt::format("{}.{}.", list, index));
        }
    });
    const std::string place = "--set " + search.key;
    if (!search.outcome) {
        return fail("", place, "there is no such property." + suggestNearest(search.key, search.otherKeys));
    }
    return search.outcome->map_error([&](const Problem& problem) { return Problem{"", place, problem.cause}; });
}

} // namespace

Result<void> applyAssignments(Project& project, std::span<const std::string> assignments) {
    Result<void> outcome;
    for (const std::string& assignment : assignments) {
        outcome = outcome.and_then([&] { return applyAssignment(project, assignment); });
    }
    return outcome;
}

} // namespace sightline
