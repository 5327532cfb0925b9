#include "c_api/handles.h"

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

void shiftBody(BodyState& body, const Vec3& offset) {
    body.feet += offset;
    body.contactHeight += offset.y();
}

} // namespace

sl_game_input sl_game_input_default() noexcept { return {0.0f, 0.0f, 0, 0, sl_aim_default()}; }

sl_status sl_game_create(const sl_data* data, const sl_collision* collision, sl_game** game, sl_error* error) noexcept {
    if (data == nullptr || game == nullptr || collision == nullptr || collision->cast_ray == nullptr ||
        collision->sweep_capsule == nullptr || collision->overlap_capsule == nullptr) {
        return badArgumentError(error, __func__);
    }
    *game = std::make_unique<sl_game>(sl_game{data, {*collision, false}, {}}).release();
    return sl_game_reset(*game, error);
}

void sl_game_destroy(sl_game* game) noexcept { delete game; }

sl_status sl_game_reset(sl_game* game, sl_error* error) noexcept {
    if (game == nullptr) {
        return badArgumentError(error, __func__);
    }
    game->state = startGame(game->data->setup, game->world);
    return SL_OK;
}

sl_status sl_game_tick(sl_game* game, const sl_game_input* input, sl_tick* tick, sl_error* error) noexcept {
    if (game == nullptr || input == nullptr || !isValid(input->move_x) || !isValid(input->move_z) ||
        (input->has_aim != 0 && !isValid(input->aim))) {
        return badArgumentError(error, __func__);
    }
    const auto holds = [&](uint32_t button) { return (input->buttons & button) != 0; };
    const GameEvents events = tickGame(
        game->state, game->data->setup, game->world,
        {{input->move_x, 0.0f, input->move_z},
         holds(SL_BUTTON_JUMP),
         holds(SL_BUTTON_DASH),
         holds(SL_BUTTON_USE),
         holds(SL_BUTTON_GLIDE),
         holds(SL_BUTTON_FIRE),
         input->has_aim != 0 ? std::optional(Aim{input->aim.yaw, input->aim.pitch, input->aim.height}) : std::nullopt,
         holds(SL_BUTTON_LOCK),
         holds(SL_BUTTON_SWITCH)});
    game->fired.clear();
    collectSignals(events, game->state, game->data->setup, game->fired);
    if (tick != nullptr) {
        copyEvents(events, *tick);
    }
    return SL_OK;
}

sl_status sl_game_teleport(sl_game* game, sl_vec3 feet, float yaw, sl_error* error) noexcept {
    if (game == nullptr || !isValid(feet) || !isValid(yaw)) {
        return badArgumentError(error, __func__);
    }
    GameState& state = game->state;
    state.character =
        placeCharacter(ActorWorld(game->world, state.actors), game->data->setup.settings.character, fromC(feet), yaw);
    state.dash = {};
    state.glide = {};
    state.ride = {};
    return SL_OK;
}

sl_status sl_game_shift_origin(sl_game* game, sl_vec3 offset, sl_error* error) noexcept {
    if (game == nullptr || !isValid(offset)) {
        return badArgumentError(error, __func__);
    }
    shiftBody(game->state.character, fromC(offset));
    for (ActorState& actor : game->state.actors) {
        shiftBody(actor, fromC(offset));
        actor.home += fromC(offset);
        if (auto* turtle = actor.as<TurtleState>()) {
            turtle->floor += offset.y;
        }
    }
    return SL_OK;
}

sl_status sl_game_player(const sl_game* game, sl_player* player, sl_error* error) noexcept {
    if (game == nullptr || player == nullptr) {
        return badArgumentError(error, __func__);
    }
    const GameState& state = game->state;
    const GlideEffects& wings = state.glide.effects;
    *player = {toC(state.character.feet),
               toC(state.character.velocity),
               state.character.yaw,
               static_cast<int32_t>(state.state()),
               state.character.grounded || state.ride.boulder ? 1 : 0,
               game->data->setup.settings.character.health - state.damage,
               wings.spread,
               wings.bank,
               wings.particleRate,
               actorNumber(state.carry.pickup),
               actorNumber(state.ride.boulder)};
    return SL_OK;
}

sl_status sl_game_actor(const sl_game* game, uint32_t actor, sl_actor_state* state, sl_error* error) noexcept {
    if (game == nullptr || actor >= game->state.actors.size() || state == nullptr) {
        return badArgumentError(error, __func__);
    }
    const ActorState& it = game->state.actors[actor];
    *state = {static_cast<int32_t>(it.kind()),
              toC(it.body()),
              it.yaw,
              game->data->setup.actors[actor].health,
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
