#include "bench/race.h"
#include "c_api/handles.h"
#include "model/document.h"
#include "model/object_flags.h"
#include "model/qt_text.h"
#include "model/table_edits.h"
#include "project/document/project_file.h"
#include "project/tables/weapon_file.h"
#include "shell/main_window.h"
#include "shell/open_project.h"
#include "support/large_inputs.h"
#include "support/scenes.h"
#include "support/suite.h"

#include <QAction>
#include <QBuffer>
#include <QProcess>
#include <QRegularExpression>

namespace sightline {
namespace {

/// The real window, without the viewport, whose software renderer would dwarf everything else.
struct Window {
    explicit Window(Project project) : window(OpenedProject{std::move(project)}) {
        window.show();
        window.centralWidget()->hide();
        QTest::qWait(300);
    }
    Window(const Window&) = delete;
    Window& operator=(const Window&) = delete;
    ~Window() { window.autosave().discard(); }

    MainWindow window;
    Document& document = window.document();
};

/// "per second" is for the large size. The ratio is the small one's time divided by the large one's.
void raceSizes(benchmark::State& state, const std::function<void()>& large, const std::function<void()>& small) {
    race(state, {{"large", large}, {"a tenth", small}}, 1, Clock::Wall);
}

Project projectOfUpgrades(std::size_t count) {
    Project project;
    project.tables = {{"large.upgrades", std::make_shared<const CurveTable>(tableOfUpgrades(count))}};
    return project;
}

/// Returns the kilobytes that each of 100 edits adds to the heap.
double kilobytesPerEdit(const std::function<void()>& edit) {
    edit();
    const double before = heapInUse();
    for (int step = 0; step < 100; ++step) {
        edit();
    }
    return (heapInUse() - before) / 1e5;
}

/// Each build has a tenth of 1,000 upgrades, and 20 of those are bound to the gun.
Project projectOfFights(std::size_t builds) {
    Project project = projectOfUpgrades(1000);
    const std::vector<Upgrade>& upgrades = project.tables[0].table->upgrades;
    for (std::size_t index = 0; index < 20; ++index) {
        project.enemies.push_back({{"Enemy " + std::to_string(index)}, 100.0f + 50.0f * static_cast<float>(index)});
        project.bindings.push_back({{"Binding"}, "gun.damage", upgrades[index].tag, "0", BindingOperation::Add});
    }
    project.metrics.push_back({{"Overkill"}, "shots_to_kill * gun.damage - health"});
    for (std::size_t build = 0; build < builds; ++build) {
        Build& added = project.builds.emplace_back(Build{{"Build " + std::to_string(build)}});
        for (std::size_t index = build % 10; index < upgrades.size(); index += 10) {
            added.ranks.emplace_back(upgrades[index].tag, 1);
        }
    }
    return project;
}

/// Times a cell edit up to the refreshed balance grid, in the balance layout.
void followEditInGrid(benchmark::State& state) {
    Window many(projectOfFights(200));
    Window few(projectOfFights(20));
    const auto editOf = [](Window& window) {
        window.window.findChild<QAction*>("balanceLayout")->trigger();
        QTest::qWait(300);
        return [&window, value = 1.0f]() mutable {
            editTable(window.document, 0, "edit", [&](CurveTable& table) { return table.setCell(0, 0, ++value); });
        };
    };
    race(state, {{"20 builds", editOf(few)}, {"200 builds", editOf(many)}}, 1, Clock::Wall);
}

void loadUpgrades(benchmark::State& state) {
    const Scratch scratch;
    Window editor({});
    const auto opener = [&](std::size_t count) {
        const std::string name = std::to_string(count);
        scratch.write(name + ".upgrades", formatWeaponFile(tableOfUpgrades(count)));
        return [&editor, file = scratch.write(name + ".sightline", R"({"tables": [")" + name + R"(.upgrades"]})")] {
            editor.document.replace(openWithProgress(&editor.window, file).value());
        };
    };
    raceSizes(state, opener(5000), opener(500));
}

void editCell(benchmark::State& state) {
    Window large(projectOfUpgrades(static_cast<std::size_t>(state.range())));
    Window small(projectOfUpgrades(static_cast<std::size_t>(state.range()) / 10));
    const auto editOf = [](Window& editor) {
        return [&editor] {
            editTable(editor.document, 0, "edit",
                      [](CurveTable& table) { return table.setCell(0, 0, *table.rows[0].cells[0] + 1.0f); });
        };
    };
    raceSizes(state, editOf(large), editOf(small));
    state.counters["kB per edit"] = kilobytesPerEdit(editOf(large));
    state.counters["kB at a tenth"] = kilobytesPerEdit(editOf(small));
}

void lockVolume(benchmark::State& state) {
    Window large(projectOfVolumes(20'000));
    Window small(projectOfVolumes(2000));
    const auto toggleOf = [](Window& editor) {
        return [&editor] {
            const Volume& volume = editor.document.project().volumes[1000];
            setObjectsLocked(editor.document, {refOf(volume)}, !volume.identity.locked);
        };
    };
    raceSizes(state, toggleOf(large), toggleOf(small));
    state.counters["kB per edit"] = kilobytesPerEdit(toggleOf(large));
    state.counters["kB at a tenth"] = kilobytesPerEdit(toggleOf(small));
}

void duplicateAllAndUndo(benchmark::State& state) {
    Window large(projectOfVolumes(20'000));
    Window small(projectOfVolumes(2000));
    const auto duplicateOf = [](Window& editor) {
        return [&editor] {
            editor.window.findChild<QAction*>("selectAll")->trigger();
            editor.window.findChild<QAction*>("duplicate")->trigger();
            editor.document.undo();
        };
    };
    raceSizes(state, duplicateOf(large), duplicateOf(small));
}

void addVolumesByC(benchmark::State& state) {
    const auto adder = [](std::size_t count) {
        return [count] {
            sl_data* data = sl_data_create();
            sl_volume volume = sl_volume_default();
            for (std::size_t index = 0; index < count; ++index) {
                volume.centre = toC(placeInRows(index, count));
                sl_data_add_volume(data, &volume, nullptr);
            }
            sl_data_destroy(data);
        };
    };
    raceSizes(state, adder(20'000), adder(2000));
}

/// Returns the peak resident memory of `sightline render` on a project.
double megabytesToRender(const Scratch& scratch, const Project& project) {
    const Path file = scratch.path("project.sightline");
    scratch.write(file.filename(), formatProject(project, file));
    QProcess process;
    process.start(SIGHTLINE_PROGRAM, {"render", qPath(file), "--player", "0,0,0", "--yaw", "0", "--size", "320x180",
                                      "-o", qPath(scratch.path("view.png"))});
    double peak = 0.0;
    while (process.state() != QProcess::NotRunning && !process.waitForFinished(5)) {
        if (QFile status(QString("/proc/%1/status").arg(process.processId())); status.open(QIODevice::ReadOnly)) {
            peak = std::max(
                peak, QRegularExpression(R"(VmHWM:\s*(\d+))").match(status.readAll()).captured(1).toDouble() / 1e3);
        }
    }
    return process.exitCode() == 0 ? peak : NAN;
}

using MakeCopies = Project (*)(const Scratch&, std::size_t);

void memoryOfCopies(benchmark::State& state, MakeCopies make, std::size_t count) {
    const Scratch scratch;
    while (state.KeepRunning()) {
        state.counters["MB"] = megabytesToRender(scratch, make(scratch, count));
        state.counters["MB at a tenth"] = megabytesToRender(scratch, make(scratch, count / 10));
    }
}

Project turtles(const Scratch& /*scratch*/, std::size_t count) {
    Yard yard;
    for (std::size_t index = 0; index < count; ++index) {
        yard.actor(ActorKind::Turtle, placeInRows(index, count));
    }
    return yard.project;
}

Project propsLike(const PropSettings& prop, std::size_t count) {
    Yard yard;
    for (std::size_t index = 0; index < count; ++index) {
        yard.project.props.push_back({{"Copy"}, prop});
        yard.project.props.back().settings.position = placeInRows(index, count);
    }
    return yard.project;
}

Project meshProps(const Scratch& /*scratch*/, std::size_t count) {
    return propsLike({.shape = PropShape::MeshFile, .file = realLevelOrOwn("godot_zdm2").file}, count);
}

Project pillars(const Scratch& /*scratch*/, std::size_t count) {
    return propsLike({.shape = PropShape::Pillar}, count);
}

Project importedRocks(const Scratch& scratch, std::size_t count) {
    std::vector<Eigen::Affine3f> placements(count);
    for (std::size_t index = 0; index < count; ++index) {
        placements[index] = placementTransform(placeInRows(index, count), 0.0f);
    }
    Project project;
    project.level.file = scratch.write("rocks.glb", repeatedMeshGlb(rockMesh(), placements));
    return project;
}

Project textures(const Scratch& scratch, std::size_t count) {
    QImage image(4096, 4096, QImage::Format_RGB32);
    image.fill(Qt::gray);
    QBuffer png;
    image.save(&png, "PNG");
    QString obj = "mtllib walls.mtl\nv -9 0 -9\nv 0 0 9\nv 9 0 -9\nvt 0 0\n";
    QString materials;
    for (std::size_t index = 0; index < count; ++index) {
        scratch.write(std::to_string(index) + ".png", png.data().toStdString());
        materials += QString("newmtl m%1\nmap_Kd %1.png\n").arg(index);
        obj += QString("usemtl m%1\nf 1/1 2/1 3/1\n").arg(index);
    }
    scratch.write("walls.mtl", materials.toStdString());
    Project project;
    project.level.file = scratch.write("walls.obj", obj.toStdString());
    return project;
}

BENCHMARK(loadUpgrades)->Iterations(5)->Unit(benchmark::kMillisecond);
BENCHMARK(editCell)->Arg(2500)->Arg(5000)->Iterations(21)->Unit(benchmark::kMillisecond);
BENCHMARK(followEditInGrid)->Iterations(31)->Unit(benchmark::kMillisecond);
BENCHMARK(lockVolume)->Iterations(11)->Unit(benchmark::kMillisecond);
BENCHMARK(duplicateAllAndUndo)->Iterations(3)->Unit(benchmark::kMillisecond);
BENCHMARK(addVolumesByC)->Iterations(3)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(memoryOfCopies, turtles, turtles, 2000)->Iterations(1);
BENCHMARK_CAPTURE(memoryOfCopies, meshProps, meshProps, 100)->Iterations(1);
BENCHMARK_CAPTURE(memoryOfCopies, pillars, pillars, 10'000)->Iterations(1);
BENCHMARK_CAPTURE(memoryOfCopies, importedRocks, importedRocks, 5000)->Iterations(1);
BENCHMARK_CAPTURE(memoryOfCopies, textures, textures, 40)->Iterations(1);

} // namespace

} // namespace sightline
