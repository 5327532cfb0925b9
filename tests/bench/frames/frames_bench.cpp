#include "bench/race.h"
#include "model/child_import.h"
#include "shell/main_window.h"
#include "shell/open_project.h"
#include "simulation/cutout/visibility.h"
#include "support/scenes.h"
#include "support/suite.h"
#include "support/tours.h"
#include "viewport/cutout_survey.h"
#include "viewport/drawing/renderer.h"
#include "viewport/picture/actor_instances.h"
#include "viewport/picture/cutout_pictures.h"
#include "viewport/surface/graphics.h"
#include "viewport/unchunked_stage.h"
#include "widgets/theme.h"

#include <QApplication>
#include <QOffscreenSurface>
#include <QSettings>
#include <QTest>
#include <QTimer>

#include <fmt/format.h>
#include <fstream>

namespace sightline {
namespace {

constexpr QSize frameSize(1280, 720);

Picture gameAt(const Project& project, const Stage& stage, const Stance& stance) {
    return {.main = gameView(project.game.character, rigAtRest(stage, stance.feet, stance.yaw)),
            .instances = actorInstances(stage, stance.feet, stance.yaw)};
}

struct Screen {
    QOffscreenSurface surface;
    std::optional<Renderer> renderer;

    explicit Screen(const Stage& stage) {
        surface.create();
        renderer.emplace(surface, frameSize);
        Warnings warnings;
        renderer->setStage(stage, prepareMeshes(stage.level, warnings));
    }

    /// Reading back the last frame waits until all frames have been drawn.
    Contender drawing(const std::string& name, const std::vector<Picture>& pictures) {
        Contender contender{name, [this, pictures] {
                                for (const Picture& picture : pictures) {
                                    renderer->draw(picture, frameSize, 1.0);
                                }
                                benchmark::DoNotOptimize(renderer->capture());
                            }};
        contender.run();
        return contender;
    }
};

Project zdm2Project() {
    Project project;
    project.level.file = sharedPath("levels/godot_zdm2/zdm2.glb");
    return project;
}

std::vector<Picture> turningAt(const Project& project, const Stage& stage, const Vec3& feet) {
    std::vector<Picture> pictures;
    pictures.reserve(24);
    for (int step = 0; step < 24; ++step) {
        pictures.push_back(gameAt(project, stage, {feet, 15.0f * static_cast<float>(step)}));
    }
    return pictures;
}

void frameWithTheCutout(benchmark::State& state, Quality quality, bool isNewProject) {
    const Project project = isNewProject ? buildings().front().project : zdm2Project();
    const Stage stage = buildStage(project, loadLevel(project.level).value());
    Screen screen(stage);
    std::vector<Picture> with = turningAt(project, stage, stage.setup.spawn);
    std::vector<Picture> without = with;
    for (std::size_t index = 0; index < with.size(); ++index) {
        with[index].quality = without[index].quality = quality;
        without[index].main = withCutoutMode(with[index].main, CutoutMode::Off);
    }
    race(state, {screen.drawing("off", without), screen.drawing("the cutout", with)}, with.size(), Clock::Wall);
}

void frameByQuality(benchmark::State& state) {
    const Project project = buildings().front().project;
    const Stage stage = buildStage(project, loadLevel(project.level).value());
    Screen screen(stage);
    std::vector<Contender> contenders;
    for (const auto& [name, quality] :
         {std::pair("low", Quality::Low), {"medium", Quality::Medium}, {"high", Quality::High}}) {
        std::vector<Picture> pictures = turningAt(project, stage, stage.setup.spawn);
        for (Picture& picture : pictures) {
            picture.quality = quality;
        }
        contenders.push_back(screen.drawing(name, pictures));
    }
    race(state, contenders, 24, Clock::Wall);
}

void frameInAMillionTriangles(benchmark::State& state) {
    Project project = zdm2Project();
    const Stage one = buildStage(project, loadLevel(project.level).value());
    const auto level = std::make_shared<const Level>(tiled(*one.level.level, 1'000'000));
    project.spawn.position = one.setup.spawn + Vec3(2, 0, 1).cwiseProduct(one.level.level->bounds.sizes());
    const Stage stage = buildStage(project, {project.level, level, std::make_shared<const CollisionMesh>(*level)});
    Screen chunked(stage);
    Screen whole(unchunked(stage));
    const std::vector<Picture> pictures = turningAt(project, stage, stage.setup.spawn);
    race(state, {chunked.drawing("chunks", pictures), whole.drawing("one buffer", pictures)}, pictures.size(),
         Clock::Wall);
}

double residentMegabytes() {
    double pages = 0.0;
    std::ifstream("/proc/self/statm") >> pages >> pages;
    return pages * 4096.0 / 1e6;
}

void editorAtRestAndReloading(benchmark::State& state) {
    const Scratch scratch;
    const std::string bytes = readFile(zdm2Project().level.file).value();
    MainWindow window(openWithProgress(nullptr, scratch.write("level.glb", bytes)).value());
    window.show();
    const auto runFor = [](int milliseconds) {
        QEventLoop loop;
        QTimer::singleShot(milliseconds, &loop, &QEventLoop::quit);
        loop.exec();
    };
    runFor(3000);
    while (state.KeepRunning()) {
        const std::clock_t start = std::clock();
        runFor(10'000);
        state.counters["idle % of a core"] = static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC * 10.0;
        for (int reload = 1; reload <= 35; ++reload) {
            scratch.write("level.glb", bytes);
            window.document().reloadMeshes({}, [&](const Result<void>& outcome) {
                if (!outcome) {
                    state.SkipWithError("the level did not reload");
                }
            });
            while (window.document().isLoading()) {
                runFor(10);
            }
            runFor(400);
            if (reload == 5 || reload == 35) {
                state.counters[reload == 5 ? "MB before" : "MB after 30 more"] = residentMegabytes();
            }
        }
    }
}

/// Counts pixels at 200 places in each real level. The figures are over the places where the level hides the player.
void cutoutSurvey(benchmark::State& state) {
    const RealLevel level = realLevels().at(static_cast<std::size_t>(state.range(0)));
    const Project project = projectOf(level);
    const Stage stage = buildStage(project, loadLevel(project.level).value());
    Snapshots snapshots({480, 270});
    snapshots.setStage(stage, {});
    std::array<double, allCutoutModes.size()> sums{};
    double hidden = 0.0;
    double worst = 1.0;
    double stray = 0.0;
    while (state.KeepRunning()) {
        for (const Stance& stance : stancesIn(stage, 200)) {
            const Picture picture = gameAt(project, stage, stance);
            if (playerVisibility(stage, *withCutoutMode(picture.main, CutoutMode::Off).cutout) > 0.98f) {
                continue;
            }
            hidden += 1.0;
            double fraction = 0.0;
            for (std::size_t mode = 0; mode < sums.size(); ++mode) {
                fraction = snapshots
                               .playerVisible({.main = withCutoutMode(picture.main, allCutoutModes[mode]),
                                               .instances = picture.instances})
                               .value();
                sums[mode] += fraction;
            }
            worst = std::min(worst, fraction);
            stray += strayCutPixels(snapshots, stage, picture);
        }
    }
    QString row = QString("%1 | %2").arg(level.name.c_str()).arg(hidden);
    for (const double sum : sums) {
        row += QString(" | %1").arg(100.0 * sum / hidden, 0, 'f', 1);
    }
    state.SetLabel((row + QString(" | %1 | %2").arg(100.0 * worst, 0, 'f', 1).arg(stray)).toStdString());
}

/// Draws views from all over the level, so that the hole has the sizes that it has in play.
void framesAroundTheLevel(benchmark::State& state) {
    const auto scenario = scenarioOf(buildings().front().project);
    Screen screen(scenario->stage);
    std::vector<Picture> with;
    std::vector<Picture> without;
    for (const Stance& stance : reachableStances(*scenario, 24)) {
        with.push_back(gameAt(scenario->project, scenario->stage, stance));
        without.push_back(with.back());
        without.back().main = withCutoutMode(with.back().main, CutoutMode::Off);
    }
    race(state, {screen.drawing("off", without), screen.drawing("the cutout", with)}, with.size(), Clock::Wall);
}

/// Counts pixels at 200 places on each building's reachable floor, with the defaults of a new project.
void surroundingsSurvey(benchmark::State& state) {
    const Building building = buildings().at(static_cast<std::size_t>(state.range(0)));
    const auto scenario = scenarioOf(building.project);
    Snapshots snapshots({480, 270});
    snapshots.setStage(scenario->stage, {});
    while (state.KeepRunning()) {
        const SurroundingsSurvey survey = surveySurroundings(snapshots, *scenario, 200);
        state.SetLabel(fmt::format("{} | {:.1f}% | {} | {:.2f}% | {:.1f}%", building.name, 100.0 * survey.shown,
                                   survey.clearViews, 100.0 * survey.meanChanged, 100.0 * survey.worstChanged));
    }
}

BENCHMARK(surroundingsSurvey)->DenseRange(0, 4)->Iterations(1)->Unit(benchmark::kSecond);
BENCHMARK(framesAroundTheLevel)->Iterations(11)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(frameWithTheCutout, newProject, Quality::Medium, true)->Iterations(11)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(frameWithTheCutout, medium, Quality::Medium, false)->Iterations(21)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(frameWithTheCutout, low, Quality::Low, false)->Iterations(21)->Unit(benchmark::kMillisecond);
BENCHMARK(frameByQuality)->Iterations(5)->Unit(benchmark::kMillisecond);
BENCHMARK(frameInAMillionTriangles)->Iterations(5)->Unit(benchmark::kMillisecond);
BENCHMARK(editorAtRestAndReloading)->Iterations(1)->Unit(benchmark::kMillisecond);

} // namespace

} // namespace sightline

int main(int argc, char** argv) {
    using namespace sightline;
    benchmark::Initialize(&argc, argv);
    benchmark::RegisterBenchmark("cutoutSurvey", cutoutSurvey)
        ->DenseRange(0, static_cast<int>(realLevels().size()) - 1)
        ->Iterations(1)
        ->Unit(benchmark::kSecond);
    const QTemporaryDir settings;
    qputenv("XDG_DATA_HOME", settings.path().toLocal8Bit());
    ChildImport::defaultProgram() = SIGHTLINE_PROGRAM;
    qputenv("SIGHTLINE_CACHE", "off");
    const auto ran = withApplication<QApplication>([&] {
        QSettings::setDefaultFormat(QSettings::IniFormat);
        QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, settings.path());
        applyTheme();
        benchmark::RunSpecifiedBenchmarks();
        return Result<void>();
    });
    if (!ran) {
        qWarning("%s", ran.error().text().c_str());
    }
    return ran ? 0 : 1;
}
