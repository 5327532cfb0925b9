#include "c_api/handles.h"

using namespace sightline;

namespace {

std::string_view bytesOf(const void* bytes, size_t size) { return {static_cast<const char*>(bytes), size}; }

} // namespace

sl_status sightline::findSetting(const LiveData& data, std::string_view key, const Setting*& setting, sl_error* error) {
    setting = data.table().find(key);
    if (setting != nullptr) {
        return SL_OK;
    }
    return unknownNameError(error, "there is no setting", key, [&](const auto& visit) {
        std::ranges::for_each(data.table().all(), visit, &Setting::key);
    });
}

sl_status sl_data_load(const void* bytes, size_t size, sl_data** data, sl_error* error) noexcept {
    if (const ApiCall call{__func__, error}; call.isNull(bytes, "bytes") || call.isNull(data, "data")) {
        return SL_BAD_ARGUMENT;
    }
    RuntimeData read;
    if (const auto problem = parseRuntimeData(bytesOf(bytes, size), read)) {
        return dataError(error, *problem);
    }
    *data = std::make_unique<sl_data>(std::move(read), revisionOf(bytesOf(bytes, size))).release();
    return SL_OK;
}

sl_data* sl_data_create() noexcept { return std::make_unique<sl_data>(RuntimeData(), 0).release(); }

void sl_data_destroy(sl_data* data) noexcept { delete data; }

sl_status sl_data_reload(sl_data* data, const void* bytes, size_t size, sl_error* error) noexcept {
    if (const ApiCall call{__func__, error}; call.isNull(data, "data") || call.isNull(bytes, "bytes")) {
        return SL_BAD_ARGUMENT;
    }
    RuntimeData read;
    if (const auto problem = parseRuntimeData(bytesOf(bytes, size), read)) {
        return dataError(error, *problem);
    }
    data->reload(std::move(read), revisionOf(bytesOf(bytes, size)));
    return SL_OK;
}

uint32_t sl_data_revision(const sl_data* data) noexcept { return data != nullptr ? data->revision() : 0; }

sl_status sl_data_load_level(sl_data* data, const char* name, const void* bytes, size_t size, sl_vec3 offset, float yaw,
                             sl_error* error) noexcept {
    if (const ApiCall call{__func__, error};
        call.isNull(data, "data") || call.isNull(name, "name") || call.isBad(*name == '\0', "name", "is empty") ||
        call.isNull(bytes, "bytes") || call.isInvalid(offset, "offset") || call.isInvalid(yaw, "yaw")) {
        return SL_BAD_ARGUMENT;
    }
    RuntimeData read;
    if (const auto problem = parseRuntimeData(bytesOf(bytes, size), read)) {
        return dataError(error, *problem);
    }
    moveWorld(read, yaw, fromC(offset));
    data->loadLevel(name, std::move(read));
    return SL_OK;
}

sl_status sl_data_unload_level(sl_data* data, const char* name, sl_error* error) noexcept {
    if (const ApiCall call{__func__, error};
        call.isNull(data, "data") || call.isNull(name, "name") || call.isBad(*name == '\0', "name", "is empty")) {
        return SL_BAD_ARGUMENT;
    }
    return data->unloadLevel(name) ? SL_OK
                                   : setError(error, SL_NOT_FOUND, {"no level called \"", name, "\" is loaded."});
}

sl_engine sl_data_engine(const sl_data* data) noexcept {
    return data != nullptr ? static_cast<sl_engine>(data->authored().engine) : 0;
}

float sl_data_turn(const sl_data* data) noexcept { return data != nullptr ? data->authored().turn : 0.0f; }

sl_status sl_data_get(const sl_data* data, const char* key, float* value, sl_error* error) noexcept {
    if (const ApiCall call{__func__, error};
        call.isNull(data, "data") || call.isNull(key, "key") || call.isNull(value, "value")) {
        return SL_BAD_ARGUMENT;
    }
    const Setting* setting = nullptr;
    const sl_status status = findSetting(*data, key, setting, error);
    if (setting != nullptr) {
        *value = readSetting(&data->setup().settings, setting->offset, setting->type);
    }
    return status;
}

sl_status sl_data_set(sl_data* data, const char* key, float value, sl_error* error) noexcept {
    if (const ApiCall call{__func__, error}; call.isNull(data, "data") || call.isNull(key, "key")) {
        return SL_BAD_ARGUMENT;
    }
    const Setting* setting = nullptr;
    if (const sl_status status = findSetting(*data, key, setting, error); setting == nullptr) {
        return status;
    }
    if (!setting->allows(value)) {
        return setError(error, SL_BAD_ARGUMENT, {__func__, ": `value` is out of range for ", key, "."});
    }
    data->set(*setting, value);
    return SL_OK;
}

sl_status sl_data_set_spawn(sl_data* data, sl_vec3 feet, float yaw, sl_error* error) noexcept {
    if (const ApiCall call{__func__, error};
        call.isNull(data, "data") || call.isInvalid(feet, "feet") || call.isInvalid(yaw, "yaw")) {
        return SL_BAD_ARGUMENT;
    }
    data->setSpawn(fromC(feet), yaw);
    return SL_OK;
}

sl_status sl_data_get_spawn(const sl_data* data, sl_vec3* feet, float* yaw, sl_error* error) noexcept {
    if (const ApiCall call{__func__, error};
        call.isNull(data, "data") || call.isNull(feet, "feet") || call.isNull(yaw, "yaw")) {
        return SL_BAD_ARGUMENT;
    }
    *feet = toC(data->setup().spawn);
    *yaw = data->setup().spawnYaw;
    return SL_OK;
}

uint32_t sl_data_object_flags(const sl_data* data, const char* name) noexcept {
    const FlaggedObject* object = data != nullptr && name != nullptr ? data->findObject(name) : nullptr;
    if (object == nullptr) {
        return 0;
    }
    return static_cast<uint32_t>((object->neverCut ? SL_FLAG_NEVER_CUT : 0) | (object->drawn ? 0 : SL_FLAG_NOT_DRAWN) |
                                 (object->collides ? 0 : SL_FLAG_NO_COLLISION));
}

sl_status sl_data_shift_origin(sl_data* data, sl_vec3 offset, sl_error* error) noexcept {
    if (const ApiCall call{__func__, error}; call.isNull(data, "data") || call.isInvalid(offset, "offset")) {
        return SL_BAD_ARGUMENT;
    }
    data->shiftOrigin(fromC(offset));
    return SL_OK;
}
