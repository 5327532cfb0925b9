#include "project/document/project_file.h"

#include "base/text/encoding.h"
#include "project/document/assignment.h"
#include "project/document/conflict_list.h"
#include "project/document/consistency.h"
#include "project/document/inheritance.h"
#include "project/document/migration.h"
#include "project/document/outline.h"
#include "project/document/presets.h"
#include "project/document/project_properties.h"
#include "project/document/signals.h"
#include "project/properties/property_json.h"
#include "project/tables/linked_table.h"
#include "project/tables/table_file.h"
#include "project/takes/take_file.h"

#include <fmt/core.h>

namespace sightline {
namespace {

template <class Object>
Result<void> takeObject(Json& members, Object& object, const JsonSource& source, const std::string& prefix) {
    Result<Json> unknown = takeProperties(members, object, source, prefix).map([] { return Json::object(); });
    if constexpr (HasOverrides<Object>) {
        unknown =
            unknown.and_then([&](const Json&) { return takeOverrides(members, overridesOf(object), source, prefix); });
    }
    const auto others =
        unknown.and_then([&](const Json&) { return keepUnknownKeys(members, schemaOf<Object>(), source, prefix); });
    return others.map([&](const std::string& kept) {
        restoreUnknownKeys(*unknown, kept);
        object.identity.unknownKeys = unknown->empty() ? "" : compactJson(*unknown);
    });
}

template <class Object>
Result<void> takeObjects(Json& root, std::vector<Object>& objects, std::span<const Object> inherited,
                         const JsonSource& source) {
    const std::string key = Object::info.listKey;
    Json list = takeMember(root, key);
    if (!list.is_null() && !list.is_array()) {
        return fail(source.file, key, "this must be a list, in square brackets.");
    }
    for (Json& members : list) {
        const std::string place = fmt::format("{}.{}", key, objects.size());
        if (Object::type == ObjectType::Take && members.is_string()) {
            members = Json{{"name", toUtf8(pathFromFile(members.get<std::string>(), {}).stem())}, {"file", members}};
        }
        if (!members.is_object()) {
            return fail(source.file, place, "this must be an object, in braces.");
        }
        Object& object = objects.emplace_back();
        const auto taken = takeObject(members, object, source, place + ".");
        if (object.identity.name.empty()) {
            const std::string kind =
                labelOf(Object::type == ObjectType::Enemy ? "enemy" : key.substr(0, key.size() - 1));
            // An object with no name must not replace an inherited one by chance.
            for (std::size_t number = objects.size();
                 object.identity.name.empty() || findNamed(inherited, object.identity.name) != nullptr; ++number) {
                object.identity.name = fmt::format("{} {}", kind, number);
            }
        }
        if (!taken) {
            const Problem& problem = taken.error();
            return fail(problem.file, fmt::format("{} ({})", problem.place, object.identity.name), problem.cause);
        }
    }
    return {};
}

/// Computes the values that a file may leave out, and validates the project.
Result<void> completeProject(Project& project, const JsonSource& source) {
    for (Volume& volume : project.volumes) {
        std::vector<Vec2>& outline = volume.settings.shape.outline;
        if (outline.size() > 3 && outline.front() == outline.back()) {
            outline.pop_back(); // Many tools close an outline with its first corner.
        }
        sizeFromOutline(volume.settings.shape);
    }
    inherit(project);
    adoptBuiltInPresets(project);
    return checkProject(project).map_error([&](const Problem& problem) {
        return Problem{source.file, problem.place, problem.cause};
    });
}

Result<void> takeTables(Json& root, Project& project, const JsonSource& source) {
    const Json list = takeMember(root, "tables");
    const auto isPath = [](const Json& item) { return item.is_string() && !item.get<std::string>().empty(); };
    if (!list.is_null() && !(list.is_array() && std::all_of(list.begin(), list.end(), isPath))) {
        return fail(source.file, "tables", R"(this must be a list of paths, as in ["sword.csv"].)");
    }
    for (const Json& path : list) {
        project.tables.push_back({pathFromFile(path.get<std::string>(), source.folder)});
    }
    return {};
}

std::set<std::string> keysThatAreSet(Json root) {
    std::set<std::string> keys;
    for (const Property& property : schemaOf<Project>().properties()) {
        if (!takeMember(root, property.key).is_null()) {
            keys.insert(property.key);
        }
    }
    return keys;
}

/// A key that is left out would be inherited, so an automatic or empty value is written too.
void putOwnSettings(Json& root, const Project& project, const Path& folder) {
    for (const Property& property : schemaOf<Project>().properties()) {
        if (const PropertyValue value = Schema<Project>::get(project, property);
            project.ownKeys.contains(property.key) ||
            value != Schema<Project>::get(project.extends->project, property)) {
            const Json json = valueToJson(property, value, folder);
            putMember(root, property.key, json.is_null() ? Json(property.format(value)) : json);
        }
    }
}

/// Counts the texts in a project that are paths, from `folder`, of files that exist.
std::size_t countFilesFound(const Json& json, const Path& folder) {
    std::size_t found = json.is_string() && isFile(pathFromFile(json.get<std::string>(), folder)) ? 1 : 0;
    if (json.is_structured()) {
        for (const Json& item : json) {
            found += countFilesFound(item, folder);
        }
    }
    return found;
}

Result<Project> readProject(const Path& file, Warnings& warnings) {
    if (isLevelFile(file)) {
        Project project = projectWithDefaults();
        project.level.file = absolutePath(file);
        return project;
    }
    const auto bytes = readFile(file, maxTextFileSize);
    if (!bytes) {
        return fail(bytes.error());
    }
    const auto text = decodeText(*bytes, toUtf8(file));
    if (extensionOf(file) != projectExtension && !(text && trimmed(*text).starts_with('{'))) {
        return fail(toUtf8(file), "",
                    "this is neither a project (.sightline) nor a level (glTF, glb, FBX, OBJ, Collada, PLY or STL).");
    }
    return text.and_then([&](const std::string& decoded) {
        return parseProject(decoded, isFile(file) ? projectLocation(file) : file, warnings);
    });
}

/// Release 0.1 took every first row for a header and kept totals, and its projects must still open whole.
Result<CurveTable> readListedTable(const Path& file, Warnings& warnings) {
    auto table = readTable(file, warnings);
    if (table || table.error().kind != ProblemKind::NeedsChoice) {
        return table;
    }
    const SheetChoices choices{.header = HeaderRow::First, .totals = Totals::Keep};
    auto assumed = readChosenTable(file, choices, warnings);
    if (!assumed || assumed->rows.empty() || parsePlainNumber(assumed->rows.front().name)) {
        return table;
    }
    warnings.push_back({toUtf8(file), table.error().place,
                        "the first row was read as the ranks, and any totals as rows. To choose, remove the table from "
                        "the project and add it again."});
    assumed->link = linkTo(file, choices, *assumed);
    return assumed;
}

void readEntry(ProjectTake& entry, const Project& project, Warnings& warnings) {
    if (auto take = entry.file.empty() ? fail("", "takes." + entry.identity.name, "it names no file.")
                                       : readTake(entry.file, warnings)) {
        warnOfUnheardSignals(*take, toUtf8(entry.file), project, warnings);
        entry.take = entry.asRead = std::make_shared<const Take>(std::move(*take));
    } else {
        warnings.push_back(take.error());
    }
}

} // namespace

Path projectLocation(const Path& file) {
    Path real = realPath(file);
    if (real == absolutePath(file)) {
        return file;
    }
    const Json json =
        readTextFile(file).and_then([](const std::string& text) { return parseJson(text, ""); }).value_or(Json());
    const bool filesAreBesideLink =
        countFilesFound(json, absolutePath(file).parent_path()) > countFilesFound(json, real.parent_path());
    return filesAreBesideLink ? file : real;
}

Result<Json> parseProjectJson(std::string_view text, const std::string& file) {
    std::vector<JsonListLimit> limits;
    forEachListMember([&]<class Object>(std::vector<Object> Project::*) {
        limits.push_back({Object::info.listKey, Object::info.maxCount});
    });
    auto root = parseJson(text, file, limits);
    if (!root) {
        return root;
    }
    if (!root->is_object()) {
        return fail(file, "", "a project is one JSON object, in braces.");
    }
    const Json extends = root->value("extends", Json());
    if (!extends.is_null() && !extends.is_string()) {
        return fail(file, "extends", R"(this must be the path of one project, as in "studio.sightline".)");
    }
    if (extends.is_null() || extends.get<std::string>().empty()) {
        root->erase("extends");
    }
    return root;
}

Result<Project> projectFromJson(Json root, const JsonSource& source, std::shared_ptr<const SharedFile> extends) {
    const auto format = readFormat(takeMember(root, "format"), source.file);
    if (!format) {
        return fail(format.error());
    }
    Project project = projectWithDefaults(*format);
    root.erase("extends");
    Result<void> read = conflictsFromJson(takeMember(root, conflictsKey), source.file).map([&](auto conflicts) {
        project.conflicts = std::move(conflicts);
    });
    read = read.and_then([&] { return takeTables(root, project, source); });
    forEachListMember([&]<class Object>(std::vector<Object> Project::*list) {
        const auto inherited =
            extends && Object::info.shared ? std::span(extends->project.*list) : std::span<const Object>();
        read = read.and_then([&] { return takeObjects(root, project.*list, inherited, source); });
    });
    if (extends) {
        project.extends = std::move(extends);
        project.ownKeys = keysThatAreSet(root);
    }
    return read.and_then([&] { return takeProperties(root, project, source, ""); })
        .and_then([&] { return completeProject(project, source); })
        .and_then([&] { return keepUnknownKeys(root, schemaOf<Project>(), source, ""); })
        .map([&](std::string unknown) {
            project.unknownKeys = std::move(unknown);
            return project;
        });
}

Result<Project> parseProject(std::string_view text, const Path& file, Warnings& warnings, ChainReading reading) {
    const JsonSource source{toUtf8(file), absolutePath(file).parent_path(), &warnings};
    auto root = parseProjectJson(text, source.file);
    if (!root) {
        return fail(root.error());
    }
    if (!root->contains("extends")) {
        return projectFromJson(std::move(*root), source, nullptr);
    }
    reading.children.push_back(file);
    return readSharedFile(pathFromFile(root->at("extends").get<std::string>(), source.folder), reading, warnings)
        .and_then([&](const std::shared_ptr<const SharedFile>& shared) {
            return projectFromJson(std::move(*root), source, shared);
        });
}

Json projectToJson(const Project& project, const Path& folder) {
    Json root{{"format", projectFormat}};
    if (!project.conflicts.empty()) {
        root[conflictsKey] = conflictsToJson(project.conflicts);
    }
    if (project.extends) {
        root["extends"] = pathForFile(project.extends->file, folder);
        putOwnSettings(root, project, folder);
    } else {
        putProperties(root, project, folder);
    }
    forEachList(project, [&]<class Object>(const char* key, const std::vector<Object>& objects) {
        Json list = Json::array();
        for (const auto& object : objects) {
            if (project.extends && object.identity.inherited) {
                continue;
            }
            Json& members = list.emplace_back(Json::object());
            putProperties(members, object, folder);
            if constexpr (HasOverrides<Object>) {
                putOverrides(members, overridesOf(object));
            }
            restoreUnknownKeys(members, object.identity.unknownKeys);
        }
        root[key] = std::move(list);
    });
    Json& tables = root["tables"] = Json::array();
    for (const ProjectTable& entry : project.tables) {
        if (!entry.inherited) {
            tables.push_back(pathForFile(entry.file, folder));
        }
    }
    restoreUnknownKeys(root, project.unknownKeys);
    return root;
}

std::string formatProject(const Project& project, const Path& file) {
    return formatJson(projectToJson(project, absolutePath(file).parent_path()));
}

Result<Project> openProject(const Path& file, std::span<const std::string> assignments, Warnings& warnings) {
    auto project = readProject(file, warnings);
    return project.and_then([&](Project& read) { return applyAssignments(read, assignments); }).map([&] {
        return *project;
    });
}

void readTakes(Project& project, Warnings& warnings) {
    for (ProjectTake& entry : project.takes) {
        readEntry(entry, project, warnings);
    }
}

void readTeammates(Project& project, Warnings& warnings) {
    for (ProjectTake& entry : project.takes) {
        if (entry.teammate) {
            readEntry(entry, project, warnings);
        }
    }
}

void readTables(Project& project, Warnings& warnings) {
    for (ProjectTable& entry : project.tables) {
        if (entry.table) {
            continue;
        }
        if (auto table = readListedTable(entry.file, warnings)) {
            entry.table = entry.asRead = std::make_shared<const CurveTable>(std::move(*table));
        } else {
            warnings.push_back(table.error());
        }
    }
}

} // namespace sightline
