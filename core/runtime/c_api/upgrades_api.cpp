#include "c_api/handles.h"

using namespace sightline;

namespace {

sl_rank_power rankPowerForC(const RankPower& owned) {
    return {owned.rank, static_cast<uint32_t>(owned.values.size()), owned.values.data()};
}

} // namespace

sl_status sl_data_find_upgrade(const sl_data* data, const char* tag, uint32_t* upgrade, sl_error* error) noexcept {
    if (const ApiCall call{__func__, error};
        call.isNull(data, "data") || call.isNull(tag, "tag") || call.isNull(upgrade, "upgrade")) {
        return SL_BAD_ARGUMENT;
    }
    const UpgradeLookup found = data->upgrades().find(tag);
    if (!found.handle) {
        return setError(
            error, SL_NOT_FOUND,
            {"there is no upgrade \"", tag, found.nearest.empty() ? "\"." : "\". The nearest is ", found.nearest});
    }
    if (!data->hasUpgrade(found.handle->index)) {
        return setError(error, SL_NOT_FOUND, {"the upgrade \"", tag, "\" is no longer in the data."});
    }
    *upgrade = found.handle->index;
    return SL_OK;
}

sl_status sl_loadout_create(const sl_data* data, sl_loadout** loadout, sl_error* error) noexcept {
    if (const ApiCall call{__func__, error}; call.isNull(data, "data") || call.isNull(loadout, "loadout")) {
        return SL_BAD_ARGUMENT;
    }
    *loadout = std::make_unique<sl_loadout>(sl_loadout{data}).release();
    (*loadout)->settings.setRanks({});
    return SL_OK;
}

void sl_loadout_destroy(sl_loadout* loadout) noexcept { delete loadout; }

sl_status sl_loadout_set_rank(sl_loadout* loadout, uint32_t upgrade, int32_t rank, sl_error* error) noexcept {
    if (const ApiCall call{__func__, error}; call.isNull(loadout, "loadout") ||
                                             call.isPastEnd(upgrade, loadout->data->upgrades().size(), "upgrade") ||
                                             call.isBad(rank < 0, "rank", "is negative")) {
        return SL_BAD_ARGUMENT;
    }
    loadout->settings.setRank({upgrade}, rank);
    return SL_OK;
}

sl_status sl_loadout_rank_power(const sl_loadout* loadout, uint32_t upgrade, sl_rank_power* power,
                                sl_error* error) noexcept {
    if (const ApiCall call{__func__, error}; call.isNull(loadout, "loadout") ||
                                             call.isPastEnd(upgrade, loadout->data->upgrades().size(), "upgrade") ||
                                             call.isNull(power, "power")) {
        return SL_BAD_ARGUMENT;
    }
    *power = rankPowerForC(loadout->data->upgrades().rankPower(loadout->ranks(), {upgrade}));
    return SL_OK;
}

sl_status sl_data_set_loadout(sl_data* data, const sl_loadout* loadout, sl_error* error) noexcept {
    if (const ApiCall call{__func__, error};
        call.isNull(data, "data") || call.isNull(loadout, "loadout") ||
        call.isBad(loadout->data != data, "loadout", "was made from another sl_data")) {
        return SL_BAD_ARGUMENT;
    }
    data->setLoadout(loadout->ranks());
    return SL_OK;
}

sl_status sl_data_describe(const sl_data* data, uint32_t upgrade, int32_t rank, char* text, size_t capacity,
                           size_t* length, sl_error* error) noexcept {
    if (const ApiCall call{__func__, error}; call.isNull(data, "data") ||
                                             call.isPastEnd(upgrade, data->upgrades().size(), "upgrade") ||
                                             (capacity > 0 && call.isNull(text, "text"))) {
        return SL_BAD_ARGUMENT;
    }
    const std::string whole = data->upgrades().describe({upgrade}, rank);
    if (capacity > 0) {
        std::size_t kept = std::min(whole.size(), capacity - 1);
        while (kept > 0 && (static_cast<unsigned char>(whole[kept]) & 0xC0U) == 0x80U) {
            --kept; // Do not split a UTF-8 sequence.
        }
        text[whole.copy(text, kept)] = '\0';
    }
    if (length != nullptr) {
        *length = whole.size();
    }
    return SL_OK;
}

uint32_t sl_data_upgrade_count(const sl_data* data) noexcept {
    return data != nullptr ? static_cast<uint32_t>(data->upgrades().size()) : 0;
}

sl_status sl_data_get_upgrade(const sl_data* data, uint32_t upgrade, sl_upgrade* details, sl_error* error) noexcept {
    if (const ApiCall call{__func__, error}; call.isNull(data, "data") ||
                                             call.isPastEnd(upgrade, data->upgrades().size(), "upgrade") ||
                                             call.isUnsized(details, "details")) {
        return SL_BAD_ARGUMENT;
    }
    const Upgrade& found = data->upgrades().upgrade({upgrade});
    if (!data->hasUpgrade(upgrade)) {
        return setError(error, SL_NOT_FOUND, {"the upgrade \"", found.tag, "\" is no longer in the data."});
    }
    *details = {details->size, found.topRank, static_cast<uint32_t>(found.powers.size()),
                data->authored().upgrades[upgrade].rank, found.tag.c_str()};
    return SL_OK;
}

sl_status sl_data_get_power(const sl_data* data, uint32_t upgrade, uint32_t power, sl_power* details,
                            sl_error* error) noexcept {
    if (const ApiCall call{__func__, error};
        call.isNull(data, "data") || call.isPastEnd(upgrade, data->upgrades().size(), "upgrade") ||
        call.isPastEnd(power, data->upgrades().upgrade({upgrade}).powers.size(), "power") ||
        call.isUnsized(details, "details")) {
        return SL_BAD_ARGUMENT;
    }
    const Power& found = data->upgrades().upgrade({upgrade}).powers[power];
    *details = {details->size, found.name.c_str(), found.row.c_str(), found.format.c_str()};
    return SL_OK;
}

sl_status sl_data_rank_power(const sl_data* data, uint32_t upgrade, int32_t rank, sl_rank_power* power,
                             sl_error* error) noexcept {
    if (const ApiCall call{__func__, error};
        call.isNull(data, "data") || call.isPastEnd(upgrade, data->upgrades().size(), "upgrade") ||
        call.isBad(rank < 0, "rank", "is negative") || call.isNull(power, "power")) {
        return SL_BAD_ARGUMENT;
    }
    *power = rankPowerForC(data->upgrades().rankPowerAt(rank, {upgrade}));
    return SL_OK;
}

uint32_t sl_data_row_count(const sl_data* data) noexcept {
    return data != nullptr ? static_cast<uint32_t>(data->rows().size()) : 0;
}

const char* sl_data_row_tag(const sl_data* data, uint32_t row) noexcept {
    return row < sl_data_row_count(data) ? data->rows()[row]->tag.c_str() : nullptr;
}

sl_status sl_data_evaluate(const sl_data* data, const char* tag, float rank, float* value, sl_error* error) noexcept {
    if (const ApiCall call{__func__, error}; call.isNull(data, "data") || call.isNull(tag, "tag") ||
                                             call.isInvalid(rank, "rank") || call.isNull(value, "value")) {
        return SL_BAD_ARGUMENT;
    }
    const Effect* row = data->findRow(tag);
    if (row == nullptr) {
        return unknownNameError(error, "there is no row", tag,
                                [&](const auto& visit) { std::ranges::for_each(data->rows(), visit, &Effect::tag); });
    }
    *value = row->valueAt(rank);
    return SL_OK;
}

sl_status sl_loadout_get(const sl_loadout* loadout, const char* key, float* value, sl_error* error) noexcept {
    if (const ApiCall call{__func__, error};
        call.isNull(loadout, "loadout") || call.isNull(key, "key") || call.isNull(value, "value")) {
        return SL_BAD_ARGUMENT;
    }
    const Setting* setting = nullptr;
    const sl_status status = findSetting(*loadout->data, key, setting, error);
    if (setting != nullptr) {
        *value = readSetting(&loadout->settings.in(*loadout->data), setting->offset, setting->type);
    }
    return status;
}

sl_status sl_camera_set_loadout(sl_camera* camera, const sl_loadout* loadout, sl_error* error) noexcept {
    if (const ApiCall call{__func__, error};
        call.isNull(camera, "camera") || call.isOfOtherData(camera, loadout, "loadout")) {
        return SL_BAD_ARGUMENT;
    }
    camera->settings = loadout->settings;
    return SL_OK;
}

sl_status sl_game_set_loadout(sl_game* game, const sl_loadout* loadout, sl_error* error) noexcept {
    if (const ApiCall call{__func__, error};
        call.isNull(game, "game") || call.isOfOtherData(game, loadout, "loadout")) {
        return SL_BAD_ARGUMENT;
    }
    game->settings = loadout->settings;
    return SL_OK;
}
