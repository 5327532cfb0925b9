#include "data/runtime_data.h"

#include "data/setting_keys.h"
#include "data/wire.h"
#include "upgrades/tag.h"

namespace sightline {
namespace {

constexpr std::string_view dataMark = "SLDT";
constexpr std::size_t dataHeaderSize = 16;
constexpr float farthestPlace = 1e6f;

/// By key, so that data outlives a change to the structs.
const SettingKey* transferKey(Wire& wire, const SettingKey* setting) {
    std::string key(setting != nullptr ? setting->key : "");
    wire.text(key);
    setting = findSetting(key);
    wire.requireKnown(setting != nullptr, "the setting \"" + key.substr(0, 80) + "\"");
    return setting;
}

void transferValue(Wire& wire, const SettingKey& setting, float& value) {
    wire.number(value, setting.least, setting.most);
    wire.require(setting.allows(value), "a choice is not a whole number");
}

void transferSettings(Wire& wire, GameSettings& settings) {
    std::vector<const SettingKey*> keys;
    for (const SettingKey& key : settingKeys()) {
        keys.push_back(&key);
    }
    wire.list("setting", keys, [&](const SettingKey* key) {
        if (const SettingKey* setting = transferKey(wire, key)) {
            float value = setting->get(settings);
            transferValue(wire, *setting, value);
            setting->set(settings, value);
        }
    });
}

void transferPoint(Wire& wire, Vec3& point, float least = -farthestPlace) {
    for (float& coordinate : point) {
        wire.number(coordinate, least, farthestPlace);
    }
}

void transferPlan(Wire& wire, std::vector<Vec2>& points) {
    wire.list("point", points, [&](Vec2& point) {
        wire.number(point.x(), -farthestPlace, farthestPlace);
        wire.number(point.y(), -farthestPlace, farthestPlace);
    });
}

void transferYaw(Wire& wire, float& yaw) { wire.number(yaw, -7200.0f, 7200.0f); }

void transferVolume(Wire& wire, VolumeSettings& volume) {
    wire.choice(volume.shape.kind, ShapeKind::Prism);
    transferPoint(wire, volume.shape.position);
    transferPoint(wire, volume.shape.size, 1e-4f);
    transferYaw(wire, volume.shape.yaw);
    transferPlan(wire, volume.shape.outline);
    wire.require(volume.shape.kind != ShapeKind::Prism || volume.shape.outline.size() >= 3, "a prism has no outline");
    wire.number(volume.priority, -1e6f, 1e6f);
    wire.number(volume.blendDistance, 0.0f, 1000.0f);
    wire.number(volume.blendTime, 0.0f, 60.0f);
    wire.maybe(volume.blendOutTime, [&](float& seconds) { wire.number(seconds, 0.0f, 60.0f); });
    wire.choice(volume.easing, Easing::EaseOut);
    wire.choice(volume.heading, Heading::Point);
    transferYaw(wire, volume.fixedYaw);
    wire.number(volume.yawRange, 0.0f, 180.0f);
    transferPlan(wire, volume.line);
    transferPoint(wire, volume.point);
    wire.number(volume.minPitch, -90.0f, 90.0f);
    wire.number(volume.maxPitch, volume.minPitch, 90.0f);
    wire.maybe(volume.state, [&](PlayerState& state) { wire.choice(state, PlayerState::Ride); });
    wire.list("override", volume.overrides, [&](Override& each) {
        if (const SettingKey* setting = transferKey(wire, settingAt(each.slot * sizeof(float)))) {
            wire.require(setting->isOfView(), "a volume cannot override this setting");
            each.slot = slotAt(setting->offset);
            transferValue(wire, *setting, each.value);
        }
    });
    std::sort(volume.overrides.begin(), volume.overrides.end(),
              [](const Override& a, const Override& b) { return a.slot < b.slot; });
    wire.require(std::adjacent_find(volume.overrides.begin(), volume.overrides.end(),
                                    [](const Override& a, const Override& b) { return a.slot == b.slot; }) ==
                     volume.overrides.end(),
                 "a setting is overridden twice");
}

void transferActor(Wire& wire, ActorSettings& actor) {
    wire.choice(actor.kind, ActorKind::Turtle);
    transferPoint(wire, actor.feet);
    transferYaw(wire, actor.yaw);
    wire.number(actor.health, 0.0f, 1e9f);
    transferPlan(wire, actor.route);
    wire.maybe(actor.steamHeight, [&](float& height) { wire.number(height, 0.0f, 500.0f); });
    wire.maybe(actor.attackRadius, [&](float& radius) { wire.number(radius, 0.0f, 100.0f); });
}

void transferEffect(Wire& wire, Effect& effect) {
    wire.text(effect.tag);
    wire.choice(effect.before, Extrapolation::Oscillate);
    wire.choice(effect.after, Extrapolation::Oscillate);
    wire.number(effect.neutral);
    std::optional<float> before;
    wire.list("key", effect.keys, [&](CurveKey& key) {
        for (float* number : {&key.time, &key.value, &key.arrive, &key.leave}) {
            wire.number(*number);
        }
        wire.choice(key.mode, Interpolation::Cubic);
        wire.require(std::exchange(before, key.time) < key.time, "its rank does not rise");
    });
    wire.require(!effect.keys.empty(), "it has no keys");
}

void transferUpgrade(Wire& wire, UpgradeData& entry) {
    Upgrade& upgrade = entry.upgrade;
    wire.text(upgrade.tag);
    wire.whole(upgrade.topRank, highestRank);
    wire.whole(entry.rank, highestRank);
    wire.text(upgrade.description);
    wire.list("effect", entry.effects, [&](Effect& effect) { transferEffect(wire, effect); });
    wire.list("power", upgrade.powers, [&](Power& power) {
        wire.text(power.name);
        wire.text(power.row);
        wire.text(power.format);
        wire.require(std::any_of(entry.effects.begin(), entry.effects.end(),
                                 [&](const Effect& effect) { return isSameTag(effect.tag, power.row); }),
                     "it has no row");
    });
}

void transferBinding(Wire& wire, PowerBinding& binding, const std::vector<UpgradeData>& upgrades) {
    if (const SettingKey* setting = transferKey(wire, settingAt(binding.offset))) {
        wire.require(setting->kind == SettingKind::Number, "only a number can be bound");
        binding.offset = setting->offset;
        binding.least = setting->least;
        binding.most = setting->most;
    }
    wire.whole(binding.upgrade.index, std::uint32_t{1} << 30U);
    wire.whole(binding.power, std::size_t{1} << 30U);
    wire.choice(binding.operation, BindingOperation::Multiply);
    wire.require(binding.upgrade.index < upgrades.size() &&
                     binding.power < upgrades[binding.upgrade.index].upgrade.powers.size(),
                 "there is no such upgrade or power");
}

/// The one statement of the layout, which both writes and reads.
void transferData(Wire& wire, RuntimeData& data) {
    wire.choice(data.engine, Engine::Unreal);
    transferSettings(wire, data.settings);
    transferPoint(wire, data.spawn);
    transferYaw(wire, data.spawnYaw);
    wire.number(data.killHeight);
    wire.list("volume", data.volumes, [&](NamedVolume& volume) {
        wire.text(volume.name);
        transferVolume(wire, volume.settings);
    });
    wire.list("actor", data.actors, [&](NamedActor& actor) {
        wire.text(actor.name);
        transferActor(wire, actor.settings);
    });
    wire.list("upgrade", data.upgrades, [&](UpgradeData& upgrade) { transferUpgrade(wire, upgrade); });
    wire.list("binding", data.bindings, [&](PowerBinding& binding) { transferBinding(wire, binding, data.upgrades); });
}

} // namespace

void moveWorld(RuntimeData& data, float yaw, const Vec3& offset) {
    const auto move = [&](Vec3& point, float& heading) {
        point = turnedBy(point, yaw) + offset;
        heading = yaw != 0.0f ? wrapDegrees(heading + yaw) : heading;
    };
    move(data.spawn, data.spawnYaw);
    data.killHeight += offset.y();
    for (NamedVolume& volume : data.volumes) {
        move(volume.settings.shape.position, volume.settings.shape.yaw);
        move(volume.settings.point, volume.settings.fixedYaw);
    }
    for (NamedActor& actor : data.actors) {
        move(actor.settings.feet, actor.settings.yaw);
        for (Vec2& point : actor.settings.route) {
            point = onPlan(turnedBy(offPlan(point, 0.0f), yaw));
        }
    }
}

std::uint32_t checksumOf(std::string_view bytes) {
    std::uint32_t hash = 2166136261U; // FNV-1a
    for (const char byte : bytes) {
        hash = (hash ^ static_cast<unsigned char>(byte)) * 16777619U;
    }
    return hash;
}

std::string formatRuntimeData(RuntimeData data) {
    Wire body;
    transferData(body, data);
    Wire header;
    for (std::uint32_t word :
         {runtimeDataFormat, static_cast<std::uint32_t>(body.written().size()), checksumOf(body.written())}) {
        header.word(word);
    }
    return std::string(dataMark) + header.written() + body.written();
}

std::optional<DataProblem> parseRuntimeData(std::string_view bytes, RuntimeData& data) {
    if (bytes.starts_with("version https://git-lfs")) {
        return DataProblem{"this is a Git LFS pointer, not the data itself. Run `git lfs pull`."};
    }
    if (bytes.size() < dataHeaderSize || !bytes.starts_with(dataMark)) {
        return DataProblem{"this is not Sightline's runtime data. Load an export's runtime.sldata."};
    }
    std::array<std::uint32_t, 3> words{};
    Wire header(bytes.substr(dataMark.size()));
    for (std::uint32_t& word : words) {
        header.word(word);
    }
    const auto [format, size, checksum] = words;
    const std::string_view body = bytes.substr(dataHeaderSize);
    if (format > runtimeDataFormat) {
        return DataProblem{"a newer Sightline exported this data (format " + std::to_string(format) +
                               "; this runtime reads " + std::to_string(runtimeDataFormat) + "). Update the runtime.",
                           true};
    }
    if (size > body.size()) {
        return DataProblem{"the data is cut off after " + std::to_string(bytes.size()) + " of " +
                           std::to_string(size + dataHeaderSize) + " bytes."};
    }
    // Engines often hand over a padded or zero-ended buffer.
    if (format == 0 || checksum != checksumOf(body.substr(0, size))) {
        return DataProblem{"the data is damaged. If version control took it for text, mark *.sldata as binary."};
    }
    Wire wire(body.substr(0, size));
    transferData(wire, data);
    std::size_t values = 0;
    for (const UpgradeData& entry : data.upgrades) {
        values += entry.upgrade.powers.size() * static_cast<std::size_t>(entry.upgrade.topRank + 1);
    }
    wire.require(values <= 50'000'000, "its upgrades have more than 50 million values");
    return wire.problem().empty() ? std::nullopt : std::optional(DataProblem{wire.problem(), wire.isNewer()});
}

} // namespace sightline
