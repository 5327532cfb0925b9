#include "audit/audit.h"
#include "audit/fix_trial.h"
#include "audit/shot_misses.h"
#include "bench/race.h"
#include "project/document/migration.h"
#include "support/suite.h"
#include "support/tours.h"
#include "trace/gun_trace.h"

namespace sightline {
namespace {

std::vector<Building> levelsToShootIn() {
    std::vector<Building> levels;
    const auto add = [&](const std::string& name, Project project) {
        if (std::ranges::count(levels, name, &Building::name) == 0) {
            project.game = projectWithDefaults().game;
            project.audit.regionRadius = 100.0f;
            levels.push_back({name, std::move(project)});
        }
    };
    for (const RealLevel& level : realLevels()) {
        add(level.name, projectOf(level));
    }
    for (const Building& building : buildings()) {
        add(building.name, building.project);
    }
    for (const char* name : {"jungle", "trenchbroom_city"}) {
        if (const Path file = sharedPath(Path("levels") / name / "level.sightline"); !file.empty()) {
            add(name, cameraCase(file));
        }
    }
    return levels;
}

const char* causeOf(const Shot& shot) {
    if (shot.result == TraceKind::Ramp) {
        return "blocked on the ramp";
    }
    switch (shot.segments[shot.segments.size() - 1].reason) {
    case TraceReason::NormalsDiffer:
        return "normals differ";
    case TraceReason::SurfaceBreaks:
        return "surface breaks";
    case TraceReason::TooSteep:
        return "too steep or too high";
    default:
        return "other";
    }
}

/// Counts the missed headings on the flagged floor by the test that ended each shot.
void countCauses(const Audit& audit, benchmark::State& state) {
    const AuditContext context{*audit.scenario, *audit.floor};
    const std::vector<float> heat = audit.heatValues(AuditRule::ShotStopsShort);
    for (std::size_t cell = 0; cell < heat.size(); ++cell) {
        if (heat[cell] == 0.0f) {
            continue;
        }
        const CellBatch batch(context, std::span(audit.floor->cells()).subspan(cell, 1));
        Box3 queryBounds;
        RayQueue rays(*context.stage.scene, queryBounds);
        for (std::size_t heading = 0; heading < context.settings.headingCount(); ++heading) {
            if (findShotMisses(batch, rays, queryBounds, heading).front()) {
                const Shot shot = traceShot(*context.stage.scene, context.stage.setup.settings.trace, batch.feet(0),
                                            batch.view(0, heading).aim);
                state.counters[causeOf(shot)].value += 1.0;
            }
        }
    }
}

/// Compares the floor that `shot-stops-short` flags with the first release's rules and with a new project's.
void shotsThatStopShort(benchmark::State& state) {
    const auto levels = levelsToShootIn();
    const Building& level = levels.at(std::min(static_cast<std::size_t>(state.range(0)), levels.size() - 1));
    Project project = level.project;
    project.game.trace = {};
    for (Severity* severity :
         {&project.audit.playerHidden.severity, &project.audit.voidInView.severity, &project.audit.floorCut.severity,
          &project.audit.surroundingsHidden.severity, &project.audit.playerOutOfFrame.severity}) {
        *severity = Severity::Off;
    }
    while (state.KeepRunning()) {
        const Audit first = auditLevel(scenarioOf(project)).value();
        const auto flaggedWith = [&](const TraceSettings& trace) {
            project.game.trace = trace;
            return openArea(auditLevel(scenarioOf(project, &first.scenario->stage), {}, &first).value(),
                            AuditRule::ShotStopsShort);
        };
        countCauses(first, state);
        state.counters["floor"] = first.walkableArea();
        state.counters["format 1"] = openArea(first, AuditRule::ShotStopsShort);
        state.counters["uneven ramps"] = flaggedWith({.unevenRamps = true});
        state.counters["format 2"] = flaggedWith(level.project.game.trace);
    }
    state.SetLabel(level.name);
}

BENCHMARK(shotsThatStopShort)->DenseRange(0, 12)->Iterations(1)->Unit(benchmark::kSecond);

} // namespace
} // namespace sightline
