#include "c_api/handles.h"

#include "live/name_matcher.h"
#include "live/saved_state.h"

using namespace sightline;

namespace {

SavedCamera savedCameraOf(const sl_camera& camera) {
    const CameraRig& rig = camera.camera.rig();
    const CameraView& view = camera.camera.view();
    SavedCamera saved{view.player - camera.data->origin(), flat(view.player - view.centre), view.circleYaw,
                      rig.camera.lookPitch};
    for (const ActiveVolume& active : rig.weights) {
        if (active.forced || active.ticksLeft > 0) {
            saved.volumes.push_back({camera.data->volumeKey(active.id), active.forced, active.ticksLeft});
        }
    }
    return saved;
}

void restoreCamera(sl_camera& camera, const SavedCamera& saved) {
    const sl_data& data = *camera.data;
    const Vec3 player = saved.player + data.origin();
    const CameraInput input{.player = player, .ground = player.y(), .startYaw = saved.yaw};
    camera.subjects.clear();
    camera.hostSubjects = 0;
    camera.fired.clear();
    camera.stick = {};
    CameraRig& rig = camera.camera.rig();
    NameMatcher volumes;
    for (uint32_t index = 0; index < data.authored().volumes.size() && !saved.volumes.empty(); ++index) {
        if (data.hasVolume(index)) {
            volumes.add(data.volumeKey(index), index);
        }
    }
    // A volume that a signal started is forced while the camera settles, and then gets the time that it had left.
    std::vector<std::pair<VolumeId, const SavedCamera::Volume*>> active;
    rig.weights.clear();
    for (const SavedCamera::Volume& volume : saved.volumes) {
        if (const auto index = volumes.take(volume.key)) {
            forceWeight(rig.weights, data.setup().volumes, *index, volume.forced.value_or(1.0f));
            active.emplace_back(*index, &volume);
        }
    }
    camera.camera.restart(camera.scene(), input);
    rig.camera.circle.offset = clampLength(flat(saved.circleOffset), rig.camera.circle.radius);
    rig.camera.lookPitch = std::clamp(saved.lookPitch, -180.0f, 180.0f);
    constexpr double settleSeconds = 4.0;
    camera.camera.advance(camera.scene(), settleSeconds, input);
    camera.camera.advance(camera.scene(), tickSeconds, input);
    for (const auto& [id, volume] : active) {
        if (ActiveVolume* found = std::ranges::find(rig.weights, id, &ActiveVolume::id); found != rig.weights.end()) {
            found->forced = volume->forced ? found->forced : std::nullopt;
            found->ticksLeft = volume->ticksLeft;
        }
    }
    if (camera.recorder) {
        camera.recorder->addFrame(0.0, input, {}, rig, true);
    }
}

SavedGame savedGameOf(const sl_game& game) {
    SavedGame saved{static_cast<const Player&>(game.state), game.state.actors};
    shiftGame(saved.player, saved.actors, -game.data->origin());
    for (uint32_t index = 0; index < saved.actors.size(); ++index) {
        saved.keys.push_back(game.data->actorKey(index));
    }
    return saved;
}

void restoreGame(sl_game& game, SavedGame saved) {
    const sl_data& data = *game.data;
    shiftGame(saved.player, saved.actors, data.origin());
    GameState& state = game.state = {saved.player};
    syncActors(state.actors, data.setup());
    NameMatcher known;
    for (uint32_t index = 0; index < state.actors.size(); ++index) {
        known.add(data.actorKey(index), index);
    }
    // An actor that the designer has moved or changed since the save starts afresh.
    std::vector<std::optional<uint32_t>> indexes(saved.actors.size());
    for (std::size_t place = 0; place < saved.actors.size(); ++place) {
        const auto index = known.take(saved.keys[place]);
        if (ActorState actor = saved.actors[place]; index && !actor.removed && data.hasActor(*index) &&
                                                    actor.kind() == state.actors[*index].kind() &&
                                                    (actor.home - state.actors[*index].home).norm() < 0.01f) {
            ActorState& fresh = state.actors[*index];
            actor.home = fresh.home;
            actor.radius = fresh.radius;
            actor.height = fresh.height;
            fresh = actor;
            indexes[place] = index;
        }
    }
    for (const auto& [actor, kind] : {std::pair(&state.dash.target, ActorKind::Target),
                                      {&state.dash.justHit, ActorKind::Target},
                                      {&state.carry.pickup, ActorKind::Pickup},
                                      {&state.ride.boulder, ActorKind::Boulder},
                                      {&state.ride.left, ActorKind::Boulder}}) {
        const auto index = *actor && **actor < indexes.size() ? indexes[**actor] : std::nullopt;
        *actor = index && state.actors[*index].kind() == kind ? index : std::nullopt;
    }
    game.events = {};
    game.loads = data.loads();
}

SavedRanks savedRanksOf(const sl_loadout& loadout) {
    SavedRanks ranks;
    for (uint32_t index = 0; index < loadout.data->upgrades().size(); ++index) {
        if (const int rank = loadout.ranks().rankOf({index}); rank > 0) {
            ranks.emplace_back(loadout.data->upgrades().upgrade({index}).tag, std::min(rank, highestRank));
        }
    }
    return ranks;
}

void restoreRanks(sl_loadout& loadout, const SavedRanks& ranks) {
    loadout.settings.setRanks({});
    for (const auto& [tag, rank] : ranks) {
        if (const auto upgrade = loadout.data->upgrades().handleOf(tag)) {
            loadout.settings.setRank(*upgrade, rank);
        }
    }
}

} // namespace

sl_status sl_camera_copy(sl_camera* to, const sl_camera* from, sl_error* error) noexcept {
    if (const ApiCall call{__func__, error}; call.isNull(to, "to") || call.isOfOtherData(to, from, "from")) {
        return SL_BAD_ARGUMENT;
    }
    const std::optional<Recorder> recorder = to->recorder;
    *to = *from;
    to->recorder = recorder;
    return SL_OK;
}

sl_status sl_game_copy(sl_game* to, const sl_game* from, sl_error* error) noexcept {
    if (const ApiCall call{__func__, error}; call.isNull(to, "to") || call.isOfOtherData(to, from, "from")) {
        return SL_BAD_ARGUMENT;
    }
    const CallbackWorld world = to->world;
    *to = *from;
    to->world = world;
    return SL_OK;
}

sl_status sl_save(const sl_camera* camera, const sl_game* game, const sl_loadout* loadout, void* buffer,
                  size_t capacity, size_t* size, sl_error* error) noexcept {
    const ApiCall call{__func__, error};
    if (call.isNull(size, "size")) {
        return SL_BAD_ARGUMENT;
    }
    const std::string bytes =
        formatSavedState({camera != nullptr ? std::optional(savedCameraOf(*camera)) : std::nullopt,
                          game != nullptr ? std::optional(savedGameOf(*game)) : std::nullopt,
                          loadout != nullptr ? std::optional(savedRanksOf(*loadout)) : std::nullopt});
    *size = bytes.size();
    if (buffer == nullptr) {
        return SL_OK;
    }
    if (call.isBad(capacity < bytes.size(), "capacity", "is less than the `size` that is needed")) {
        return SL_BAD_ARGUMENT;
    }
    bytes.copy(static_cast<char*>(buffer), bytes.size());
    return SL_OK;
}

sl_status sl_restore(sl_camera* camera, sl_game* game, sl_loadout* loadout, const void* bytes, size_t size,
                     sl_error* error) noexcept {
    const ApiCall call{__func__, error};
    if (call.isNull(bytes, "bytes")) {
        return SL_BAD_ARGUMENT;
    }
    SavedState saved;
    if (const auto problem = parseSavedState({static_cast<const char*>(bytes), size}, saved)) {
        return dataError(error, *problem);
    }
    if (call.isBad(camera != nullptr && !saved.camera, "camera", "was not saved") ||
        call.isBad(game != nullptr && !saved.game, "game", "was not saved") ||
        call.isBad(loadout != nullptr && !saved.ranks, "loadout", "was not saved")) {
        return SL_BAD_ARGUMENT;
    }
    if (loadout != nullptr) {
        restoreRanks(*loadout, *saved.ranks);
    }
    if (camera != nullptr) {
        if (loadout != nullptr && loadout->data == camera->data) {
            camera->settings = loadout->settings;
        }
        restoreCamera(*camera, *saved.camera);
    }
    if (game != nullptr) {
        if (loadout != nullptr && loadout->data == game->data) {
            game->settings = loadout->settings;
        }
        restoreGame(*game, std::move(*saved.game));
    }
    return SL_OK;
}
