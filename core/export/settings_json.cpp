#include "export/exporters.h"

#include "project/document/presets.h"
#include "project/document/project_properties.h"

namespace sightline {
namespace {

Json engineNumber(float value) {
    return jsonNumber(static_cast<float>(std::round(static_cast<double>(value) * 1e4) / 1e4) + 0.0f);
}

Json engineVector(const Vec3& vector) {
    return Json::array({engineNumber(vector.x()), engineNumber(vector.y()), engineNumber(vector.z())});
}

Json valueInEngine(Engine engine, const Property& property, const PropertyValue& value) {
    if (property.type != PropertyType::Number || value.automatic) {
        return valueToJson(property, value, {});
    }
    const bool isLength = property.range.unit == "m" || property.range.unit.starts_with("m/");
    return engineNumber(property.key.ends_with(".fov") ? fovInEngine(engine, value.number, exportAspect)
                                                       : value.number * (isLength ? unitsPerMetre(engine) : 1.0f));
}

/// Returns an object as the game gets it. For a volume, the preset is merged in and an automatic blend time is
/// resolved.
template <class Object> Object resolved(const Project& project, Object object) {
    if constexpr (Object::type == ObjectType::Volume) {
        object.settings.overrides = effectiveOverrides(project, object);
        object.settings.blendOutTime = object.settings.blendOutTime.value_or(object.settings.blendTime);
        object.preset.clear();
    } else if constexpr (Object::type == ObjectType::State) {
        object.blendOutTime = object.blendOutTime.value_or(object.blendTime);
    }
    return object;
}

/// Converts one property of an object to the engine's axes and units, and applies the export's turn.
template <class Object> Json propertyJson(const ExportJob& job, const Object& object, const Property& property) {
    const PropertyValue value = Schema<Object>::get(object, property);
    const auto pointJson = [&](const Vec3& point) {
        return engineVector(toEngine(job.engine, turnedBy(point, job.turn)));
    };
    if constexpr (requires { object.toWorld(Vec3()); }) {
        if (property.type == PropertyType::Points) {
            Json points = Json::array();
            for (const Vec2& point : value.points) {
                points.push_back(pointJson(object.toWorld(fromXZ(point, 0.0f))));
            }
            return points;
        }
    }
    if (property.type == PropertyType::Curve || property.type == PropertyType::Names) {
        Json list = value.names;
        std::ranges::transform(value.curve, std::back_inserter(list), pointJson);
        return list;
    }
    if (property.key == "eye_pitch" && !value.automatic) {
        return engineNumber(pitchInEngine(job.engine, value.number));
    }
    switch (value.automatic ? Geometry::None : property.geometry) {
    case Geometry::Position:
        return pointJson(value.vector);
    case Geometry::Size:
        return engineVector(toEngine(job.engine, value.vector).cwiseAbs());
    case Geometry::Yaw:
        return engineNumber(
            yawInEngine(job.engine, job.turn != 0.0f ? wrapDegrees(value.number + job.turn) : value.number));
    case Geometry::None:
        break;
    }
    return valueInEngine(job.engine, property, value);
}

template <class Object> Json objectJson(const ExportJob& job, const Object& object) {
    Json json;
    for (const Property& property : schemaOf<Object>().properties()) {
        const bool isEmptyText =
            property.type == PropertyType::Text && Schema<Object>::get(object, property).text.empty();
        if (!property.editorOnly && !isEmptyText) {
            json[property.key] = propertyJson(job, object, property);
        }
    }
    if constexpr (HasOverrides<Object>) {
        Json& overrides = json["overrides"] = Json::object();
        for (const Property& property : schemaOf<ViewSettings>().properties()) {
            if (const auto value = findOverride(overridesOf(object), slotOf(property))) {
                overrides[property.key] = valueInEngine(job.engine, property, {.number = *value});
            }
        }
    }
    return json;
}

Json upgradeJson(const UpgradeSet& upgrades, UpgradeHandle handle) {
    const Upgrade& upgrade = upgrades.upgrade(handle);
    Json json{{"tag", upgrade.tag},
              {"top_rank", upgrade.topRank},
              {"description", upgrade.description},
              {"name", upgrade.name},
              {"fields", std::map(upgrade.fields.begin(), upgrade.fields.end())},
              {"powers", Json::array()}};
    for (const Power& power : upgrade.powers) {
        json["powers"].push_back(
            {{"name", power.name}, {"row", power.row}, {"format", power.format}, {"values", Json::array()}});
    }
    Loadout loadout;
    for (int rank = 0; rank <= upgrade.topRank; ++rank) {
        loadout.setRank(handle, rank);
        json["texts"].push_back(upgrades.describe(handle, rank));
        for (std::size_t index = 0; const float value : upgrades.rankPower(loadout, handle).values) {
            json["powers"][index++]["values"].push_back(jsonNumber(value));
        }
    }
    return json;
}

} // namespace

void exportSettings(const ExportJob& job) {
    const Engine engine = job.engine;
    const RuntimeData& data = job.data;
    Json json{{"format", 1},
              {"engine", nameOf(engine)},
              {"unit", engine == Engine::Unreal ? "cm" : "m"},
              {"fov", engine == Engine::Unreal ? "horizontal at 16:9" : "vertical"},
              {"turn", engineNumber(job.turn)},
              {"spawn",
               {{"position", engineVector(toEngine(engine, data.spawn))},
                {"yaw", engineNumber(yawInEngine(engine, data.spawnYaw))}}}};
    for (const Property& property : schemaOf<GameSettings>().properties()) {
        putMember(json, property.key,
                  valueInEngine(engine, property, Schema<GameSettings>::get(data.settings, property)));
    }
    const Project& project = job.scenario.project;
    forEachList(project, [&]<class Object>(const char* key, const std::vector<Object>& objects) {
        if constexpr (Object::info.exported) {
            Json& list = json[key] = Json::array();
            for (const Object& object : objects) {
                list.push_back(objectJson(job, resolved(project, object)));
            }
        }
    });
    const SettingTable settings = SettingTable::of<GameSettings>();
    json["bindings"] = Json::array();
    for (const PowerBinding& binding : data.bindings) {
        json["bindings"].push_back(
            {{"property", settings.atOffset(binding.offset)->key},
             {"upgrade", data.upgrades[binding.upgrade.index].upgrade.tag},
             {"power", binding.power},
             {"operation",
              schemaOf<BoundProperty>().find("operation")->choices[static_cast<std::size_t>(binding.operation)]}});
    }
    json["level_objects"] = Json::array();
    for (const FlaggedObject& object : data.objects) {
        json["level_objects"].push_back({{"name", object.name},
                                         {"drawn", object.drawn},
                                         {"collides", object.collides},
                                         {"never_cut", object.neverCut}});
    }
    json["revision"] = revisionText(revisionOf(job.files.at(runtimeDataName)));
    job.files["settings.json"] = formatJson(json);

    Json upgrades = Json::array();
    for (std::uint32_t index = 0; index < data.upgrades.size(); ++index) {
        upgrades.push_back(upgradeJson(job.scenario.stage.upgrades->set, {index}));
    }
    job.files["upgrades.json"] = formatJson({{"format", 1}, {"upgrades", upgrades}});
}

} // namespace sightline
