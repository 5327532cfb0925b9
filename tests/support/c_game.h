#pragma once

#include "support/c_api.h"
#include "support/scenes.h"

namespace sightline {

[[nodiscard]] inline std::string bytesOf(const Scenario& scenario) {
    return formatRuntimeData(buildRuntimeData(scenario));
}
[[nodiscard]] inline Scenario scenarioOf(const Yard& yard) { return {yard.project, yard.stage()}; }

/// Returns the sample without its export's turn, so that a game's coordinates are the project's.
[[nodiscard]] inline std::shared_ptr<const Scenario> unturnedSample() {
    Scenario scenario = *sampleScenario();
    scenario.project.exporting.turn = QuarterTurn::None;
    return std::make_shared<const Scenario>(std::move(scenario));
}

[[nodiscard]] inline CHandle<sl_loadout> loadoutByC(const sl_data* data) {
    sl_loadout* loadout = nullptr;
    sl_loadout_create(data, &loadout, nullptr);
    return {loadout, sl_loadout_destroy};
}

/// A game loop that uses only the C API.
struct CGame {
    explicit CGame(const Scenario& scenario)
        : data(loadedByC(bytesOf(scenario))), collision(callbacksOnto(*scenario.stage.scene)) {}

    void start(const Vec3& feet, float yaw) {
        sl_game* made = nullptr;
        sl_game_create(data.get(), &collision, &made, nullptr);
        game.reset(made);
        sl_game_teleport(made, toC(feet), yaw, nullptr);
        sl_game_player(made, &player, nullptr);
        camera = cameraByC(data.get(), {player.feet, 1, SL_STATE_GROUND, 0, 0, yaw});
    }

    void step(const TakeInput& input) {
        const Aim aim = input.aim.value_or(Aim());
        const sl_game_input wish{
            input.move.x(), input.move.y(), input.buttons, input.aim ? 1 : 0, {aim.yaw, aim.pitch, aim.height}};
        sl_game_tick(game.get(), &wish, &tick, nullptr);
        sl_camera_follow_game(camera.get(), game.get(), nullptr);
        sl_game_player(game.get(), &player, nullptr);
        const sl_camera_input seen{
            player.feet, player.grounded, player.state, input.look.x() * tickSeconds, input.look.y() * tickSeconds, 0};
        sl_camera_update(camera.get(), 1.0 / 60.0, &seen, &collision, &view, nullptr);
        sl_camera_cutout(camera.get(), &cutout, nullptr);
    }

    void run(int ticks, const TakeInput& input = {}) {
        for (int count = 0; count < ticks; ++count) {
            step(input);
        }
    }

    [[nodiscard]] Vec3 eye() const { return fromC(view.pose.eye); }

    CHandle<sl_data> data;
    sl_collision collision;
    CHandle<sl_game> game{nullptr, sl_game_destroy};
    CHandle<sl_camera> camera{nullptr, sl_camera_destroy};
    sl_player player{};
    sl_tick tick{};
    sl_view view{};
    sl_cutout cutout{};
};

/// Plays `ticks` of input in a started game, and returns the capture. `flushEvery` is in ticks.
template <class InputAt>
[[nodiscard]] std::string captureOf(CGame& game, int ticks, const InputAt& inputAt, int flushEvery = 1) {
    std::string buffer(SL_SMALLEST_CAPTURE_BUFFER, '\0');
    std::string file;
    sl_camera_start_capture(game.camera.get(), buffer.data(), buffer.size(), nullptr);
    for (int tick = 1; tick <= ticks; ++tick) {
        game.step(inputAt(tick - 1));
        if (tick % flushEvery == 0 || tick == ticks) {
            file.append(buffer, 0, sl_camera_flush_capture(game.camera.get(), nullptr));
        }
    }
    sl_camera_stop_capture(game.camera.get());
    return file;
}

/// Returns a second's capture of a player who fires once from `feet`, along -Z.
[[nodiscard]] inline std::string captureOfAShot(const Scenario& scenario, const Vec3& feet = Vec3::Zero()) {
    CGame game(scenario);
    game.start(feet, 0);
    return captureOf(game, 60, [](int tick) {
        return TakeInput{.buttons = static_cast<std::uint8_t>(tick == 30 ? SL_BUTTON_FIRE : 0)};
    });
}

} // namespace sightline
