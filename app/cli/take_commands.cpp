#include "base/text/encoding.h"
#include "cli/log_options.h"
#include "cli/outputs.h"
#include "cli/take_input.h"
#include "export/export.h"
#include "project/document/project_file.h"
#include "project/takes/take_file.h"
#include "simulation/balance/rank_gains.h"
#include "simulation/checks/expectations.h"
#include "simulation/explain/explain_shot.h"
#include "simulation/replay/captured_shots.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace sightline {
namespace {

void printTicks(const Run& run) {
    fmt::print("t,x,y,z,state,events,{}\n", cameraColumns);
    auto event = run.player->events.begin();
    for (int tick = 0; tick <= run.ticks(); ++tick) {
        std::string events;
        for (; event != run.player->events.end() && event->tick == tick; ++event) {
            events += (events.empty() ? "" : "+") + run.nameOf(event->event);
        }
        const PlayerFrame& player = run.player->frames[static_cast<std::size_t>(tick)];
        const CameraFrame& camera = run.camera->frames[static_cast<std::size_t>(tick)];
        fmt::print("{},{},{},{},{},{},{}\n", formatRounded(secondsAt(tick), 6), formatRounded(player.feet.x(), 6),
                   formatRounded(player.feet.y(), 6), formatRounded(player.feet.z(), 6), nameOf(player.state),
                   escapeCsvCell(events), cameraCells(camera.centre, camera.circleYaw, camera.radius, camera.pose));
    }
}

Json comfortJson(const Comfort& figures) {
    Json comfort;
    for (const ComfortKind& kind : comfortKinds) {
        const ComfortMetric& figure = figures.*kind.figure;
        comfort[kind.key] = {{"value", jsonNumber(figure.value)},
                             {"t", jsonNumber(static_cast<float>(secondsAt(figure.worstTick)))}};
    }
    return comfort;
}

Json capturedShotsJson(const Run& run) {
    const auto shotJson = [](const Shot& shot, const TraceSettings& settings) {
        return Json{
            {"result", nameOf(shot.result)}, {"end", jsonVector(shot.end)}, {"reason", explainShot(shot, settings)}};
    };
    const auto& [project, stage] = *run.scenario;
    Json shots = Json::array();
    for (const Capture::GameShot& game : run.take->capture->shots) {
        const Shot here = retraceShot(stage, game);
        const auto difference = compareShots(project, stage, game, here);
        shots.push_back({{"t", jsonNumber(static_cast<float>(secondsAt(game.tick)))},
                         {"game", shotJson(game.shot, game.settings)},
                         {"editor", shotJson(here, stage.setup.settings.trace)},
                         {"difference", difference ? Json(difference->text) : Json()}});
    }
    return shots;
}

void printSummary(const Run& run) {
    Json events = Json::array();
    for (const TimedEvent& timed : run.player->events) {
        const auto& [kind, actor] = timed.event;
        events.push_back({{"t", jsonNumber(static_cast<float>(secondsAt(timed.tick)))},
                          {"event", run.nameOf(timed.event)},
                          {"kind", nameOf(kind)},
                          {"actor", actor ? Json(run.scenario->project.actors[*actor].identity.name) : Json()}});
    }
    Json summary{{"seconds", jsonNumber(static_cast<float>(secondsAt(run.ticks())))},
                 {"end", jsonVector(run.player->frames.back().feet)},
                 {"comfort", comfortJson(run.comfort)},
                 {"comfort_without_shake", comfortJson(run.comfortWithoutShake)},
                 {"events", events}};
    if (run.take->capture) {
        summary["revision"] = revisionText(run.take->capture->revision);
        summary["shots"] = capturedShotsJson(run);
    }
    fmt::print("{}", formatJson(summary));
}

Result<void> replayTake(const Arguments& arguments) {
    return openStage(arguments)
        .and_then([&](const OpenedStage& opened) { return runTake(arguments.one("TAKE"), arguments, opened); })
        .map([&](const Run& run) {
            if (arguments.has("--json")) {
                printSummary(run);
            } else {
                printTicks(run);
                if (const auto differing = std::ranges::count_if(run.player->shots, &ShotRecord::differs);
                    differing > 0) {
                    fmt::print(stderr, "note: {} of the game's {} shots differ here. --json says how.\n", differing,
                               run.player->shots.size());
                }
            }
        });
}

struct Checked {
    const char* kind;
    std::string name;
    std::vector<std::string> changes;
};

/// Reruns every pinned shot and take, and stores their new results in `accepted`.
Result<std::vector<Checked>> checkAll(const std::shared_ptr<const Scenario>& scenario, Project& accepted) {
    for (const ProjectTable& entry : accepted.tables) {
        if (!entry.table) {
            return fail(toUtf8(entry.file), "",
                        "this table could not be read, so the pinned results cannot be checked.");
        }
    }
    std::vector<Checked> checked;
    for (PinnedShot& shot : accepted.shots) {
        const PinnedShot now = withCurrentResult(shot, scenario->project, scenario->stage);
        checked.push_back({"shot", shot.identity.name, changesBetween(shot, now)});
        if (!checked.back().changes.empty()) {
            shot = now;
        }
    }
    for (ProjectTake& entry : accepted.takes) {
        Warnings warnings;
        auto take = entry.file.empty() ? fail("", "takes." + entry.identity.name, "it names no file.")
                                       : readTake(entry.file, warnings);
        if (!take) {
            return fail(take.error());
        }
        if (!entry.end) {
            warnings.push_back({"", "takes." + entry.identity.name,
                                "its result is not pinned, so it only has to run. --accept pins it."});
        }
        printWarnings(warnings);
        const ProjectTake now =
            withCurrentResult(entry, *simulate(scenario, std::make_shared<const Take>(std::move(*take))));
        checked.push_back({"take", entry.identity.name, changesBetween(entry, now)});
        if (!entry.end || !checked.back().changes.empty()) {
            entry = now;
        }
    }
    const Balance balance(scenario->project, scenario->stage.upgrades->set);
    if (!accepted.bounds.empty() && !balance.problems().empty()) {
        return fail(balance.problems().front());
    }
    for (const Bound& bound : accepted.bounds) {
        checked.push_back({Bound::info.name, bound.identity.name, breachesOf(bound, balance)});
    }
    return checked;
}

void printChecked(const std::vector<Checked>& checked, std::ptrdiff_t changed, bool asJson) {
    Json results = Json::array();
    for (const Checked& each : checked) {
        results.push_back({{"kind", each.kind}, {"name", each.name}, {"changes", each.changes}});
        if (!asJson) {
            fmt::print("{:<8} {} {}{}{}\n", each.changes.empty() ? "ok" : "CHANGED", each.kind, each.name,
                       each.changes.empty() ? "" : ": ", fmt::join(each.changes, "; "));
        }
    }
    if (asJson) {
        fmt::print("{}", formatJson({{"checked", checked.size()}, {"changed", changed}, {"results", results}}));
    } else if (checked.empty()) {
        fmt::print("Nothing to check: the project has no pinned shots and no takes.\n");
    } else {
        fmt::print("{} of {} changed.\n", changed, checked.size());
    }
}

Result<void> checkPinned(const Arguments& arguments) {
    const Path file = pathFromUtf8(arguments.one("FILE"));
    if (arguments.has("--accept") && (arguments.has("--set") || isLevelFile(file))) {
        return fail("", "--accept", "it rewrites the project, so it needs a project and no --set.");
    }
    auto opened = openStage(arguments);
    const auto checked = opened.and_then([](OpenedStage& open) {
        return checkAll(std::make_shared<const Scenario>(Scenario{open.project, open.stage}), open.project);
    });
    if (!checked) {
        return fail(checked.error());
    }
    const auto changed =
        std::count_if(checked->begin(), checked->end(), [](const Checked& each) { return !each.changes.empty(); });
    printChecked(*checked, changed, arguments.has("--json"));
    if (arguments.has("--accept")) {
        // A bound is the designer's own limit, so accepting does not move it.
        const bool breaksBound = std::ranges::any_of(*checked, [](const Checked& each) {
            return std::string_view(each.kind) == Bound::info.name && !each.changes.empty();
        });
        return writeFile(file, formatProject(opened->project, projectLocation(file))).and_then([&] {
            return breaksBound ? checkFailed() : Result<void>();
        });
    }
    return changed > 0 ? checkFailed() : Result<void>();
}

} // namespace

Command replayCommand() {
    return {
        "replay", "Play a take and print every tick as CSV",
        "sightline replay yard.sightline run.csv --set camera.run.radius=4",
        projectParameters(withLogParameters(
            {{"TAKE", "A take's file, a game's capture or log of positions, or the name of one of the project's takes"},
             {"--json", "Print the events and comfort figures instead", ParameterKind::Flag}})),
        replayTake};
}

Command checkCommand() {
    return {
        "check", "Rerun the pinned shots and takes, check the balance bounds, and exit with 1 if any fails",
        "sightline check yard.sightline",
        projectParameters({jsonParameter(), {"--accept", "Pin the new results in the project", ParameterKind::Flag}}),
        checkPinned};
}

} // namespace sightline
