#include "c_api/handles.h"

#include <utility>

using namespace sightline;

static_assert(SL_EVENT_HURT == static_cast<int>(EventKind::Hurt) && SL_TICKS_PER_SECOND == ticksPerSecond &&
              SL_TURTLE_COOLING_DOWN == static_cast<int>(TurtlePhase::CoolingDown));

namespace {

int32_t actorNumber(std::optional<std::uint32_t> actor) { return actor ? static_cast<int32_t>(*actor) : -1; }

void copyEvents(const GameEvents& events, sl_tick& tick) {
    tick.event_count = static_cast<uint32_t>(std::min<std::size_t>(events.list.size(), SL_MOST_EVENTS));
    for (std::size_t index = 0; index < tick.event_count; ++index) {
        tick.events[index] = {static_cast<int32_t>(events.list[index].kind), actorNumber(events.list[index].actor)};
    }
    tick.respawned = events.respawned ? 1 : 0;
    tick.fired = events.shot ? 1 : 0;
    if (events.shot) {
        copyShot(*events.shot, tick.shot);
    }
}

/// Returns SL_OK if the game has this actor now.
sl_status requireActor(const ApiCall& call, const sl_game* game, uint32_t actor) {
    if (call.isNull(game, "game") || call.isPastEnd(actor, game->state.actors.size(), "actor")) {
        return SL_BAD_ARGUMENT;
    }
    return game->data->hasActor(actor) ? SL_OK
                                       : setError(call.error, SL_NOT_FOUND, {call.function, ": that actor has left."});
}

/// Makes the player let go of an actor that is about to be put elsewhere.
void releaseActor(GameState& state, uint32_t actor) {
    if (state.carry.pickup == actor) {
        state.carry = {};
    }
    if (state.ride.boulder == actor) {
        state.ride = {};
    }
}

} // namespace

sl_game_input sl_game_input_default() noexcept { return {0.0f, 0.0f, 0, 0, sl_aim_default()}; }

sl_status sl_game_create(const sl_data* data, const sl_collision* collision, sl_game** game, sl_error* error) noexcept {
    if (const ApiCall call{__func__, error}; call.isNull(data, "data") || call.isNull(collision, "collision") ||
                                             call.isNull(collision->cast_ray, "collision->cast_ray") ||
                                             call.isNull(collision->sweep_capsule, "collision->sweep_capsule") ||
                                             call.isNull(collision->overlap_capsule, "collision->overlap_capsule") ||
                                             call.isNull(game, "game")) {
        return SL_BAD_ARGUMENT;
    }
    *game = std::make_unique<sl_game>(sl_game{data, {*collision, false}}).release();
    return sl_game_reset(*game, error);
}

void sl_game_destroy(sl_game* game) noexcept { delete game; }

sl_status sl_game_reset(sl_game* game, sl_error* error) noexcept {
    if (const ApiCall call{__func__, error}; call.isNull(game, "game")) {
        return SL_BAD_ARGUMENT;
    }
    game->state = startGame(game->data->setup(), game->world);
    game->events = {};
    game->loads = game->data->loads();
    return SL_OK;
}

sl_status sl_game_tick(sl_game* game, const sl_game_input* input, sl_tick* tick, sl_error* error) noexcept {
    if (const ApiCall call{__func__, error}; call.isNull(game, "game") || call.isNull(input, "input") ||
                                             call.isInvalid(input->move_x, "input->move_x") ||
                                             call.isInvalid(input->move_z, "input->move_z") ||
                                             (input->has_aim != 0 && call.isInvalid(input->aim, "input->aim"))) {
        return SL_BAD_ARGUMENT;
    }
    const sl_data& data = *game->data;
    if (std::exchange(game->loads, data.loads()) != data.loads()) {
        syncActors(game->state.actors, data.setup());
    }
    const auto holds = [&](uint32_t button) { return (input->buttons & button) != 0; };
    const auto aim = input->has_aim != 0 ? std::optional(fromC(input->aim)) : std::nullopt;
    game->events = tickGame(game->state, data.setup(), game->settings.in(data), game->world,
                            {{input->move_x, 0.0f, input->move_z},
                             holds(SL_BUTTON_JUMP),
                             holds(SL_BUTTON_DASH),
                             holds(SL_BUTTON_USE),
                             holds(SL_BUTTON_GLIDE),
                             holds(SL_BUTTON_FIRE),
                             aim,
                             holds(SL_BUTTON_LOCK),
                             holds(SL_BUTTON_SWITCH)});
    game->aim = aim.value_or(Aim{game->state.character.yaw});
    if (tick != nullptr) {
        copyEvents(game->events, *tick);
    }
    return SL_OK;
}

sl_status sl_game_teleport(sl_game* game, sl_vec3 feet, float yaw, sl_error* error) noexcept {
    if (const ApiCall call{__func__, error};
        call.isNull(game, "game") || call.isInvalid(feet, "feet") || call.isInvalid(yaw, "yaw")) {
        return SL_BAD_ARGUMENT;
    }
    GameState& state = game->state;
    state.character = placeCharacter(ActorWorld(game->world, state.actors), game->settings.in(*game->data).character,
                                     fromC(feet), yaw);
    state.dash = {};
    state.glide = {};
    state.ride = {};
    return SL_OK;
}

sl_status sl_game_shift_origin(sl_game* game, sl_vec3 offset, sl_error* error) noexcept {
    if (const ApiCall call{__func__, error}; call.isNull(game, "game") || call.isInvalid(offset, "offset")) {
        return SL_BAD_ARGUMENT;
    }
    shiftGame(game->state, game->state.actors, fromC(offset));
    return SL_OK;
}

sl_status sl_game_player(const sl_game* game, sl_player* player, sl_error* error) noexcept {
    if (const ApiCall call{__func__, error}; call.isNull(game, "game") || call.isNull(player, "player")) {
        return SL_BAD_ARGUMENT;
    }
    const GameState& state = game->state;
    const GlideEffects& wings = state.glide.effects;
    *player = {toC(state.character.feet),
               toC(state.character.velocity),
               state.character.yaw,
               static_cast<int32_t>(state.state()),
               state.character.grounded || state.ride.boulder ? 1 : 0,
               game->settings.in(*game->data).character.health - state.damage,
               wings.spread,
               wings.bank,
               wings.particleRate,
               actorNumber(state.carry.pickup),
               actorNumber(state.ride.boulder)};
    return SL_OK;
}

sl_status sl_game_actor(const sl_game* game, uint32_t actor, sl_actor_state* state, sl_error* error) noexcept {
    const ApiCall call{__func__, error};
    if (const sl_status status = call.isNull(state, "state") ? SL_BAD_ARGUMENT : requireActor(call, game, actor);
        status != SL_OK) {
        return status;
    }
    const ActorState& it = game->state.actors[actor];
    *state = {static_cast<int32_t>(it.kind()),
              toC(it.body()),
              it.yaw,
              game->data->setup().actors[actor].health,
              {0, 0, 0, 1},
              SL_TURTLE_CALM,
              0,
              0,
              0};
    if (const auto* target = it.as<TargetState>()) {
        state->health = target->down ? 0.0f : state->health - target->damage;
    } else if (const auto* boulder = it.as<BoulderState>()) {
        std::copy_n(boulder->roll.coeffs().data(), 4, state->roll);
    } else if (const auto* turtle = it.as<TurtleState>()) {
        state->phase = static_cast<int32_t>(turtle->phase);
        state->steams = turtle->steams ? 1 : 0;
        state->head_yaw = turtle->headYaw;
        state->head_pitch = turtle->headPitch;
    }
    return SL_OK;
}

sl_status sl_game_move_actor(sl_game* game, uint32_t actor, sl_vec3 feet, float yaw, sl_error* error) noexcept {
    const ApiCall call{__func__, error};
    const sl_status status =
        call.isInvalid(feet, "feet") || call.isInvalid(yaw, "yaw") ? SL_BAD_ARGUMENT : requireActor(call, game, actor);
    if (status == SL_OK) {
        releaseActor(game->state, actor);
        ActorState& moved = game->state.actors[actor];
        static_cast<BodyState&>(moved) = {.feet = fromC(feet), .yaw = yaw};
        moved.asleep = moved.removed;
        if (auto* turtle = moved.as<TurtleState>()) {
            turtle->floor = feet.y;
        }
    }
    return status;
}

sl_status sl_game_spawn_actor(sl_game* game, uint32_t actor, sl_error* error) noexcept {
    if (const ApiCall call{__func__, error};
        call.isNull(game, "game") || call.isBad(!game->data->hasActor(actor), "actor", "is not in the data")) {
        return SL_BAD_ARGUMENT;
    }
    syncActors(game->state.actors, game->data->setup());
    releaseActor(game->state, actor);
    game->state.actors[actor] = startActor(game->data->setup().actors[actor], game->settings.in(*game->data));
    return SL_OK;
}
