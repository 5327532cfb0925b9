#include "bench/race.h"
#include "cutout/cutout_uniforms.h"
#include "support/allocations.h"
#include "support/c_game.h"
#include "support/scenes.h"
#include "support/suite.h"
#include "trace/gun_trace.h"

namespace sightline {
namespace {

/// A frame of camera, cutout and one shot on zdm2, at 90 frames a second.
void frameThroughC(benchmark::State& state) {
    const Project project = projectOf(realLevels().at(1));
    const Scenario scenario{project, buildStage(project, loadLevel(project.level).value())};
    const GameSetup& setup = scenario.stage.setup;
    const CollisionWorld& world = *scenario.stage.scene;
    std::vector<Vec3> path;
    for (float frame = 0; path.size() < 20'000; frame += 1) {
        path.emplace_back(setup.spawn + forwardOf(frame) * 2.0f);
    }
    const auto data = loadedByC(formatRuntimeData(buildRuntimeData(scenario)));
    const sl_collision collision = callbacksOnto(world);
    const auto camera = cameraByC(data.get(), {toC(path[0]), 1, SL_STATE_GROUND, 0, 0, 0});
    FrameCamera direct(setup.settings.view, setup.volumes, {path[0], path[0].y()});
    std::size_t allocations = 0;
    race(state,
         {{"C++",
           [&] {
               for (const Vec3& feet : path) {
                   const CameraView& view =
                       direct.advance(setup.settings.view, setup.volumes, 1.0 / 90.0, {feet, feet.y(), {0.7f, 0.0f}});
                   benchmark::DoNotOptimize(
                       cutoutUniforms(cutoutOf(direct.rig(), view, setup.settings.character.bodyAt(feet))));
                   benchmark::DoNotOptimize(traceShot(world, setup.settings.trace, feet, view.aim));
               }
           }},
          {"C",
           [&] {
               allocations += allocationsIn([&] {
                   for (const Vec3& feet : path) {
                       const sl_camera_input input{toC(feet), 1, SL_STATE_GROUND, 0.7f, 0, 0};
                       sl_view view;
                       sl_cutout cutout;
                       sl_shot shot;
                       sl_camera_update(camera.get(), 1.0 / 90.0, &input, &collision, &view, nullptr);
                       sl_camera_cutout(camera.get(), &cutout, nullptr);
                       sl_trace_shot(data.get(), &collision, input.player, view.aim, &shot, nullptr);
                   }
               });
           }}},
         path.size());
    state.counters["allocations"] = static_cast<double>(allocations);
}

/// The same frame, with a shot in every sixth and four subjects that move, with and without a capture.
void recordCapture(benchmark::State& state) {
    const Project project = projectOf(realLevels().at(1));
    const Scenario scenario{project, buildStage(project, loadLevel(project.level).value())};
    const auto data = loadedByC(bytesOf(scenario));
    const sl_collision collision = callbacksOnto(*scenario.stage.cameraWorld);
    const Vec3 spawn = scenario.stage.setup.spawn;
    constexpr int frames = 6000;
    std::vector<char> buffer(1U << 16U);
    const auto play = [&](bool records) {
        const auto camera = cameraByC(data.get(), {toC(spawn), 1, SL_STATE_GROUND, 0, 0, 0});
        if (records) {
            sl_camera_start_capture(camera.get(), buffer.data(), buffer.size(), nullptr);
        }
        std::array<sl_subject, 4> subjects{};
        for (int frame = 0; frame < frames; ++frame) {
            const Vec3 feet = spawn + forwardOf(static_cast<float>(frame)) * 2.0f;
            for (std::uint32_t id = 0; id < subjects.size(); ++id) {
                subjects[id] = {
                    sizeof(sl_subject), id, SL_SUBJECT_ENEMY, {toC(feet + Vec3(3, 0, 0)), 0.4f, 1.8f}, 1, 0};
            }
            const sl_camera_input input{toC(feet), 1, SL_STATE_GROUND, 0.7f, 0, 0};
            sl_view view;
            sl_cutout cutout;
            sl_shot shot;
            sl_camera_set_subjects(camera.get(), subjects.data(), subjects.size(), nullptr);
            sl_camera_update(camera.get(), 1.0 / 60.0, &input, &collision, &view, nullptr);
            sl_camera_cutout(camera.get(), &cutout, nullptr);
            if (frame % 6 == 0) {
                sl_camera_trace_shot(camera.get(), &collision, input.player, view.aim, &shot, nullptr);
            }
            sl_camera_flush_capture(camera.get(), nullptr);
        }
    };
    race(state, {{"plain", [&] { play(false); }}, {"recording", [&] { play(true); }}}, frames);
}

void reloadData(benchmark::State& state) {
    const std::string bytes = bytesOf(*sampleScenario());
    const auto data = loadedByC(bytes);
    constexpr int times = 200;
    const auto repeat = [](const auto& work) {
        return [work] {
            for (int time = 0; time < times; ++time) {
                work();
            }
        };
    };
    race(state,
         {{"load", repeat([&] { benchmark::DoNotOptimize(loadedByC(bytes)); })},
          {"reload", repeat([&] { sl_data_reload(data.get(), bytes.data(), bytes.size(), nullptr); })}},
         times);
}

/// What the Live switch writes after an edit of the sample: first the runtime data, and then everything.
void liveExport(benchmark::State& state) {
    const Scratch scratch;
    Scenario edited = *sampleScenario();
    edited.project.exporting.folder = scratch.path("out");
    std::shared_ptr<const Scenario> scenario;
    const auto writeData = [&] {
        edited.project.game.view.camera.walk.radius += 0.01f;
        scenario = std::make_shared<const Scenario>(
            Scenario{edited.project, buildStage(edited.project, edited.stage.level, &edited.stage)});
        exportRuntimeData(*scenario).value();
    };
    Warnings warnings;
    race(state,
         {{"data", writeData},
          {"everything", [&] { benchmark::DoNotOptimize(exportProject(scenario, warnings, {}).has_value()); }}},
         1, Clock::Wall);
}

BENCHMARK(recordCapture)->Iterations(21)->Unit(benchmark::kMillisecond);
BENCHMARK(reloadData)->Iterations(31)->Unit(benchmark::kMillisecond);
BENCHMARK(liveExport)->Iterations(11)->Unit(benchmark::kMillisecond);
BENCHMARK(frameThroughC)->Iterations(31)->Unit(benchmark::kMillisecond);

} // namespace
} // namespace sightline
