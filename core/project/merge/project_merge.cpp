#include "project/merge/project_merge.h"

#include "project/document/migration.h"
#include "project/document/presets.h"
#include "project/document/project_file.h"
#include "project/merge/document_merge.h"

namespace sightline {
namespace {

/// A merge driver cannot reach the shared file. This stands in for it, with the presets that the project lacks.
std::shared_ptr<const SharedFile> standInForSharedFile(const Json& root) {
    SharedFile shared{pathFromFile(root.at("extends").get<std::string>(), {}), {}, projectWithDefaults()};
    std::set<Json> known{""};
    for (const Json& preset : memberOf(root, "presets")) {
        known.insert(memberOf(preset, "name"));
    }
    for (const Json& volume : memberOf(root, "volumes")) {
        if (const Json& preset = memberOf(volume, "preset"); preset.is_string() && known.insert(preset).second) {
            shared.project.presets.push_back({{preset.get<std::string>()}});
        }
    }
    return std::make_shared<const SharedFile>(std::move(shared));
}

/// Validates a project, and returns it as the editor would save it.
Result<Json> spelledOut(const Json& root, const std::string& file) {
    Warnings ignored;
    return projectFromJson(root, {file, {}, &ignored}, root.contains("extends") ? standInForSharedFile(root) : nullptr)
        .map([](const Project& project) { return projectToJson(project, {}); });
}

int formatOf(const Json& root) { return readFormat(memberOf(root, "format"), "").value_or(projectFormat); }

template <class Object> Json objectToJson(const Object& object) {
    Json json = Json::object();
    putProperties(json, object, {});
    if constexpr (HasOverrides<Object>) {
        putOverrides(json, overridesOf(object));
    }
    return json;
}

/// A prism's width and depth follow from its outline, so only its height is an edit of its size.
void leaveSizeToOutline(Sides<Json>& volume) {
    const auto sides = volume.all();
    if (std::ranges::any_of(sides, [](const Json* side) { return memberOf(*side, "shape") != "prism"; })) {
        return;
    }
    const Json size = (volume.ours.at("outline") == volume.base.at("outline") ? volume.theirs : volume.ours).at("size");
    for (Json* side : sides) {
        side->at("size") = Json::array({size[0], side->at("size")[1], size[2]});
    }
}

Json builtInPresetNamed(const std::string& name) {
    const auto found = std::ranges::find(builtInPresets(), name, &BuiltInPreset::name);
    return found == builtInPresets().end() ? Json() : objectToJson(Preset{{name}, found->overrides});
}

template <class Object> ListRules rulesOfList() {
    ListRules rules{.key = Object::info.listKey, .defaults = objectToJson(Object{})};
    rules.check = [](const Json& list) {
        return spelledOut({{"extends", "any"}, {Object::info.listKey, list}}, "").map([](const Json&) {});
    };
    if constexpr (Object::type == ObjectType::Volume) {
        rules.prepare = leaveSizeToOutline;
    } else if constexpr (Object::type == ObjectType::Preset) {
        rules.implied = builtInPresetNamed;
    } else if constexpr (Object::type == ObjectType::Imported) {
        rules.role = NameRole::Subject;
        rules.implied = [](const std::string& name) { return objectToJson(ImportedObject{{name}}); };
    } else if constexpr (Object::type == ObjectType::Owned) {
        rules.role = NameRole::Subject;
        rules.implied = [](const std::string& name) { return Json{{"name", name}}; };
    } else if constexpr (Object::type == ObjectType::Accepted) {
        rules.role = NameRole::Label;
    }
    return rules;
}

DocumentRules projectRules() {
    DocumentRules rules{.lists = {},
                        .sets = {"tables"},
                        .references = {{"presets", {"volumes", "preset"}},
                                       {"actors", {"volumes", "frame"}},
                                       {"actors", {"volumes", "signal"}, true},
                                       {"actors", {"shakes", "event"}, true},
                                       {"builds", {"bounds", "build"}},
                                       {"enemies", {"bounds", "enemy"}},
                                       {"metrics", {"bounds", "figure"}}}};
    forEachListMember(
        [&]<class Object>(std::vector<Object> Project::*) { rules.lists.push_back(rulesOfList<Object>()); });
    std::ranges::stable_partition(rules.lists, [&](const ListRules& list) {
        return std::ranges::count(rules.references, list.key, &NameReference::target) > 0;
    });
    return rules;
}

/// A side that only raised its format has not edited the settings whose defaults changed, if the other side set them.
void yieldChangedDefaults(MergeInput& side, const MergeInput& base, const MergeInput& other) {
    for (const ChangedDefault& change : changedDefaults()) {
        std::string path = "/" + std::string(change.key);
        std::ranges::replace(path, '.', '/');
        const Json::json_pointer key(path);
        if (!side.written.contains(key) && !base.written.contains(key) && side.full.contains(key) &&
            base.full.contains(key) && other.full.contains(key) && other.full[key] != base.full[key]) {
            side.full[key] = base.full[key];
        }
    }
}

} // namespace

Result<Json> mergeProjects(const Sides<Json>& written, const Sides<std::string>& files, Conflicts& conflicts) {
    const int format = std::max(formatOf(written.ours), formatOf(written.theirs));
    Sides<MergeInput> inputs = written.map([](const Json& root) { return MergeInput{Json::object(), root}; });
    if (written.base.is_null()) {
        inputs.base.written = {{"format", std::min(formatOf(written.ours), formatOf(written.theirs))}};
    }
    for (const auto& [input, file] : {std::pair(&inputs.base, files.base), std::pair(&inputs.ours, files.ours),
                                      std::pair(&inputs.theirs, files.theirs)}) {
        auto full = spelledOut(input->written, file);
        if (!full) {
            return full;
        }
        input->full = std::move(*full);
    }
    if (written.base.is_null() && written.ours.contains("extends") && written.theirs.contains("extends")) {
        inputs.base.full = {{"format", projectFormat}};
    }
    yieldChangedDefaults(inputs.ours, inputs.base, inputs.theirs);
    yieldChangedDefaults(inputs.theirs, inputs.base, inputs.ours);

    Json merged = mergeDocuments(std::move(inputs), projectRules(), conflicts);
    Json defaults = projectToJson(projectWithDefaults(format), {});
    if (merged.contains("extends")) { // Here a setting that is left out is inherited, and does not take its default.
        for (Json& group : defaults) {
            group = group.is_array() ? group : Json();
        }
    }
    dropUnwrittenDefaults(merged, defaults, written.map([](const Json& root) { return &root; }));
    merged["format"] = format;
    return spelledOut(merged, "the merged project").map([&](const Json& model) { return inOrderOf(model, merged); });
}

} // namespace sightline
