#include "audit/suggest/audit_check.h"
#include "audit/suggest/drafts.h"
#include "audit/suggest/suggest.h"
#include "bench/race.h"
#include "support/tours.h"

namespace sightline {
namespace {

/// Tries each proposal's camera in the whole level. Of those that keep half the distance, it returns the least outside.
CameraVerdict bestPresetEverywhere(const Scenario& base, std::vector<Proposal> proposals, const Tours& tours,
                                   std::vector<Run>& runs, double baseDistance) {
    CameraVerdict best{.outside = 1.0};
    for (Proposal& proposal : proposals) {
        proposal.volume.settings.shape = boxAroundLevel(base.stage);
        const CameraVerdict verdict =
            judgeCamera(withProposals(base, {&proposal, 1})->project, base.stage, tours, runs);
        if (verdict.distance >= 0.5 * baseDistance && verdict.outside < best.outside) {
            best = verdict;
        }
    }
    return best;
}

Building buildingOf(const benchmark::State& state) {
    const auto all = buildings();
    return all.at(std::min(static_cast<std::size_t>(state.range(0)), all.size() - 1));
}

void suggestAgainstAudit(benchmark::State& state) {
    const Building building = buildingOf(state);
    const auto base = scenarioOf(building.project);
    race(state,
         {{"audit", [&] { benchmark::DoNotOptimize(auditLevel(base).value().checksRun); }},
          {"audit's speed", [&] { benchmark::DoNotOptimize(suggestVolumes(base).value().proposals.size()); }}},
         1, Clock::Wall);
    state.SetLabel(building.name);
}

void suggestOnBuilding(benchmark::State& state) {
    const Building building = buildingOf(state);
    const auto base = scenarioOf(building.project);
    const Audit audit = auditLevel(base).value();
    Suggestion suggestion;
    while (state.KeepRunning()) {
        suggestion = suggestVolumes(base).value();
    }
    const auto proposed = withProposals(*base, suggestion.proposals);
    // The search's constants were chosen on the tours with seeds 1 to 480, which would flatter it. A level
    // that is outside for a frame a minute needs this many tours to tell two cameras apart.
    const Tours tours = toursOf(*base, 384, 5001);
    std::vector<Run> runs;
    const CameraVerdict before = judgeCamera(base->project, base->stage, tours, runs);
    const CameraVerdict after = judgeCamera(proposed->project, base->stage, tours, runs);
    state.SetLabel(building.name);
    state.counters["volumes"] = static_cast<double>(suggestion.proposals.size());
    state.counters["% outside before"] = 100.0 * before.outside;
    state.counters["% outside after"] = 100.0 * after.outside;
    const auto singles = rankSingleCameras(*base, tours, runs, before.distance, nearerScales);
    state.counters["% outside single"] = 100.0 * singles.begin()->first;
    const auto farther = rankSingleCameras(*base, tours, runs, before.distance, fartherScales);
    const Audit fartherAudit = auditLevel(scenarioOf(farther.begin()->second, &base->stage), {}, &audit).value();
    state.counters["% outside farther single"] = 100.0 * farther.begin()->first;
    state.counters["worse rules farther single"] = static_cast<double>(findWorseRules(audit, fartherAudit).size());
    const CameraVerdict preset = bestPresetEverywhere(*base, suggestion.proposals, tours, runs, before.distance);
    state.counters["% outside preset everywhere"] = 100.0 * preset.outside;
    state.counters["angle before"] = before.angle;
    state.counters["angle after"] = after.angle;
    state.counters["angle preset everywhere"] = preset.angle;
    state.counters["x distance"] = after.distance / before.distance;
    state.counters["jolts before"] = before.jolts;
    state.counters["jolts after"] = after.jolts;
    state.counters["jolts single"] = judgeCamera(singles.begin()->second, base->stage, tours, runs).jolts;
    state.counters["yaw rate"] = after.peakYawRate;
    state.counters["worse rules"] = static_cast<double>(findWorseRules(audit, auditLevel(proposed).value()).size());
}

Contender suggestContender(const char* name, const std::shared_ptr<const Scenario>& scenario, unsigned threads) {
    return {name,
            [=] { benchmark::DoNotOptimize(suggestVolumes(scenario, {.threads = threads}).value().proposals.size()); }};
}

void suggestOnTwoCores(benchmark::State& state) {
    const auto scenario = scenarioOf(buildings().front().project);
    race(state, {suggestContender("two", scenario, 2), suggestContender("one thread", scenario, 1)}, 1, Clock::Wall);
}

void suggestTenTimesTheFloor(benchmark::State& state) {
    const Project project = buildings().front().project;
    race(
        state,
        {suggestContender("one", tiledScenario(project, 1), 0), suggestContender("ten", tiledScenario(project, 10), 0)},
        1);
}

BENCHMARK(suggestAgainstAudit)->DenseRange(0, 3)->Iterations(1)->Unit(benchmark::kSecond);
BENCHMARK(suggestOnBuilding)->DenseRange(0, 3)->Iterations(1)->Unit(benchmark::kSecond);
BENCHMARK(suggestOnTwoCores)->Iterations(1)->Unit(benchmark::kSecond);
BENCHMARK(suggestTenTimesTheFloor)->Iterations(1)->Unit(benchmark::kSecond);

} // namespace
} // namespace sightline
