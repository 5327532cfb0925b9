#include "project/document/conflict_list.h"

#include "project/document/assignment.h"
#include "project/document/project_properties.h"
#include "project/properties/property_json.h"

namespace sightline {
namespace {

constexpr std::array conflictValues{std::pair("base", &MergeConflict::base), std::pair("ours", &MergeConflict::ours),
                                    std::pair("theirs", &MergeConflict::theirs)};

} // namespace

Json conflictsToJson(const std::vector<MergeConflict>& conflicts) {
    Json list = Json::array();
    for (const MergeConflict& conflict : conflicts) {
        Json& entry = list.emplace_back(Json{{"place", conflict.place}, {"cause", conflict.cause}});
        for (const auto& [key, member] : conflictValues) {
            if (!(conflict.*member).empty()) {
                entry[key] = Json::parse(conflict.*member);
            }
        }
    }
    return list;
}

Result<std::vector<MergeConflict>> conflictsFromJson(const Json& list, const std::string& file) {
    const auto isConflict = [](const Json& entry) {
        return entry.is_object() && entry.value("place", Json()).is_string() &&
               entry.value("cause", Json()).is_string();
    };
    if (!list.is_null() && !(list.is_array() && std::all_of(list.begin(), list.end(), isConflict))) {
        return fail(file, conflictsKey,
                    "this must be a list of objects that each have a place and a cause. Delete it if it is settled.");
    }
    std::vector<MergeConflict> conflicts;
    for (const Json& entry : list) {
        conflicts.push_back({entry["place"].get<std::string>(), entry["cause"].get<std::string>()});
        for (const auto& [key, member] : conflictValues) {
            conflicts.back().*member = entry.contains(key) ? compactJson(entry[key]) : "";
        }
    }
    return conflicts;
}

void warnOfConflicts(const Project& project, Warnings& warnings) {
    for (const MergeConflict& conflict : project.conflicts) {
        warnings.push_back(
            {"", conflict.place,
             "a merge conflict is open: " + conflict.cause + " Settle it on the inspector's Level tab."});
    }
}

Result<void> useTheirValue(Project& project, const MergeConflict& conflict, const Path& folder) {
    if (conflict.theirs.empty()) {
        return fail("", conflict.place, "their side has no value.");
    }
    const Json theirs = Json::parse(conflict.theirs);
    std::string text = theirs.is_string() ? theirs.get<std::string>() : conflict.theirs;
    if (const Property* setting = schemaOf<Project>().find(conflict.place);
        conflict.place == "extends" || conflict.place.ends_with(".file") ||
        (setting != nullptr && setting->type == PropertyType::File)) {
        text = toUtf8(pathFromFile(text, folder));
    }
    // `conflict` may be one of the project's own, which the assignment replaces.
    const MergeConflict settled = conflict;
    return applyAssignments(project, std::array{conflict.place + "=" + text}).map([&] {
        std::erase(project.conflicts, settled);
    });
}

} // namespace sightline
