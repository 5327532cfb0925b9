#include "c_api/handles.h"

#include "upgrades/tag.h"

using namespace sightline;

static_assert(SL_SHAPE_CYLINDER == static_cast<int>(ShapeKind::Cylinder) &&
              SL_ACTOR_TURTLE == static_cast<int>(ActorKind::Turtle));

namespace {

sl_status unknownKeyError(sl_error* error, const sl_data& data, std::string_view key) {
    const auto keys = data.table.all();
    const auto nearest = std::min_element(keys.begin(), keys.end(), [&](const Setting& a, const Setting& b) {
        return editDistance(key, a.key) < editDistance(key, b.key);
    });
    return setError(error, SL_NOT_FOUND,
                    {"there is no setting \"", key.substr(0, 100), "\". Did you mean \"", nearest->key, "\"?"});
}

/// Objects that the game adds must pass the same checks as loaded data.
sl_status checkAddition(RuntimeData addition, sl_error* error) {
    RuntimeData read;
    const auto problem = parseRuntimeData(formatRuntimeData(std::move(addition)), read);
    return problem ? setError(error, SL_BAD_ARGUMENT, {problem->message}) : SL_OK;
}

} // namespace

sl_data::sl_data(RuntimeData data) : authored(std::move(data)) {
    for (std::uint32_t index = 0; const UpgradeData& entry : authored.upgrades) {
        upgrades.add(entry.upgrade, entry.effects);
        loadout.setRank({index++}, entry.rank);
    }
    bind();
    place();
}

void sl_data::place() {
    std::vector<PlacedVolume> volumes;
    volumes.reserve(authored.volumes.size());
    for (const NamedVolume& volume : authored.volumes) {
        volumes.push_back({static_cast<VolumeId>(volumes.size()), volume.settings});
    }
    setup = {setup.settings, authored.spawn, authored.spawnYaw, authored.killHeight, {}, VolumeSet(volumes)};
    for (const NamedActor& actor : authored.actors) {
        setup.actors.push_back(actor.settings);
        setup.actorNames.push_back(hashName(actor.name));
    }
    for (const NamedShake& shake : authored.shakes) {
        setup.shakes.push_back(shake.settings);
    }
    setup.framedActors = framedActorsOf(setup.volumes);
}

sl_status sl_data_load(const void* bytes, size_t size, sl_data** data, sl_error* error) noexcept {
    if (bytes == nullptr || data == nullptr) {
        return badArgumentError(error, __func__);
    }
    RuntimeData read;
    if (const auto problem = parseRuntimeData({static_cast<const char*>(bytes), size}, read)) {
        return setError(error, problem->isNewer ? SL_NEWER_DATA : SL_BAD_DATA, {problem->message});
    }
    *data = std::make_unique<sl_data>(std::move(read)).release();
    return SL_OK;
}

sl_data* sl_data_create() noexcept { return std::make_unique<sl_data>(RuntimeData()).release(); }

void sl_data_destroy(sl_data* data) noexcept { delete data; }

sl_engine sl_data_engine(const sl_data* data) noexcept {
    return data != nullptr ? static_cast<sl_engine>(data->authored.engine) : 0;
}

sl_status sl_data_get(const sl_data* data, const char* key, float* value, sl_error* error) noexcept {
    if (data == nullptr || key == nullptr || value == nullptr) {
        return badArgumentError(error, __func__);
    }
    const Setting* setting = data->table.find(key);
    if (setting == nullptr) {
        return unknownKeyError(error, *data, key);
    }
    *value = readSetting(&data->setup.settings, setting->offset, setting->type);
    return SL_OK;
}

sl_status sl_data_set(sl_data* data, const char* key, float value, sl_error* error) noexcept {
    if (data == nullptr || key == nullptr) {
        return badArgumentError(error, __func__);
    }
    const Setting* setting = data->table.find(key);
    if (setting == nullptr) {
        return unknownKeyError(error, *data, key);
    }
    if (!setting->allows(value)) {
        return setError(error, SL_BAD_ARGUMENT, {key, ": the value is out of range."});
    }
    writeSetting(&data->authored.settings, setting->offset, setting->type, value);
    data->bind();
    return SL_OK;
}

sl_status sl_data_set_spawn(sl_data* data, sl_vec3 feet, float yaw, sl_error* error) noexcept {
    if (data == nullptr || !isValid(feet) || !isValid(yaw)) {
        return badArgumentError(error, __func__);
    }
    data->setup.spawn = data->authored.spawn = fromC(feet);
    data->setup.spawnYaw = data->authored.spawnYaw = yaw;
    data->setup.killHeight = data->authored.killHeight = std::min(data->authored.killHeight, feet.y - 15.0f);
    return SL_OK;
}

sl_volume sl_volume_default() noexcept {
    const VolumeSettings volume;
    return {"",
            SL_SHAPE_BOX,
            toC(volume.shape.position),
            toC(volume.shape.size),
            0.0f,
            volume.priority,
            volume.blendDistance,
            volume.blendTime,
            nullptr,
            0};
}

sl_actor sl_actor_default() noexcept { return {"", SL_ACTOR_TARGET, {}, 0.0f, ActorSettings().health}; }

sl_status sl_data_add_volume(sl_data* data, const sl_volume* volume, sl_error* error) noexcept {
    if (data == nullptr || volume == nullptr || volume->name == nullptr || volume->shape < 0 ||
        volume->shape > SL_SHAPE_CYLINDER || (volume->overrides == nullptr && volume->override_count > 0)) {
        return badArgumentError(error, __func__);
    }
    NamedVolume added{
        volume->name,
        {.shape = {static_cast<ShapeKind>(volume->shape), fromC(volume->centre), fromC(volume->size), volume->yaw},
         .priority = volume->priority,
         .blendDistance = volume->blend_distance,
         .blendTime = volume->blend_time}};
    std::vector<Override>& overrides = added.settings.overrides;
    for (const sl_override& each : std::span(volume->overrides, volume->override_count)) {
        const Setting* setting = each.key != nullptr ? data->table.find(each.key) : nullptr;
        if (setting == nullptr) {
            return unknownKeyError(error, *data, each.key != nullptr ? each.key : "");
        }
        if (!isOverridable(*setting) || !setting->allows(each.value)) {
            return setError(error, SL_BAD_ARGUMENT,
                            {each.key, ": a volume cannot override it, or the value is out of range."});
        }
        overrides.push_back({slotAt(setting->offset), each.value});
    }
    std::sort(overrides.begin(), overrides.end(), [](const Override& a, const Override& b) { return a.slot < b.slot; });
    const sl_status status = checkAddition({.volumes = {added}}, error);
    if (status == SL_OK) {
        data->setup.volumes.add({sl_data_volume_count(data), added.settings}, data->table);
        data->authored.volumes.push_back(std::move(added));
    }
    return status;
}

sl_status sl_data_add_actor(sl_data* data, const sl_actor* actor, sl_error* error) noexcept {
    if (data == nullptr || actor == nullptr || actor->name == nullptr || actor->kind < 0 ||
        actor->kind >= std::ssize(actorTypes)) {
        return badArgumentError(error, __func__);
    }
    const NamedActor added{actor->name,
                           {static_cast<ActorKind>(actor->kind), fromC(actor->feet), actor->yaw, actor->health}};
    const sl_status status = checkAddition({.actors = {added}}, error);
    if (status == SL_OK) {
        data->authored.actors.push_back(added);
        data->setup.actors.push_back(added.settings);
        data->setup.actorNames.push_back(hashName(added.name));
    }
    return status;
}

uint32_t sl_data_volume_count(const sl_data* data) noexcept {
    return data != nullptr ? static_cast<uint32_t>(data->authored.volumes.size()) : 0;
}

uint32_t sl_data_actor_count(const sl_data* data) noexcept {
    return data != nullptr ? static_cast<uint32_t>(data->authored.actors.size()) : 0;
}

const char* sl_data_volume_name(const sl_data* data, uint32_t volume) noexcept {
    return volume < sl_data_volume_count(data) ? data->authored.volumes[volume].name.c_str() : nullptr;
}

const char* sl_data_actor_name(const sl_data* data, uint32_t actor) noexcept {
    return actor < sl_data_actor_count(data) ? data->authored.actors[actor].name.c_str() : nullptr;
}

sl_status sl_data_find_volume(const sl_data* data, const char* name, uint32_t* volume, sl_error* error) noexcept {
    if (data == nullptr || name == nullptr || volume == nullptr) {
        return badArgumentError(error, __func__);
    }
    for (uint32_t index = 0; index < data->authored.volumes.size(); ++index) {
        if (data->authored.volumes[index].name == name) {
            *volume = index;
            return SL_OK;
        }
    }
    return setError(error, SL_NOT_FOUND, {"there is no volume called \"", name, "\"."});
}

sl_status sl_data_shift_origin(sl_data* data, sl_vec3 offset, sl_error* error) noexcept {
    if (data == nullptr || !isValid(offset)) {
        return badArgumentError(error, __func__);
    }
    moveWorld(data->authored, 0.0f, fromC(offset));
    data->place();
    return SL_OK;
}
