#include "simulation/replay/simulation_state.h"

namespace sightline {
namespace {

CameraInput cameraInputOf(const PlayerFrame& player, const Vec2& look, float startYaw) {
    return {player.feet, player.onFloor ? std::optional(player.feet.y()) : std::nullopt, look, startYaw, player.state};
}

Subject teammateAt(const Stage& stage, std::size_t index, const Vec3& feet) {
    return {firstTeammateId + static_cast<SubjectId>(index), stage.setup.settings.character.bodyAt(feet),
            SubjectRole::Teammate};
}

/// Returns the teammates, and then the actors while there is room. `storage` is only used if there are teammates.
std::span<const Subject> subjectsOf(const Stage& stage, const CameraCues& cues, std::optional<Subjects>& storage) {
    if (stage.teammates.empty() || !cues.tick) {
        return cues.actors;
    }
    Subjects& subjects = storage.emplace();
    for (std::size_t index = 0; index < stage.teammates.size(); ++index) {
        if (const Teammate& teammate = stage.teammates[index]; teammate.take.get() != cues.played) {
            subjects.push(teammateAt(stage, index, teammate.at(*cues.tick).feet));
        }
    }
    for (const Subject& actor : cues.actors) {
        subjects.push(actor);
    }
    return subjects;
}

void forceVolumes(CameraRig& rig, const Stage& stage, const HostCues& host) {
    for (const auto& [volume, weight] : host.forced) {
        forceWeight(rig.weights, stage.setup.volumes, volume, weight);
    }
}

Subjects actorsAround(const GameState& game, const Stage& stage) {
    Subjects actors;
    collectSubjects(game.actors, stage.setup, game.character.feet, true, actors);
    return actors;
}

} // namespace

GameSignals signalsOf(const GameEvents& events, const GameState& game, const GameSetup& setup,
                      std::span<const TakeSignal> sent) {
    GameSignals fired;
    collectSignals(events, game, setup, fired);
    for (const TakeSignal& signal : sent) {
        fired.push({SignalName::of(signal.name)});
    }
    return fired;
}

GameState startTake(const Stage& stage, const TakeStart& start) {
    return startGame(stage.setup, *stage.scene, gameStartOf(start, stage.setup));
}

CameraRig startTakeCamera(const Stage& stage, const TakeStart& start, const PlayerFrame& player,
                          const CameraCues& cues) {
    std::optional<Subjects> storage;
    const GameSetup& setup = stage.setup;
    const CameraSettings& camera = setup.settings.view.camera;
    CameraRig rig;
    if (cues.host != nullptr) {
        forceVolumes(rig, stage, *cues.host);
    }
    startCamera(rig, stage.cameraScene(subjectsOf(stage, cues, storage)),
                cameraInputOf(player, Vec2::Zero(), start.yaw.value_or(setup.spawnYaw)),
                {.runWeight = linearStep(camera.walkSpeed, camera.runSpeed, flat(start.velocity).norm())});
    return rig;
}

void tickTakeCamera(CameraRig& rig, const Stage& stage, const PlayerFrame& player, const TakeInput& input,
                    const CameraCues& cues) {
    CameraInput cameraInput = cameraInputOf(player, input.look * tickSeconds, stage.setup.spawnYaw);
    cameraInput.fired = cues.fired;
    if (cues.host != nullptr) {
        cameraInput.startYaw = cues.host->startYaw;
        cameraInput.platformVelocity = cues.host->platformVelocity;
        forceVolumes(rig, stage, *cues.host);
    }
    std::optional<Subjects> storage;
    const CameraScene scene = stage.cameraScene(subjectsOf(stage, cues, storage));
    if (player.respawned) {
        startCamera(rig, scene, cameraInput);
    } else {
        tickCamera(rig, scene, cameraInput);
    }
}

void tickTeamCameras(std::vector<TeamRig>& rigs, const Stage& stage, const PlayerFrame& player,
                     const CameraCues& cues) {
    const bool isSeparate = stage.setup.settings.view.camera.framing.team == TeamCamera::Separate;
    const int tick = cues.tick.value_or(0);
    std::size_t count = 0;
    for (std::size_t index = 0; isSeparate && index < stage.teammates.size(); ++index) {
        const Teammate& teammate = stage.teammates[index];
        if (teammate.take.get() == cues.played) {
            continue;
        }
        Subjects others;
        others.push(teammateAt(stage, maxTeammates, player.feet));
        for (const Subject& actor : cues.actors) {
            others.push(actor);
        }
        const CameraCues own{others, {}, tick, teammate.take.get()};
        if (count < rigs.size() && rigs[count].teammate == index) {
            tickTakeCamera(rigs[count].rig, stage, teammate.at(tick),
                           tick <= teammate.take->ticks ? teammate.take->inputAt(tick - 1) : TakeInput(), own);
        } else {
            rigs.resize(count);
            rigs.push_back({index, startTakeCamera(stage, teammate.take->start, teammate.at(tick), own)});
        }
        ++count;
    }
    rigs.resize(count);
}

SimulationState initialState(const Stage& stage, const TakeStart& start) {
    SimulationState state{0, startTake(stage, start), {}};
    const Subjects actors = actorsAround(state.game, stage);
    state.rig = startTakeCamera(stage, start, playerFrame(state.game), {actors, {}, 0});
    tickTeamCameras(state.teamRigs, stage, playerFrame(state.game), {actors, {}, 0});
    return state;
}

GameEvents advance(SimulationState& state, const Stage& stage, const TakeInput& input,
                   std::span<const TakeSignal> fired) {
    syncActors(state.game.actors, stage.setup);
    GameEvents events = tickGame(state.game, stage.setup, *stage.scene, input.forGame());
    const Subjects actors = actorsAround(state.game, stage);
    const GameSignals heard = signalsOf(events, state.game, stage.setup, fired);
    const CameraCues cues{actors, heard, ++state.tick, state.played};
    const PlayerFrame player = playerFrame(state.game, events.respawned);
    tickTakeCamera(state.rig, stage, player, input, cues);
    tickTeamCameras(state.teamRigs, stage, player, cues);
    return events;
}

} // namespace sightline
