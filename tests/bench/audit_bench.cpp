#include "audit/audit.h"
#include "audit/find_floor.h"
#include "bench/race.h"
#include "core/audit/single_ray_audit.h"
#include "support/scenes.h"
#include "support/suite.h"
#include "support/tours.h"

#include <tbb/global_control.h>

namespace sightline {
namespace {

/// Returns tiled copies of zdm2, with a start point on each copy and one small volume at the spawn.
std::shared_ptr<const Scenario> tiledZdm2(std::size_t copies, CutoutMode mode = CutoutMode::Full) {
    Project project = projectOf(realLevels().at(1));
    project.game.view.cutout.mode = mode;
    project.volumes.push_back(
        {{"Small"}, {.shape = {.position = *project.spawn.position, .size = {4, 4, 4}}, .overrides = {{2, 4.0f}}}});
    return tiledScenario(project, copies);
}

Contender auditContender(const char* name, const std::shared_ptr<const Scenario>& scenario, const AuditOptions& options,
                         const Audit* previous = nullptr) {
    return {name, [=] { benchmark::DoNotOptimize(auditLevel(scenario, options, previous).value().checksRun); }};
}

void auditAgainstPlain(benchmark::State& state, std::size_t copies, CutoutMode mode, bool withFloor) {
    const auto scenario = tiledZdm2(copies, mode);
    // Finding the floor is the same work for both. To leave it out, pass a previous audit that has the same floor but
    // other headings, so that none of its outcomes can be reused.
    Scenario oneHeading = *scenario;
    oneHeading.project.audit.headings = 1.0f;
    const Audit floor = auditLevel(std::make_shared<const Scenario>(oneHeading)).value();
    const Audit* previous = withFloor ? nullptr : &floor;
    const auto singleRays = [&] {
        const auto map = withFloor ? std::make_shared<const FloorMap>(findFloor(*scenario).value()) : floor.floor;
        benchmark::DoNotOptimize(single_ray::audit(scenario, map).findings.size());
    };
    const tbb::global_control oneThread(tbb::global_control::max_allowed_parallelism, 1);
    race(state, {auditContender("audit", scenario, {.threads = 1}, previous), {"plain", singleRays}}, 1);
}

void auditOnTwoCores(benchmark::State& state) {
    const auto scenario = tiledZdm2(1);
    race(state,
         {auditContender("two", scenario, {.threads = 2}), auditContender("one thread", scenario, {.threads = 1})}, 1,
         Clock::Wall);
}

void auditAfterMovingAVolume(benchmark::State& state) {
    const auto scenario = tiledZdm2(1);
    const Audit before = auditLevel(scenario).value();
    Project moved = scenario->project;
    moved.volumes[0].settings.shape.position.x() += 1.0f;
    const auto after =
        std::make_shared<const Scenario>(Scenario{moved, buildStage(moved, scenario->stage.level, &scenario->stage)});
    race(state,
         {auditContender("rerun", after, {.threads = 1}, &before), auditContender("full", after, {.threads = 1})}, 1);
}

void auditTenTimesTheFloor(benchmark::State& state) {
    const auto one = tiledZdm2(1);
    const auto ten = tiledZdm2(10);
    race(state, {auditContender("one", one, {}), auditContender("ten", ten, {})}, 1);
    const double heap = heapInUse();
    const Audit large = auditLevel(ten).value();
    state.counters["bytes a cell"] = (heapInUse() - heap) / static_cast<double>(large.floor->cells().size());
    state.counters["cells"] = static_cast<double>(large.floor->cells().size());
    state.counters["x floor"] = large.walkableArea() / auditLevel(one).value().walkableArea();
}

BENCHMARK_CAPTURE(auditAgainstPlain, zdm2, 1, CutoutMode::Full, false)->Iterations(3)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(auditAgainstPlain, zdm2_with_floor, 1, CutoutMode::Full, true)
    ->Iterations(3)
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(auditAgainstPlain, zdm2_without_cutout, 1, CutoutMode::Off, false)
    ->Iterations(1)
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(auditAgainstPlain, three_copies, 3, CutoutMode::Full, false)
    ->Iterations(1)
    ->Unit(benchmark::kMillisecond);
BENCHMARK(auditOnTwoCores)->Iterations(5)->Unit(benchmark::kMillisecond);
BENCHMARK(auditAfterMovingAVolume)->Iterations(3)->Unit(benchmark::kMillisecond);
BENCHMARK(auditTenTimesTheFloor)->Iterations(1)->Unit(benchmark::kMillisecond);

} // namespace
} // namespace sightline
