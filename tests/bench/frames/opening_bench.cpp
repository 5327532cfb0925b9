#include "base/text/json.h"
#include "bench/race.h"
#include "level/import/glb.h"
#include "level/scene/embree.h"
#include "model/cached_import.h"
#include "model/child_import.h"
#include "model/qt_text.h"
#include "shell/main_window.h"
#include "shell/open_project.h"
#include "support/scenes.h"
#include "support/suite.h"

#include <QDir>
#include <QTimer>
#include <assimp/Importer.hpp>
#include <assimp/postprocess.h>
#include <assimp/scene.h>

#include <fmt/format.h>
#include <fstream>
#include <thread>

namespace sightline {
namespace {

/// Writes copies of zdm2 as one mesh with positions, normals and texture coordinates.
Path writeTiledGlb(const Scratch& scratch, std::size_t triangles) {
    const Mesh mesh = tiled(importLevel(projectOf(realLevels().at(1)).level).value(), triangles).mesh;
    std::string binary(reinterpret_cast<const char*>(mesh.vertices.data()), mesh.vertices.size() * sizeof(Vertex));
    const std::size_t split = binary.size();
    binary.append(reinterpret_cast<const char*>(mesh.triangles.data()), mesh.triangles.size() * sizeof(Triangle));
    Json gltf =
        Json::parse(R"({"asset": {"version": "2.0"}, "scenes": [{"nodes": [0]}], "scene": 0, "nodes": [{"mesh": 0}],
        "meshes": [{"primitives": [{"attributes": {"POSITION": 0, "NORMAL": 1, "TEXCOORD_0": 2}, "indices": 3}]}]})");
    gltf["buffers"].push_back({{"byteLength", binary.size()}});
    gltf["bufferViews"] = {{{"buffer", 0}, {"byteLength", split}, {"byteStride", sizeof(Vertex)}},
                           {{"buffer", 0}, {"byteOffset", split}, {"byteLength", binary.size() - split}}};
    for (const int offset : {0, 12, 24}) {
        gltf["accessors"].push_back({{"bufferView", 0},
                                     {"byteOffset", offset},
                                     {"componentType", 5126},
                                     {"count", mesh.vertices.size()},
                                     {"type", offset < 24 ? "VEC3" : "VEC2"}});
    }
    gltf["accessors"].push_back(
        {{"bufferView", 1}, {"componentType", 5125}, {"count", 3 * mesh.triangles.size()}, {"type", "SCALAR"}});
    return scratch.write(std::to_string(triangles) + ".glb", packGlb(gltf.dump(), binary));
}

void openBare(const Path& file) {
    Assimp::Importer importer;
    const aiMesh& mesh = *importer.ReadFile(toUtf8(file), aiProcess_Triangulate)->mMeshes[0];
    const EmbreeScene scene(rtcNewScene(embreeDevice()));
    rtcSetSceneFlags(scene.get(), RTC_SCENE_FLAG_ROBUST);
    RTCGeometry geometry = rtcNewGeometry(embreeDevice(), RTC_GEOMETRY_TYPE_TRIANGLE);
    std::copy_n(mesh.mVertices, mesh.mNumVertices,
                static_cast<aiVector3D*>(rtcSetNewGeometryBuffer(geometry, RTC_BUFFER_TYPE_VERTEX, 0, RTC_FORMAT_FLOAT3,
                                                                 12, mesh.mNumVertices)));
    auto* corners = static_cast<unsigned*>(
        rtcSetNewGeometryBuffer(geometry, RTC_BUFFER_TYPE_INDEX, 0, RTC_FORMAT_UINT3, 12, mesh.mNumFaces));
    for (const aiFace& face : std::span(mesh.mFaces, mesh.mNumFaces)) {
        corners = std::copy_n(face.mIndices, 3, corners);
    }
    rtcCommitGeometry(geometry);
    rtcAttachGeometry(scene.get(), geometry);
    rtcReleaseGeometry(geometry);
    rtcCommitScene(scene.get());
}

void openOurs(const Path& file, const LevelImporter& importer = ChildImport()) {
    Project project;
    project.level.file = file;
    benchmark::DoNotOptimize(buildStage(project, loadLevel(project.level, {}, {}, {}, importer).value()).setup.spawn);
}

/// Returns the memory of this process and its children, without shared libraries.
double privateMegabytes() {
    const auto of = [](const std::string& process) {
        std::array<double, 3> pages{};
        std::ifstream("/proc/" + process + "/statm") >> pages[0] >> pages[1] >> pages[2];
        return (pages[1] - pages[2]) * 4096e-6;
    };
    double total = of("self");
    std::ifstream children("/proc/self/task/" + std::to_string(QCoreApplication::applicationPid()) + "/children");
    for (std::string child; children >> child;) {
        total += of(child);
    }
    return total;
}

double peakOf(const std::function<void()>& work) {
    malloc_trim(0);
    const double before = privateMegabytes();
    double peak = before;
    {
        const std::jthread sampler([&](const std::stop_token& stop) {
            for (; !stop.stop_requested(); std::this_thread::sleep_for(std::chrono::milliseconds(2))) {
                peak = std::max(peak, privateMegabytes());
            }
        });
        work();
    }
    return peak - before;
}

void opening(benchmark::State& state, std::size_t triangles) {
    const Scratch scratch;
    const Path file = writeTiledGlb(scratch, triangles);
    race(state, {{"bare", [&] { openBare(file); }}, {"Sightline", [&] { openOurs(file); }}}, triangles, Clock::Wall);
    state.counters["bare MB"] = peakOf([&] { openBare(file); });
    state.counters["our MB"] = peakOf([&] { openOurs(file); });

    MainWindow window(OpenedProject{});
    window.show();
    QTest::qWait(1000);
    QElapsedTimer sinceEvent;
    qint64 longest = 0;
    QTimer heartbeat;
    QObject::connect(&heartbeat, &QTimer::timeout, [&] { longest = std::max(longest, sinceEvent.restart()); });
    heartbeat.start(5);
    sinceEvent.start();
    const auto stallIn = [&](const std::function<void()>& work) {
        longest = 0;
        sinceEvent.restart();
        work();
        return static_cast<double>(std::max(longest, sinceEvent.elapsed()));
    };
    // The viewport is hidden, because a software renderer takes seconds to draw a frame of this size.
    window.centralWidget()->hide();
    Document& document = window.document();
    state.counters["opening stall ms"] = stallIn([&] { document.replace(openWithProgress(&window, file).value()); });
    state.counters["collision edit stall ms"] = stallIn([&] {
        document.edit("no collision", [&](Project& project) {
            project.imported.push_back(
                {.identity = {document.stage().level.level->objects.front().name}, .collides = false});
        });
        const auto waitForLoad = [&] {
            while (document.isLoading()) {
                QTest::qWait(1);
            }
        };
        waitForLoad();
        document.undo();
        waitForLoad();
    });
}

Path writeTiledObj(const Scratch& scratch, std::size_t triangles) {
    const Mesh mesh = tiled(importLevel(projectOf(realLevels().at(1)).level).value(), triangles).mesh;
    std::string text;
    for (const Vertex& vertex : mesh.vertices) {
        text += fmt::format("v {} {} {}\n", vertex.position.x(), vertex.position.y(), vertex.position.z());
    }
    for (const auto& [a, b, c] : mesh.triangles) {
        text += fmt::format("f {} {} {}\n", a + 1, b + 1, c + 1);
    }
    return scratch.write("tiled.obj", text);
}

void reopening(benchmark::State& state, Path (*write)(const Scratch&, std::size_t), std::size_t triangles) {
    const Scratch scratch;
    qputenv("SIGHTLINE_CACHE", toUtf8(scratch.path("cache")).c_str());
    const Path file = write(scratch, triangles);
    openOurs(file, importWithCache);
    race(state, {{"bare", [&] { openBare(file); }}, {"cached", [&] { openOurs(file, importWithCache); }}}, triangles,
         Clock::Wall);
    qputenv("SIGHTLINE_CACHE", "off");
}

BENCHMARK_CAPTURE(reopening, glb 100k, writeTiledGlb, 100'000)->Iterations(9)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(reopening, glb 1M, writeTiledGlb, 1'000'000)->Iterations(9)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(reopening, obj 100k, writeTiledObj, 100'000)->Iterations(9)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(reopening, obj 1M, writeTiledObj, 1'000'000)->Iterations(5)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(opening, 1M, 1'000'000)->Iterations(21)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(opening, 10M, 10'000'000)->Iterations(3)->Unit(benchmark::kMillisecond);

} // namespace
} // namespace sightline
