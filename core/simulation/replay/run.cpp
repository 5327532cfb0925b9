#include "simulation/replay/run.h"

#include "project/document/outline.h"
#include "simulation/cutout/visibility.h"
#include "simulation/replay/captured_play.h"
#include "simulation/replay/captured_shots.h"
#include "simulation/replay/logged_path.h"

namespace sightline {
namespace {

/// Walks a take's rows in order, without a search for each tick.
class InputCursor {
public:
    explicit InputCursor(const Take& take) : rows_(take.rows) {}

    const TakeInput& at(int tick) {
        for (; !rows_.empty() && rows_.front().tick <= tick; rows_ = rows_.subspan(1)) {
            input_ = rows_.front().input;
        }
        return input_;
    }

private:
    std::span<const TakeRow> rows_;
    TakeInput input_;
};

bool isCancelled(const Cancelled& cancelled, int tick) {
    return tick % ticksPerSecond == 0 && cancelled && cancelled();
}

PlayerTrack followLog(const Stage& stage, const Take& take) {
    PlayerTrack track;
    PlayerFrame frame{take.path.front().feet, take.start.yaw.value_or(stage.setup.spawnYaw)};
    for (const FrameSample& sample : pathAtTicks(stage, take.path, take.ticks)) {
        const Vec3 step = flat(sample.player - frame.feet);
        frame = {sample.player, step.norm() > 2e-3f ? yawOf(step) : frame.yaw,
                 sample.ground ? PlayerState::Ground : PlayerState::Air, false, sample.ground.has_value()};
        track.frames.push_back(frame);
        Subjects actors;
        collectSubjects(stage.actorsAsPlaced, stage.setup, frame.feet, false, actors);
        track.actors.append(actors);
        track.fired.append({});
    }
    return track;
}

std::optional<PlayerTrack> simulatePlayer(const Scenario& scenario, const Take& take, const Cancelled& cancelled) {
    const Stage& stage = scenario.stage;
    if (take.isPath()) {
        PlayerTrack track = followLog(stage, take);
        if (take.capture) {
            addCapturedPlay(track, scenario.project, stage, take);
        }
        return track;
    }
    PlayerTrack track;
    GameState game = startTake(stage, take.start);
    track.frames.reserve(static_cast<std::size_t>(take.ticks) + 1);
    track.frames.push_back(playerFrame(game));
    track.checkpoints.push_back(game);
    const bool locksOn =
        std::ranges::any_of(take.rows, [](const TakeRow& row) { return row.input.holds(Button::Lock); }) ||
        std::ranges::any_of(take.fired,
                            [](const TakeSignal& signal) { return hashName(signal.name) == hashName(lockSignal); });
    Subjects actors;
    const auto recordCues = [&](std::span<const Signal> fired) {
        actors.clear();
        collectSubjects(game.actors, stage.setup, game.character.feet, locksOn, actors);
        track.actors.append(actors);
        track.fired.append(fired);
    };
    recordCues({});
    InputCursor inputs(take);
    for (int tick = 1; tick <= take.ticks; ++tick) {
        const TakeInput& input = inputs.at(tick - 1);
        const GameEvents events = tickGame(game, stage.setup, *stage.scene, input.forGame());
        track.frames.push_back(playerFrame(game, events.respawned));
        recordCues(signalsOf(events, game, stage.setup, take.signalsAt(tick - 1)));
        for (const GameEvent& event : events.list) {
            track.events.push_back({tick, event});
        }
        if (const auto& shot = events.shot) {
            track.shots.push_back({tick, game.character.feet, input.aim.value_or(Aim{game.character.yaw}), shot->result,
                                   shot->hit ? std::optional(shot->hit->object) : std::nullopt});
        }
        if (tick % ticksPerCheckpoint == 0) {
            track.checkpoints.push_back(game);
        }
        if (isCancelled(cancelled, tick)) {
            return std::nullopt;
        }
    }
    return track;
}

CameraFrame cameraFrameOf(const CameraRig& rig, const TakeInput& input) {
    const CameraView& view = rig.camera.view;
    const CameraSettings& mixed = rig.mixed.camera;
    float subjects = 0.0f;
    for (const TrackedSubject& each : rig.framing.tracked) {
        subjects += each.framed.value;
    }
    return {view.pose,
            toXZ(view.centre),
            view.circleYaw,
            view.radius,
            std::max(mix(mixed.walk.distance, mixed.run.distance, view.runShare) - rig.camera.zoom.value, 0.0f),
            view.cut,
            !input.look.isZero(),
            rig.arm.length(),
            rig.arm.correction,
            rig.shake.strength(),
            subjects,
            rig.ticks == 0,
            mix(mixed.walk.offsetUp, mixed.run.offsetUp, view.runShare)};
}

std::optional<CameraTrack> simulateCamera(const Run& run, const Cancelled& cancelled) {
    const Stage& stage = run.scenario->stage;
    const Take& take = *run.take;
    const PlayerTrack& player = *run.player;
    constexpr std::size_t noSpan = std::numeric_limits<std::size_t>::max();
    std::vector<std::size_t> latestSpan(stage.setup.volumes.entries().size(), noSpan);
    CameraTrack track;
    track.frames.reserve(player.frames.size());
    track.checkpoints.reserve(player.frames.size() / ticksPerCheckpoint + 1);
    CameraRig rig = startTakeCamera(stage, take.start, player.frames.front(), run.cuesAt(0));
    std::vector<TeamRig> teamRigs;
    InputCursor inputs(take);
    for (int tick = 0; tick <= take.ticks; ++tick) {
        const TakeInput& input = inputs.at(tick - 1);
        const PlayerFrame& frame = player.frames[static_cast<std::size_t>(tick)];
        const CameraCues cues = run.cuesAt(tick);
        if (tick > 0) {
            tickTakeCamera(rig, stage, frame, input, cues);
        }
        tickTeamCameras(teamRigs, stage, frame, cues);
        if (rig.shake.strength() > 0.0f) {
            track.steadyPoses.emplace_back(track.frames.size(), rig.shake.steadyPose());
        }
        track.frames.push_back(cameraFrameOf(rig, input));
        for (const ActiveVolume& active : rig.weights) {
            std::size_t& span = latestSpan[active.index];
            if (span == noSpan || track.weights[span].firstTick + std::ssize(track.weights[span].weights) != tick) {
                span = track.weights.size();
                track.weights.push_back({active.id, tick});
            }
            track.weights[span].weights.push_back(static_cast<std::uint8_t>(saturate(active.weight.value) * 255.9f));
        }
        if (tick % ticksPerCheckpoint == 0) {
            track.checkpoints.push_back(rig);
            track.teamCheckpoints.push_back(teamRigs);
        }
        if (isCancelled(cancelled, tick)) {
            return std::nullopt;
        }
    }
    return track;
}

std::shared_ptr<const Scenario> withLoadoutOf(const Take& take, const std::shared_ptr<const Scenario>& given) {
    if (!take.loadout) {
        return given;
    }
    Project project = given->project;
    project.loadout = ownedUpgradesOf(*take.loadout);
    return std::make_shared<const Scenario>(Scenario{project, buildStage(project, given->stage.level, &given->stage)});
}

bool hasSameGameplay(const Stage& stage, const Take& take, const Stage& before) {
    const auto teleportLimits = [](const Stage& each) {
        const CameraSettings& camera = each.setup.settings.view.camera;
        return std::pair(camera.teleportDistance, camera.runSpeed);
    };
    // A capture's track also depends on the names of volumes.
    return !take.capture && stage.scene == before.scene && sameGameplay(stage.setup, before.setup) &&
           (!take.isPath() || teleportLimits(stage) == teleportLimits(before));
}

GameState gameAt(const Run& run, int tick) {
    const Stage& stage = run.scenario->stage;
    if (run.take->isPath()) {
        const PlayerFrame& frame = run.player->frames[static_cast<std::size_t>(tick)];
        GameState game;
        game.character = {{.feet = frame.feet, .yaw = frame.yaw, .grounded = frame.onFloor}};
        game.actors = stage.actorsAsPlaced;
        for (const Subject& subject : run.player->actors.at(tick)) {
            if (subject.id < game.actors.size()) {
                game.actors[subject.id].feet = subject.body.feet;
            }
        }
        return game;
    }
    GameState game = run.player->checkpoints[static_cast<std::size_t>(tick / ticksPerCheckpoint)];
    for (int step = tick - tick % ticksPerCheckpoint; step < tick; ++step) {
        tickGame(game, stage.setup, *stage.scene, run.take->inputAt(step).forGame());
    }
    return game;
}

} // namespace

SimulationState Run::stateAt(int tick) const {
    tick = std::clamp(tick, 0, ticks());
    const auto checkpoint = static_cast<std::size_t>(tick / ticksPerCheckpoint);
    SimulationState state{tick, gameAt(*this, tick), camera->checkpoints[checkpoint],
                          camera->teamCheckpoints[checkpoint], take.get()};
    for (int step = tick - tick % ticksPerCheckpoint; step < tick; ++step) {
        const PlayerFrame& frame = player->frames[static_cast<std::size_t>(step) + 1];
        tickTakeCamera(state.rig, scenario->stage, frame, take->inputAt(step), cuesAt(step + 1));
        tickTeamCameras(state.teamRigs, scenario->stage, frame, cuesAt(step + 1));
    }
    return state;
}

const Capture::GameShot* Run::gameShotOf(const ShotRecord& record) const {
    return take->capture ? &take->capture->shots[static_cast<std::size_t>(&record - player->shots.data())] : nullptr;
}

Shot Run::shotOf(const ShotRecord& record) const {
    if (const Capture::GameShot* game = gameShotOf(record)) {
        return retraceShot(scenario->stage, *game);
    }
    GameState game = gameAt(*this, record.tick - 1);
    return tickGame(game, scenario->stage.setup, *scenario->stage.scene, take->inputAt(record.tick - 1).forGame())
        .shot.value_or(Shot());
}

std::string Run::nameOf(const GameEvent& event) const {
    const std::string kind(sightline::nameOf(event.kind));
    return event.actor ? kind + ":" + scenario->project.actors[*event.actor].identity.name : kind;
}

std::optional<Run> simulate(const std::shared_ptr<const Scenario>& scenario, std::shared_ptr<const Take> take,
                            const Run* previous, const Cancelled& cancelled) {
    Run run{scenario, withLoadoutOf(*take, scenario), std::move(take), {}, {}, {}};
    const Stage& stage = run.scenario->stage;
    if (previous != nullptr && previous->take == run.take &&
        hasSameGameplay(stage, *run.take, previous->scenario->stage)) {
        run.player = previous->player;
    } else if (auto player = simulatePlayer(*run.scenario, *run.take, cancelled)) {
        run.player = std::make_shared<const PlayerTrack>(std::move(*player));
    } else {
        return std::nullopt;
    }
    auto camera = simulateCamera(run, cancelled);
    if (!camera) {
        return std::nullopt;
    }
    run.camera = std::make_shared<const CameraTrack>(std::move(*camera));
    const float height = stage.setup.settings.character.height;
    run.comfortWithoutShake = run.comfort = measureComfort(run.camera->frames, run.player->frames, height);
    if (!run.camera->steadyPoses.empty()) {
        std::vector<CameraFrame> steady = run.camera->frames;
        for (const auto& [tick, pose] : run.camera->steadyPoses) {
            steady[tick].pose = pose;
        }
        run.comfortWithoutShake = measureComfort(steady, run.player->frames, height);
    }
    return run;
}

bool measureVisibility(Run& run, int stride, const Cancelled& cancelled) {
    const Stage& stage = run.scenario->stage;
    VisibilityTrack track{stride};
    CameraRig rig = run.camera->checkpoints.front();
    InputCursor inputs(*run.take);
    for (int tick = 0; tick <= run.ticks(); ++tick) {
        const PlayerFrame& player = run.player->frames[static_cast<std::size_t>(tick)];
        if (tick > 0) {
            tickTakeCamera(rig, stage, player, inputs.at(tick - 1), run.cuesAt(tick));
        }
        if (tick % stride == 0) {
            constexpr int across = 4;
            track.fractions.push_back(playerVisibility(
                stage, cutoutOf(rig, rig.camera.view, stage.setup.settings.character.bodyAt(player.feet)), across));
        }
        if (isCancelled(cancelled, tick)) {
            return false;
        }
    }
    run.visibility = std::make_shared<const VisibilityTrack>(std::move(track));
    return true;
}

Take trimTake(const Run& run, int from, int to) {
    Take part = run.take->between(from, to);
    if (from > 0 && !part.capture) {
        const SimulationState start = run.stateAt(from);
        const CharacterState& character = start.game.character;
        part.start = {.yaw = start.rig.camera.view.circleYaw};
        if (!part.isPath()) {
            part.start = {character.feet, part.start.yaw, character.yaw, character.velocity};
        }
        // A button that was already held at the cut must not count as a new press.
        for (const Button button : {Button::Jump, Button::Dash, Button::Use, Button::Lock, Button::Switch}) {
            if (!run.take->inputAt(from - 1).holds(button)) {
                continue;
            }
            for (TakeRow& row : part.rows) {
                if (!row.input.holds(button)) {
                    break;
                }
                row.input.set(button, false);
            }
        }
    }
    return part;
}

} // namespace sightline
