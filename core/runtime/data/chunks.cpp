#include "data/chunks.h"

#include "upgrades/tag.h"

namespace sightline {
namespace {

constexpr float maxCoordinate = 1e6f;

/// Settings are stored by key, so the structs may change between releases.
const Setting* serializeKey(Archive& archive, const SettingTable& table, const Setting* setting) {
    std::string key = setting != nullptr ? setting->key : "";
    archive.text(key);
    setting = table.find(key);
    if (setting == nullptr) {
        archive.reportNewer("the setting \"" + key.substr(0, 80) + "\"");
    }
    return setting;
}

void serializeValue(Archive& archive, const Setting& setting, float& value) {
    if (setting.type != SettingType::Choice) {
        archive.number(value, setting.range.min, setting.range.max);
    } else if (archive.number(value, 0.0f); value > setting.range.max) {
        archive.reportNewer("an unknown choice for \"" + setting.key + "\"");
        value = 0.0f;
    }
    archive.require(setting.allows(value), "a flag or a choice is not a whole number");
}

/// Defaults never change, so they are left out. An older runtime can then load any export that leaves the settings
/// that it does not know at their defaults.
void serializeSettings(Archive& archive, const SettingTable& table, RuntimeData& data) {
    const GameSettings defaults{};
    std::vector<const Setting*> changed;
    for (const Setting& setting : table.all()) {
        if (readSetting(&data.settings, setting.offset, setting.type) !=
            readSetting(&defaults, setting.offset, setting.type)) {
            changed.push_back(&setting);
        }
    }
    archive.list("setting", changed, [&](const Setting* written) {
        if (const Setting* setting = serializeKey(archive, table, written)) {
            float value = readSetting(&data.settings, setting->offset, setting->type);
            serializeValue(archive, *setting, value);
            writeSetting(&data.settings, setting->offset, setting->type, value);
        }
    });
}

void serializePoint(Archive& archive, Vec3& point, float min = -maxCoordinate) {
    for (float& coordinate : point) {
        archive.number(coordinate, min, maxCoordinate);
    }
}

void serializePoints(Archive& archive, std::vector<Vec2>& points) {
    archive.list("point", points, [&](Vec2& point) {
        archive.number(point.x(), -maxCoordinate, maxCoordinate);
        archive.number(point.y(), -maxCoordinate, maxCoordinate);
    });
}

void serializeYaw(Archive& archive, float& yaw) { archive.number(yaw, -7200.0f, 7200.0f); }

void serializeVolume(Archive& archive, const SettingTable& table, VolumeSettings& volume) {
    archive.choice(volume.shape.kind, ShapeKind::Prism, "shape");
    serializePoint(archive, volume.shape.position);
    serializePoint(archive, volume.shape.size, 1e-4f);
    serializeYaw(archive, volume.shape.yaw);
    serializePoints(archive, volume.shape.outline);
    archive.require(volume.shape.kind != ShapeKind::Prism || volume.shape.outline.size() >= 3,
                    "a prism has no outline");
    archive.number(volume.priority, -1e6f, 1e6f);
    archive.number(volume.blendDistance, 0.0f, 1000.0f);
    archive.number(volume.blendTime, 0.0f, 60.0f);
    archive.optional(volume.blendOutTime, [&](float& seconds) { archive.number(seconds, 0.0f, 60.0f); });
    archive.choice(volume.easing, Easing::EaseOut, "easing");
    archive.choice(volume.heading, Heading::Point, "heading");
    serializeYaw(archive, volume.fixedYaw);
    archive.number(volume.yawRange, 0.0f, 180.0f);
    serializePoints(archive, volume.line);
    serializePoint(archive, volume.point);
    archive.number(volume.minPitch, -90.0f, 90.0f);
    archive.number(volume.maxPitch, volume.minPitch, 90.0f);
    archive.optional(volume.state,
                     [&](PlayerState& state) { archive.choice(state, PlayerState::Ride, "player state"); });
    archive.list("override", volume.overrides, [&](Override& each) {
        if (const Setting* setting = serializeKey(archive, table, table.atOffset(each.slot * sizeof(float)))) {
            archive.require(isOverridable(*setting), "a volume cannot override this setting");
            each.slot = slotAt(setting->offset);
            serializeValue(archive, *setting, each.value);
        }
    });
    std::sort(volume.overrides.begin(), volume.overrides.end(),
              [](const Override& a, const Override& b) { return a.slot < b.slot; });
    archive.require(std::adjacent_find(volume.overrides.begin(), volume.overrides.end(),
                                       [](const Override& a, const Override& b) { return a.slot == b.slot; }) ==
                        volume.overrides.end(),
                    "a setting is overridden twice");
}

void serializeActor(Archive& archive, ActorSettings& actor) {
    archive.choice(actor.kind, static_cast<ActorKind>(actorTypes.size() - 1), "kind of actor");
    serializePoint(archive, actor.feet);
    serializeYaw(archive, actor.yaw);
    archive.number(actor.health, 0.0f, 1e9f);
    serializePoints(archive, actor.route);
    archive.optional(actor.steamHeight, [&](float& height) { archive.number(height, 0.0f, 500.0f); });
    archive.optional(actor.attackRadius, [&](float& radius) { archive.number(radius, 0.0f, 100.0f); });
}

void serializeEffect(Archive& archive, Effect& effect) {
    archive.text(effect.tag);
    archive.choice(effect.before, Extrapolation::Oscillate, "extrapolation");
    archive.choice(effect.after, Extrapolation::Oscillate, "extrapolation");
    archive.number(effect.neutral);
    std::optional<float> before;
    archive.list("key", effect.keys, [&](CurveKey& key) {
        for (float* number : {&key.time, &key.value, &key.arrive, &key.leave}) {
            archive.number(*number);
        }
        archive.choice(key.mode, Interpolation::Cubic, "interpolation");
        archive.require(std::exchange(before, key.time) < key.time, "the ranks are not in increasing order");
    });
    archive.require(!effect.keys.empty(), "it has no keys");
}

void serializeUpgrade(Archive& archive, UpgradeData& entry) {
    Upgrade& upgrade = entry.upgrade;
    archive.text(upgrade.tag);
    archive.integer(upgrade.topRank, highestRank);
    archive.integer(entry.rank, highestRank);
    archive.text(upgrade.description);
    archive.list("effect", entry.effects, [&](Effect& effect) { serializeEffect(archive, effect); });
    archive.list("power", upgrade.powers, [&](Power& power) {
        archive.text(power.name);
        archive.text(power.row);
        archive.text(power.format);
        archive.require(std::any_of(entry.effects.begin(), entry.effects.end(),
                                    [&](const Effect& effect) { return isSameTag(effect.tag, power.row); }),
                        "it has no row");
    });
}

void serializeBinding(Archive& archive, const SettingTable& table, PowerBinding& binding,
                      const std::vector<UpgradeData>& upgrades) {
    if (const Setting* setting = serializeKey(archive, table, table.atOffset(binding.offset))) {
        archive.require(setting->type == SettingType::Number, "only a number can be bound");
        binding.offset = setting->offset;
        binding.min = setting->range.min;
        binding.max = setting->range.max;
    }
    archive.integer(binding.upgrade.index, std::uint32_t{1} << 30U);
    archive.integer(binding.power, std::size_t{1} << 30U);
    archive.choice(binding.operation, BindingOperation::Multiply, "operation");
    archive.require(binding.upgrade.index < upgrades.size() &&
                        binding.power < upgrades[binding.upgrade.index].upgrade.powers.size(),
                    "there is no such upgrade or power");
}

void serializeEngine(Archive& archive, const SettingTable& /*table*/, RuntimeData& data) {
    archive.choice(data.engine, Engine::Unreal, "engine");
}

void serializeSpawn(Archive& archive, const SettingTable& /*table*/, RuntimeData& data) {
    serializePoint(archive, data.spawn);
    serializeYaw(archive, data.spawnYaw);
    archive.number(data.killHeight);
}

void serializeVolumes(Archive& archive, const SettingTable& table, RuntimeData& data) {
    archive.list("volume", data.volumes, [&](NamedVolume& volume) {
        archive.text(volume.name);
        serializeVolume(archive, table, volume.settings);
    });
}

void serializeActors(Archive& archive, const SettingTable& /*table*/, RuntimeData& data) {
    archive.list("actor", data.actors, [&](NamedActor& actor) {
        archive.text(actor.name);
        serializeActor(archive, actor.settings);
    });
}

void serializeUpgrades(Archive& archive, const SettingTable& /*table*/, RuntimeData& data) {
    std::size_t values = 0;
    archive.list("upgrade", data.upgrades, [&](UpgradeData& entry) {
        serializeUpgrade(archive, entry);
        values += entry.upgrade.powers.size() * static_cast<std::size_t>(entry.upgrade.topRank + 1);
    });
    archive.require(values <= 50'000'000, "the upgrades have more than 50 million values");
}

void serializeBindings(Archive& archive, const SettingTable& table, RuntimeData& data) {
    archive.list("binding", data.bindings,
                 [&](PowerBinding& binding) { serializeBinding(archive, table, binding, data.upgrades); });
}

/// Lists more about the items of an earlier chunk, by their indexes, for those that have more.
template <class Item, class HasMore, class Serialize>
void serializeExtras(Archive& archive, const char* name, std::vector<Item>& items, const HasMore& hasMore,
                     const Serialize& serialize) {
    std::vector<std::uint32_t> indexes;
    for (std::uint32_t index = 0; index < items.size(); ++index) {
        if (hasMore(items[index].settings)) {
            indexes.push_back(index);
        }
    }
    archive.list(name, indexes, [&](std::uint32_t& index) {
        archive.word(index);
        archive.require(index < items.size(), "an index is out of range");
        if (index < items.size()) {
            serialize(items[index].settings);
        }
    });
}

void serializeRig(Archive& archive, RigSettings& rig) {
    archive.choice(rig.kind, RigKind::Rail, "rig");
    serializePoint(archive, rig.eye);
    archive.choice(rig.aim, RigAim::Hold, "aim");
    archive.optional(rig.yaw, [&](float& yaw) { serializeYaw(archive, yaw); });
    archive.optional(rig.pitch, [&](float& pitch) { archive.number(pitch, -90.0f, 90.0f); });
    archive.number(rig.deadZone, 0.0f, 0.9f);
    archive.number(rig.panTime, 0.0f, 10.0f);
    archive.list("point", rig.rail, [&](Vec3& point) { serializePoint(archive, point); });
    archive.number(rig.railLead, -1000.0f, 1000.0f);
    archive.number(rig.railSpeed, 0.1f, 1000.0f);
}

void serializeRigs(Archive& archive, const SettingTable& /*table*/, RuntimeData& data) {
    const auto isDirected = [](const VolumeSettings& volume) {
        return volume.rig.kind != RigKind::Follow || !volume.frame.empty() || !volume.signal.empty();
    };
    serializeExtras(archive, "directed volume", data.volumes, isDirected, [&](VolumeSettings& volume) {
        serializeRig(archive, volume.rig);
        archive.list("subject", volume.frame, [&](std::uint32_t& actor) {
            archive.word(actor);
            archive.require(actor < data.actors.size(), "there is no such actor");
        });
        archive.text(volume.signal);
        archive.number(volume.duration, 0.0f, 3600.0f);
    });
}

void serializeSubjects(Archive& archive, const SettingTable& /*table*/, RuntimeData& data) {
    const auto isTuned = [](const ActorSettings& actor) { return actor.frameWeight != 1.0f || actor.frameRadius; };
    serializeExtras(archive, "subject", data.actors, isTuned, [&](ActorSettings& actor) {
        archive.number(actor.frameWeight, 0.0f, 10.0f);
        archive.optional(actor.frameRadius, [&](float& radius) { archive.number(radius, 0.0f, 100.0f); });
    });
}

void serializeShakes(Archive& archive, const SettingTable& /*table*/, RuntimeData& data) {
    archive.list("shake", data.shakes, [&](NamedShake& shake) {
        archive.text(shake.name);
        archive.text(shake.settings.event);
        archive.number(shake.settings.strength, 0.0f, 10.0f);
        archive.number(shake.settings.duration, 0.0f, 60.0f);
        archive.number(shake.settings.radius, 0.0f, 10'000.0f);
        archive.number(shake.settings.roll, 0.0f, 1.0f);
    });
}

void serializeOtherRows(Archive& archive, const SettingTable& /*table*/, RuntimeData& data) {
    archive.list("row", data.otherRows, [&](Effect& effect) { serializeEffect(archive, effect); });
}

void serializeObjects(Archive& archive, const SettingTable& /*table*/, RuntimeData& data) {
    archive.list("object", data.objects, [&](FlaggedObject& object) {
        archive.text(object.name);
        for (bool* flag : {&object.drawn, &object.collides, &object.neverCut}) {
            archive.integer(*flag, true);
        }
    });
}

void serializeTurn(Archive& archive, const SettingTable& /*table*/, RuntimeData& data) {
    serializeYaw(archive, data.turn);
}

} // namespace

std::span<const ChunkType> chunkTypes() {
    static constexpr std::array types{ChunkType{"ENGN", serializeEngine},
                                      ChunkType{"SETS", serializeSettings},
                                      ChunkType{"SPWN", serializeSpawn},
                                      ChunkType{"VOLS", serializeVolumes},
                                      ChunkType{"ACTR", serializeActors},
                                      ChunkType{"UPGR", serializeUpgrades},
                                      ChunkType{"BIND", serializeBindings},
                                      ChunkType{"RIGS", serializeRigs},
                                      ChunkType{"SUBJ", serializeSubjects},
                                      ChunkType{"SHAK", serializeShakes, false},
                                      ChunkType{"ROWS", serializeOtherRows, false},
                                      ChunkType{"OBJS", serializeObjects, false},
                                      ChunkType{"TURN", serializeTurn, false}};
    return types;
}

} // namespace sightline
