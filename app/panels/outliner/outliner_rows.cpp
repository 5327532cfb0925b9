#include "panels/outliner/outliner_rows.h"
#include "project/properties/schema.h"

#include <QObject>

namespace sightline {
namespace {

template <class Object> std::vector<OutlinerRow> rowsOf(const std::vector<Object>& objects) {
    const bool hasFlags = schemaOf<Object>().find("hidden") != nullptr;
    std::vector<OutlinerRow> rows;
    if constexpr (Object::type == ObjectType::Actor) {
        rows.push_back({spawnRef(), "Spawn", "spawn"});
    }
    rows.reserve(objects.size() + 1);
    for (const Object& object : objects) {
        rows.push_back({refOf(object), object.identity.name, object.icon(), hasFlags, object.identity.hidden,
                        object.identity.locked, false, object.identity.inherited});
    }
    return rows;
}

std::vector<OutlinerRow> levelRows(const Project& project, const Stage& stage) {
    std::map<std::string_view, const ImportedObject*> byName;
    for (std::size_t index = 0; index < stage.objectFlags.drawn.size(); ++index) {
        byName[stage.level.level->objects[index].name] = nullptr;
    }
    for (const ImportedObject& edit : project.imported) {
        byName[edit.identity.name] = &edit;
    }
    std::vector<OutlinerRow> rows;
    rows.reserve(byName.size());
    for (const auto& [name, edit] : byName) {
        rows.push_back({{ObjectType::Imported, 0, std::string(name)},
                        std::string(name),
                        "meshProp",
                        true,
                        edit != nullptr && edit->identity.hidden,
                        edit != nullptr && edit->identity.locked,
                        edit != nullptr && (!edit->drawn || !edit->collides)});
    }
    return rows;
}

} // namespace

std::vector<OutlinerGroup> outlinerGroups(const Project& project, const Stage& stage) {
    std::map<int, OutlinerGroup> ordered;
    forEachList(project, [&]<class Object>(const char*, const std::vector<Object>& objects) {
        if constexpr (Object::info.group != nullptr) {
            ordered[Object::info.groupOrder] = {Object::info.group, rowsOf(objects)};
        }
    });
    std::vector<OutlinerGroup> groups;
    groups.reserve(ordered.size() + 1);
    for (auto& [order, group] : ordered) {
        groups.push_back(std::move(group));
    }
    groups.push_back({QObject::tr("Level"), levelRows(project, stage)});
    return groups;
}

} // namespace sightline
