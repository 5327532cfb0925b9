#include "model/shown_shot.h"

#include "model/document.h"
#include "simulation/checks/shot_remedy.h"
#include "trace/gun_trace.h"

namespace sightline {
namespace {

ShownShot withObjectNames(ShownShot shown, const Project& project, const Stage& stage) {
    for (const TraceSegment& segment : shown.shot.segments) {
        if (isTarget(segment.hit) && segment.hit->object.index == stage.actorsAsPlaced.size()) {
            shown.objects.emplace_back("The audit's target");
        } else {
            shown.objects.push_back(segment.hit ? nameOf(segment.hit->object, project, stage) : "");
        }
    }
    return shown;
}

std::vector<ActorState> actorsWith(const Stage& stage, const std::optional<Vec3>& imaginedTarget) {
    std::vector<ActorState> actors = stage.actorsAsPlaced;
    if (imaginedTarget) {
        actors.push_back({{.feet = *imaginedTarget}});
    }
    return actors;
}

} // namespace

Aim probeAim(const Document& document) {
    return document.workspace().state().aim.value_or(document.workspace().shownRig(document.stage()).camera.view.aim);
}

std::optional<ShownShot> shownShot(const Document& document) {
    if (document.workspace().state().showsProbe) {
        const Stage& stage = document.stage();
        const Vec3 feet = document.workspace().shownRig(stage).camera.view.player;
        const Aim aim = probeAim(document);
        const WorkState& state = document.workspace().state();
        const auto& imagined = state.imaginedTarget;
        const auto target =
            imagined && state.standIn == imagined->shooter ? std::optional(imagined->feet) : std::nullopt;
        const std::vector<ActorState> actors = actorsWith(stage, target);
        const TraceSettings& settings = stage.setup.settings.trace;
        return withObjectNames({.shot = traceShot(ActorWorld(*stage.scene, actors), settings, feet, aim),
                                .feet = feet,
                                .aim = aim,
                                .settings = settings,
                                .imaginedTarget = target},
                               document.project(), stage);
    }
    const auto index = document.replay().recentShot();
    if (!index) {
        return std::nullopt;
    }
    const Run& run = *document.replay().run();
    const ShotRecord& record = run.player->shots[*index];
    const auto& [project, stage] = *run.scenario;
    ShownShot shown =
        withObjectNames({run.shotOf(record), record.feet, record.aim, stage.setup.settings.trace}, project, stage);
    if (const Capture::GameShot* game = run.gameShotOf(record)) {
        shown.inGame = *game;
        shown.difference = compareShots(project, stage, *game, shown.shot);
    }
    return shown;
}

std::string adviceForMiss(const Document& document, const ShownShot& shown) {
    const std::vector<ActorState> actors = actorsWith(document.stage(), shown.imaginedTarget);
    const AimedShot shot{shown.feet, shown.aim, actors};
    const auto missed = isTarget(shown.shot.hit) ? std::nullopt : findMissedTarget(document.stage(), shot);
    return missed ? explainRemedy(findShotRemedy(document.project(), document.stage(), shot, *missed)) : "";
}

} // namespace sightline
