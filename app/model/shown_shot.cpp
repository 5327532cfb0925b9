#include "model/shown_shot.h"

#include "model/document.h"
#include "trace/gun_trace.h"

namespace sightline {
namespace {

ShownShot withObjectNames(ShownShot shown, const Project& project, const Stage& stage) {
    for (const TraceSegment& segment : shown.shot.segments) {
        shown.objects.push_back(segment.hit ? nameOf(segment.hit->object, project, stage) : "");
    }
    return shown;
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
        return withObjectNames(
            {traceShot(stage.world(), stage.setup.settings.trace, feet, aim), feet, aim, stage.setup.settings.trace},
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

} // namespace sightline
