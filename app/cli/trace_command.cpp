#include "cli/inputs.h"
#include "cli/outputs.h"
#include "simulation/checks/shot_remedy.h"
#include "simulation/explain/explain_shot.h"
#include "trace/gun_trace.h"

#include <fmt/format.h>

namespace sightline {
namespace {

Json shotJson(const Shot& shot, const OpenedStage& opened) {
    const auto objectOf = [&](const std::optional<Hit>& hit) {
        return hit ? Json(nameOf(hit->object, opened.project, opened.stage)) : Json();
    };
    Json segments = Json::array();
    for (const TraceSegment& segment : shot.segments) {
        segments.push_back({{"kind", nameOf(segment.kind)},
                            {"from", jsonVector(segment.from)},
                            {"to", jsonVector(segment.to)},
                            {"hit", segment.hit.has_value()},
                            {"normal", segment.hit ? jsonVector(segment.hit->normal) : Json()},
                            {"object", objectOf(segment.hit)},
                            {"reason", explainSegment(segment, shot, opened.stage.setup.settings.trace)}});
    }
    return {{"result", nameOf(shot.result)},
            {"end", jsonVector(shot.end)},
            {"object", objectOf(shot.hit)},
            {"segments", segments}};
}

Json remedyJson(const std::optional<ShotRemedy>& remedy) {
    if (!remedy) {
        return {};
    }
    return {{"setting", remedy->setting->key},
            {"value", remedy->setting->type == PropertyType::Flag ? Json(true) : jsonNumber(remedy->value)},
            {"changed_shots", remedy->changedPins}};
}

Result<void> printTrace(const Arguments& arguments) {
    return openWithPlayer(arguments).map([&](const PlacedPlayer& placed) {
        const OpenedStage& opened = placed.opened;
        const CameraView& view = placed.rig.camera.view;
        const TraceSettings& settings = opened.stage.setup.settings.trace;
        const Shot shot = traceShot(opened.stage.world(), settings, view.player, view.aim);
        const AimedShot aimed{view.player, view.aim, opened.stage.actorsAsPlaced};
        const auto missed = findMissedTarget(opened.stage, aimed);
        const auto remedy = missed ? findShotRemedy(opened.project, opened.stage, aimed, *missed) : std::nullopt;
        if (arguments.has("--json")) {
            Json json = shotJson(shot, opened);
            if (missed) {
                json["missed"] = {{"target", opened.project.actors[*missed].identity.name},
                                  {"fix", remedyJson(remedy)}};
            }
            fmt::print("{}", formatJson(json));
            return;
        }
        fmt::print("{}: ends at {} on {}\n", nameOf(shot.result), vectorText(shot.end),
                   shot.hit ? nameOf(shot.hit->object, opened.project, opened.stage) : "nothing");
        for (const TraceSegment& segment : shot.segments) {
            fmt::print("  {:<10} {}\n", nameOf(segment.kind), explainSegment(segment, shot, settings));
        }
        if (missed) {
            fmt::print("{}\n", explainRemedy(remedy));
        }
    });
}

} // namespace

Command traceCommand() {
    return {"trace", "Fire one shot and show where it lands, and why",
            "sightline trace yard.sightline --player 0,0,4 --yaw 90 --json", playerParameters({}), printTrace};
}

} // namespace sightline
