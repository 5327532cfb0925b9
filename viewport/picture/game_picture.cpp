#include "viewport/picture/game_picture.h"

#include "viewport/picture/actor_instances.h"
#include "viewport/picture/game_effects.h"

namespace sightline {
namespace {

void addTeammates(Picture& picture, Overlay& effects, const Stage& stage, const SimulationState& state) {
    for (const Teammate& teammate : stage.teammates) {
        if (teammate.take.get() == state.played) {
            continue;
        }
        std::ranges::move(teammateInstances(stage, teammate, state.tick), std::back_inserter(picture.instances));
        drawShadow(effects, stage, teammate.at(state.tick).feet);
    }
}

} // namespace

Picture standInPicture(const Stage& stage, const CameraRig& rig) {
    const CameraView& view = rig.camera.view;
    Picture picture{.main = gameView(stage.setup.settings.character, rig),
                    .instances = actorInstances(stage, view.player, view.aim.yaw)};
    Overlay effects;
    drawShadow(effects, stage, view.player);
    drawTurtles(effects, stage, stage.actorsAsPlaced, 0);
    picture.main.effects = std::make_shared<const Overlay>(std::move(effects));
    return picture;
}

Picture playedPicture(const Stage& stage, const SimulationState& state, const CameraView& view, float yaw,
                      std::span<const PlayerFrame> frames) {
    const CharacterSettings& character = stage.setup.settings.character;
    Picture picture{.main = gameView(character, state.rig, view),
                    .instances = actorInstances(stage, view.player, yaw, state.game, state.tick, frames)};
    Overlay effects;
    drawShadow(effects, stage, view.player);
    drawTrails(effects, frames, state.tick, character.bodyAt(view.player));
    drawTurtles(effects, stage, state.game.actors, state.tick);
    addTeammates(picture, effects, stage, state);
    picture.main.effects = std::make_shared<const Overlay>(std::move(effects));
    return picture;
}

std::span<const PlayerFrame> framesUpTo(const Run& run, int tick) {
    return std::span(run.player->frames).first(static_cast<std::size_t>(std::clamp(tick, 0, run.ticks())) + 1);
}

Picture takePicture(const Run& run, double tick) {
    const SimulationState state = run.stateAt(static_cast<int>(tick));
    CameraView view = state.rig.camera.view;
    float yaw = state.game.character.yaw;
    if (const auto fraction = static_cast<float>(tick - state.tick); fraction > 0.0f) {
        const SimulationState next = run.stateAt(state.tick + 1);
        view = mixViews(view, next.rig.camera.view, fraction);
        yaw = mixYaw(yaw, next.game.character.yaw, fraction);
    }
    return playedPicture(run.scenario->stage, state, view, yaw, framesUpTo(run, state.tick));
}

} // namespace sightline
