#include "bench/race.h"
#include "project/document/migration.h"
#include "support/allocations.h"
#include "support/scenes.h"

namespace sightline {
namespace {

constexpr int directedTicks = 30'000;

Vec3 pacingAt(int tick) { return {40.0f * std::sin(0.0025f * static_cast<float>(tick)), 0.0f, 0.0f}; }

VolumeSet railVolume(int points) {
    VolumeSettings volume{.shape = {.size = {100, 6, 10}}, .rig = {.kind = RigKind::Rail}};
    for (int point = 0; point < points; ++point) {
        const float x = mix(-50.0f, 50.0f, static_cast<float>(point) / static_cast<float>(points - 1));
        volume.rig.rail.emplace_back(x, 3.0f, 10.0f + 2.0f * std::sin(0.1f * x));
    }
    return VolumeSet(std::array{PlacedVolume{1, volume}});
}

/// Paces up and down with a new project's settings. Every shake is restarted as it ends.
Contender pacing(const std::string& name, const VolumeSet& volumes, const CollisionWorld* world,
                 std::size_t subjectCount = 0, std::size_t shakeCount = 0) {
    const std::vector<ShakeSettings> shakes(shakeCount, {.event = "Boom", .duration = 1.0f});
    return {name, [&volumes, world, subjectCount, shakes, settings = projectWithDefaults().game.view] {
                std::array<Subject, 4> subjects{};
                const Signal boom{SignalName::of("Boom")};
                const CameraScene scene{settings, volumes, world, {}, std::span(subjects).first(subjectCount),
                                        false,    shakes};
                CameraRig rig;
                startCamera(rig, scene, {pacingAt(0), 0.0f});
                for (int tick = 1; tick <= directedTicks; ++tick) {
                    const Vec3 feet = pacingAt(tick);
                    for (SubjectId id = 0; id < subjectCount; ++id) {
                        subjects[id] = {
                            id, {feet + Vec3(2.0f * static_cast<float>(id) - 3.0f, 0.0f, -3.0f)}, SubjectRole::Framed};
                    }
                    tickCamera(rig, scene,
                               {.player = feet, .ground = 0.0f, .fired = std::span(&boom, tick % 61 == 1 ? 1 : 0)});
                }
                benchmark::DoNotOptimize(rig);
            }};
}

/// The argument says whether the camera has a level to cast its rays in.
void directedTick(benchmark::State& state) {
    const Stage stage = Yard().stage();
    const CollisionWorld* world = state.range(0) != 0 ? stage.cameraWorld.get() : nullptr;
    const VolumeSet none;
    const VolumeSet rail = railVolume(10);
    const Contender directed = pacing("rail, 4 subjects, 8 shakes", rail, world, 4, 8);
    race(state, {pacing("plain", none, world), directed}, directedTicks);
    state.counters["allocations"] = static_cast<double>(allocationsIn(directed.run));
}

void longRail(benchmark::State& state) {
    const VolumeSet few = railVolume(10);
    const VolumeSet many = railVolume(1000);
    race(state, {pacing("10 points", few, nullptr), pacing("1000 points", many, nullptr)}, directedTicks);
}

BENCHMARK(directedTick)->Arg(0)->Arg(1)->Iterations(15)->Unit(benchmark::kMillisecond);
BENCHMARK(longRail)->Iterations(15)->Unit(benchmark::kMillisecond);

} // namespace

} // namespace sightline
