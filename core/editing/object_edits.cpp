#include "editing/object_edits.h"

#include "project/document/migration.h"
#include "project/document/presets.h"
#include "project/document/project_file.h"

namespace sightline {
namespace {

/// Paths that are relative to a project in the root folder are in effect absolute.
Path clipboardFile() { return absolutePath("/").root_path() / "clipboard"; }

/// Presets are left out, because they are copied along with the volumes that use them.
template <class Visit> void forEachCopyableList(const Visit& visit) {
    forEachListMember([&]<class Object>(std::vector<Object> Project::*list) {
        if constexpr (Object::info.group != nullptr && Object::type != ObjectType::Preset) {
            visit(list);
        }
    });
}

template <class Object>
void pasteList(std::vector<Object>& into, const std::vector<Object>& copied, Selection& pasted) {
    if (copied.empty()) {
        return;
    }
    UnusedNames names(into);
    for (Object object : copied) {
        object.identity = {.name = names.take(object.identity.name), .unknownKeys = object.identity.unknownKeys};
        pasted.insert(refOf(into.emplace_back(std::move(object))));
    }
}

} // namespace

std::string UnusedNames::take(const std::string& wanted) {
    const std::size_t digits = wanted.find_last_not_of("0123456789");
    const std::string stem = digits != std::string::npos && wanted[digits] == ' ' ? wanted.substr(0, digits) : wanted;
    int& number = nextNumber_.try_emplace(stem, 2).first->second;
    std::string name = wanted;
    while (!taken_.insert(name).second) {
        name = stem + " " + std::to_string(number++);
    }
    return name;
}

void removeObjects(Project& project, const Selection& selection) {
    forEachList(project, [&]<class Object>(const char*, std::vector<Object>& objects) {
        std::erase_if(objects, [&](const Object& object) {
            return Object::type != ObjectType::Imported && selection.contains(refOf(object));
        });
    });
}

Project copyObjects(const Project& project, const Selection& selection) {
    Project copied;
    forEachCopyableList([&]<class Object>(std::vector<Object> Project::*list) {
        forSelected<Object>(project, selection, [&](const Object& object) { (copied.*list).push_back(object); });
    });
    for (const Preset& preset : project.presets) {
        const auto usesIt = [&](const Volume& volume) { return volume.preset == preset.identity.name; };
        if (selection.contains(refOf(preset)) || std::any_of(copied.volumes.begin(), copied.volumes.end(), usesIt)) {
            copied.presets.push_back(preset);
        }
    }
    return copied;
}

Selection pasteObjects(Project& project, const Project& copied) {
    Selection pasted;
    Project added = copied;
    for (Preset preset : copied.presets) {
        const std::string name = preset.identity.name;
        const auto usesIt = [&](const Volume& volume) { return volume.preset == name; };
        const bool isUsed = std::any_of(copied.volumes.begin(), copied.volumes.end(), usesIt);
        if (const Preset* same = findNamed(project.presets, name);
            isUsed && same != nullptr && same->overrides == preset.overrides) {
            continue;
        }
        preset.identity.id = newId();
        const ObjectRef ref = addObject(project.presets, std::move(preset));
        if (!isUsed) {
            pasted.insert(ref);
        }
        for (std::size_t index = 0; index < copied.volumes.size(); ++index) {
            if (usesIt(copied.volumes[index])) {
                added.volumes[index].preset = project.presets.back().identity.name;
            }
        }
    }
    forEachCopyableList([&](auto list) { pasteList(project.*list, added.*list, pasted); });
    return pasted;
}

std::string formatCopy(const Project& copied) {
    const Json whole = Json::parse(formatProject(copied, clipboardFile()));
    Json lists{{"format", projectFormat}};
    forEachList(copied, [&](const char* key, const auto& objects) {
        if (!objects.empty()) {
            lists[key] = whole[key];
        }
    });
    return formatJson(lists);
}

Result<Project> parseCopy(std::string_view text) {
    Warnings ignored;
    auto copied = parseProject(text, clipboardFile(), ignored);
    if (!copied && text.find('{') != std::string_view::npos) {
        return fail("The clipboard", copied.error().place, copied.error().cause);
    }
    std::size_t count = 0;
    if (copied) {
        count = copied->presets.size();
        forEachCopyableList([&](auto list) { count += ((*copied).*list).size(); });
    }
    if (count == 0) {
        return fail("", "", "the clipboard holds no Sightline objects. Copy a volume, a prop or an actor first.");
    }
    return copied;
}

ObjectRef makePreset(Project& project, const Selection& selection, const std::string& name) {
    std::optional<Overrides> shared;
    const std::string unused = unusedName(project.presets, name);
    forSelected<Volume>(project, selection, [&](Volume& volume) {
        Overrides own = effectiveOverrides(project, volume);
        shared = shared.value_or(own);
        std::erase_if(own, [&](const Override& each) { return findOverride(*shared, each.slot) == each.value; });
        volume.settings.overrides = std::move(own);
        volume.preset = unused;
    });
    return addObject(project.presets, Preset{{unused}, shared.value_or(Overrides())});
}

} // namespace sightline
