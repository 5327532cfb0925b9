#include "c_api/handles.h"

using namespace sightline;

static_assert(SL_SHAPE_PRISM == static_cast<int>(ShapeKind::Prism) &&
              SL_ACTOR_TURTLE == static_cast<int>(ActorKind::Turtle));

namespace {

/// Objects that the game adds must pass the same checks as loaded data.
sl_status checkAddition(const ApiCall& call, RuntimeData addition) {
    RuntimeData read;
    const auto problem = parseRuntimeData(formatRuntimeData(std::move(addition)), read);
    return problem ? setError(call.error, SL_BAD_ARGUMENT, {call.function, ": ", problem->message}) : SL_OK;
}

bool isBadVolume(const ApiCall& call, const sl_volume* volume) {
    return call.isNull(volume, "volume") || call.isNull(volume->name, "volume->name") ||
           call.isInvalid(volume->centre, "volume->centre") || call.isInvalid(volume->size, "volume->size") ||
           call.isBad(fromC(volume->size).minCoeff() <= 0.0f, "volume->size", "is not positive") ||
           call.isInvalid(volume->yaw, "volume->yaw") || call.isInvalid(volume->priority, "volume->priority") ||
           call.isNegative(volume->blend_distance, "volume->blend_distance") ||
           call.isNegative(volume->blend_time, "volume->blend_time") ||
           (volume->override_count > 0 && call.isNull(volume->overrides, "volume->overrides"));
}

sl_status addVolumeTo(const ApiCall& call, sl_data& data, const sl_volume& volume, VolumeShape shape) {
    shape.position = fromC(volume.centre);
    shape.yaw = volume.yaw;
    NamedVolume added{volume.name,
                      {.shape = std::move(shape),
                       .priority = volume.priority,
                       .blendDistance = volume.blend_distance,
                       .blendTime = volume.blend_time}};
    std::vector<Override>& overrides = added.settings.overrides;
    for (const sl_override& each : std::span(volume.overrides, volume.override_count)) {
        const Setting* setting = nullptr;
        if (const sl_status status = findSetting(data, each.key != nullptr ? each.key : "", setting, call.error);
            setting == nullptr) {
            return status;
        }
        if (call.isBad(!isOverridable(*setting), setting->key, "cannot be overridden by a volume") ||
            call.isBad(!setting->allows(each.value), setting->key, "is out of range")) {
            return SL_BAD_ARGUMENT;
        }
        overrides.push_back({slotAt(setting->offset), each.value});
    }
    std::ranges::sort(overrides, {}, &Override::slot);
    const sl_status status = checkAddition(call, {.volumes = {added}});
    if (status == SL_OK) {
        data.addVolume(std::move(added));
    }
    return status;
}

template <class Named, class IsPresent>
sl_status findByName(const std::vector<Named>& items, const IsPresent& isPresent, std::string_view start,
                     std::string_view name, uint32_t& number, sl_error* error) {
    for (uint32_t index = 0; index < items.size(); ++index) {
        if (items[index].name == name && isPresent(index)) {
            number = index;
            return SL_OK;
        }
    }
    return unknownNameError(error, start, name, [&](const auto& visit) {
        for (uint32_t index = 0; index < items.size(); ++index) {
            if (isPresent(index)) {
                visit(items[index].name);
            }
        }
    });
}

constexpr std::string_view notInData = "is past the last one, or has left";

} // namespace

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
    if (const ApiCall call{__func__, error};
        call.isNull(data, "data") || isBadVolume(call, volume) ||
        call.isBad(volume->shape == SL_SHAPE_PRISM, "volume->shape", "is a prism, which needs sl_data_add_prism") ||
        call.isUnknown(volume->shape, SL_SHAPE_CYLINDER, "volume->shape")) {
        return SL_BAD_ARGUMENT;
    }
    return addVolumeTo({__func__, error}, *data, *volume,
                       {.kind = static_cast<ShapeKind>(volume->shape), .size = fromC(volume->size)});
}

sl_status sl_data_add_prism(sl_data* data, const sl_volume* volume, const sl_vec3* corners, uint32_t count,
                            sl_error* error) noexcept {
    const ApiCall call{__func__, error};
    if (call.isNull(data, "data") || isBadVolume(call, volume) || call.isNull(corners, "corners") ||
        call.isBad(count < 3, "count", "is less than 3")) {
        return SL_BAD_ARGUMENT;
    }
    VolumeShape shape{.kind = ShapeKind::Prism, .size = {0.01f, volume->size.y, 0.01f}};
    for (const sl_vec3& corner : std::span(corners, count)) {
        if (call.isInvalid(corner, "corners")) {
            return SL_BAD_ARGUMENT;
        }
        shape.outline.emplace_back(corner.x, corner.z);
        shape.size = shape.size.cwiseMax(2.0f * flat(fromC(corner)).cwiseAbs());
    }
    return addVolumeTo(call, *data, *volume, std::move(shape));
}

sl_status sl_data_move_volume(sl_data* data, uint32_t volume, sl_vec3 centre, float yaw, sl_error* error) noexcept {
    if (const ApiCall call{__func__, error}; call.isNull(data, "data") ||
                                             call.isBad(!data->hasVolume(volume), "volume", notInData) ||
                                             call.isInvalid(centre, "centre") || call.isInvalid(yaw, "yaw")) {
        return SL_BAD_ARGUMENT;
    }
    data->moveVolume(volume, fromC(centre), wrapDegrees(yaw));
    return SL_OK;
}

sl_status sl_data_remove_volume(sl_data* data, uint32_t volume, sl_error* error) noexcept {
    if (const ApiCall call{__func__, error};
        call.isNull(data, "data") || call.isBad(!data->hasVolume(volume), "volume", notInData)) {
        return SL_BAD_ARGUMENT;
    }
    data->removeVolume(volume);
    return SL_OK;
}

sl_status sl_data_add_actor(sl_data* data, const sl_actor* actor, sl_error* error) noexcept {
    if (const ApiCall call{__func__, error};
        call.isNull(data, "data") || call.isNull(actor, "actor") || call.isNull(actor->name, "actor->name") ||
        call.isUnknown(actor->kind, SL_ACTOR_TURTLE, "actor->kind") || call.isInvalid(actor->feet, "actor->feet") ||
        call.isInvalid(actor->yaw, "actor->yaw") ||
        call.isBad(!(actor->health >= 0.0f), "actor->health", "is negative or not a number")) {
        return SL_BAD_ARGUMENT;
    }
    const NamedActor added{actor->name,
                           {static_cast<ActorKind>(actor->kind), fromC(actor->feet), actor->yaw, actor->health}};
    const sl_status status = checkAddition({__func__, error}, {.actors = {added}});
    if (status == SL_OK) {
        data->addActor(added);
    }
    return status;
}

sl_status sl_data_move_actor(sl_data* data, uint32_t actor, sl_vec3 feet, float yaw, sl_error* error) noexcept {
    if (const ApiCall call{__func__, error}; call.isNull(data, "data") ||
                                             call.isBad(!data->hasActor(actor), "actor", notInData) ||
                                             call.isInvalid(feet, "feet") || call.isInvalid(yaw, "yaw")) {
        return SL_BAD_ARGUMENT;
    }
    data->moveActor(actor, fromC(feet), wrapDegrees(yaw));
    return SL_OK;
}

sl_status sl_data_remove_actor(sl_data* data, uint32_t actor, sl_error* error) noexcept {
    if (const ApiCall call{__func__, error};
        call.isNull(data, "data") || call.isBad(!data->hasActor(actor), "actor", notInData)) {
        return SL_BAD_ARGUMENT;
    }
    data->removeActor(actor);
    return SL_OK;
}

uint32_t sl_data_volume_count(const sl_data* data) noexcept {
    return data != nullptr ? static_cast<uint32_t>(data->authored().volumes.size()) : 0;
}

uint32_t sl_data_actor_count(const sl_data* data) noexcept {
    return data != nullptr ? static_cast<uint32_t>(data->authored().actors.size()) : 0;
}

const char* sl_data_volume_name(const sl_data* data, uint32_t volume) noexcept {
    return data != nullptr && data->hasVolume(volume) ? data->authored().volumes[volume].name.c_str() : nullptr;
}

const char* sl_data_actor_name(const sl_data* data, uint32_t actor) noexcept {
    return data != nullptr && data->hasActor(actor) ? data->authored().actors[actor].name.c_str() : nullptr;
}

sl_status sl_data_find_volume(const sl_data* data, const char* name, uint32_t* volume, sl_error* error) noexcept {
    if (const ApiCall call{__func__, error};
        call.isNull(data, "data") || call.isNull(name, "name") || call.isNull(volume, "volume")) {
        return SL_BAD_ARGUMENT;
    }
    return findByName(
        data->authored().volumes, [&](uint32_t index) { return data->hasVolume(index); }, "there is no volume called",
        name, *volume, error);
}

sl_status sl_data_find_actor(const sl_data* data, const char* name, uint32_t* actor, sl_error* error) noexcept {
    if (const ApiCall call{__func__, error};
        call.isNull(data, "data") || call.isNull(name, "name") || call.isNull(actor, "actor")) {
        return SL_BAD_ARGUMENT;
    }
    return findByName(
        data->authored().actors, [&](uint32_t index) { return data->hasActor(index); }, "there is no actor called",
        name, *actor, error);
}
