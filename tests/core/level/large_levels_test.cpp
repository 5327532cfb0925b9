#include "level/import/level_cache.h"
#include "support/large_inputs.h"
#include "support/scenes.h"
#include "support/suite.h"

#include <fstream>

namespace sightline {
namespace {

/// Returns placements that turn, stretch, shear and mirror.
std::vector<Eigen::Affine3f> oddPlacements(std::size_t count) {
    Dice dice(4);
    std::vector<Eigen::Affine3f> placements;
    for (std::size_t index = 0; index < count; ++index) {
        const float size = dice.between(0.5f, 2.0f);
        const Vec3 scale = index % 2 == 0 ? Vec3(Vec3::Constant(size))
                                          : Vec3(index % 3 == 0 ? -size : size, dice.between(0.5f, 3.0f), 1.0f);
        placements.emplace_back(placementTransform(placeInRows(index, count), dice.between(-180, 180)) *
                                Eigen::Scaling(scale) * Eigen::AngleAxisf(index % 5 == 0 ? 0.5f : 0.0f, Vec3::UnitZ()));
    }
    return placements;
}

/// Checks that two scenes answer rays, packets, sweeps and overlaps alike, within `region`.
void compareScenes(const CollisionScene& ours, const CollisionScene& twin, const Box3& region) {
    Dice dice(9);
    std::vector<Ray> rays;
    int touches = 0;
    for (int attempt = 0; attempt < 1000; ++attempt) {
        const Vec3 place = region.min() + region.sizes().cwiseProduct(
                                              Vec3(dice.between(0, 1), dice.between(0, 1), dice.between(0, 1)));
        rays.push_back({place, dice.direction(), 20.0f});
        const Capsule body{place, 0.35f, 1.8f};
        if (const Box3 around(place - Vec3::Ones(), place + Vec3::Ones()); attempt % 10 == 0) {
            VERIFY_NEAR(static_cast<double>(ours.trianglesIn(around).size()),
                        static_cast<double>(twin.trianglesIn(around).size()), 1.0);
        }
        const auto overlap = twin.overlapCapsule(body);
        VERIFY_NEAR(ours.overlapCapsule(body).value_or(Overlap()).depth, overlap.value_or(Overlap()).depth, 1e-3);
        if (!overlap) {
            const Vec3 motion = flat(dice.direction()) * 2.0f;
            const auto hit = twin.sweepCapsule(body, motion);

            VERIFY_NEAR(ours.sweepCapsule(body, motion).value_or(Hit()).distance, hit.value_or(Hit()).distance, 5e-3);
            touches += hit ? 1 : 0;
        }
    }
    std::vector<std::optional<Hit>> inPackets(rays.size());
    std::vector<bool> blocked;
    ours.castRays(rays, inPackets);
    ours.blockRays(rays, blocked);
    int rockHits = 0;
    for (std::size_t index = 0; index < rays.size(); ++index) {
        const auto expected = twin.castRay(rays[index]);
        QCOMPARE(blocked[index], expected.has_value());
        for (const std::optional<Hit>& hit : {ours.castRay(rays[index]), inPackets[index]}) {
            QCOMPARE(hit.has_value(), expected.has_value());
            if (hit) {
                VERIFY_NEAR(hit->distance, expected->distance, 1e-3);
                VERIFY_NEAR(hit->normal, expected->normal, 0.02);
                QCOMPARE(hit->backFace, expected->backFace);
                QCOMPARE(hit->object.index, expected->object.index);
                rockHits += hit->point.y() > 0.01f ? 1 : 0;
            }
        }
    }
    QVERIFY(touches > 25 && rockHits > 100);
}

std::string roomObj(float height, const std::string& more = "") {
    return QString("v -9 0 -9\nv -9 0 9\nv 9 0 9\nv 9 0 -9\nv -9 %1 -9\nv -9 %1 9\nv 9 %1 9\nv 9 %1 -9\no Room\nf 1 2 "
                   "3 4\nf 8 7 6 5\n")
               .arg(height)
               .toStdString() +
           more;
}

QString warningsAbout(const std::string& obj) {
    const Scratch scratch;
    Project project;
    project.level.file = scratch.write("level.obj", obj);
    QString text;
    for (const Problem& warning : buildStage(project, loadLevel(project.level).value()).warnings()) {
        text += QString::fromStdString(warning.cause);
    }
    return text;
}

} // namespace

class LargeLevelsTest : public QObject {
    Q_OBJECT

private slots:
    void instancesCollideLikeSeparateMeshes() {
        const Scratch scratch;
        const std::vector<Eigen::Affine3f> placements = oddPlacements(100);
        const Level ours = importLevel({scratch.write("shared.glb", repeatedMeshGlb(rockMesh(), placements))}).value();
        const Level twin =
            importLevel({scratch.write("apart.glb", repeatedMeshGlb(rockMesh(), placements, false))}).value();
        QCOMPARE(ours.placements.size(), 100U);
        QVERIFY(twin.placements.empty());
        QCOMPARE(ours.triangleCount(), twin.triangleCount());
        QCOMPARE(ours.mesh.triangles.size(), 12 + 2 * (twin.triangleCount() - 12) / 100); // One is mirrored.
        for (std::size_t index = 0; index < ours.objects.size(); ++index) {
            VERIFY_NEAR(ours.objects[index].bounds.min(), twin.objects[index].bounds.min(), 1e-4);
            VERIFY_NEAR(ours.objects[index].bounds.max(), twin.objects[index].bounds.max(), 1e-4);
        }
        compareScenes(CollisionScene(std::make_shared<const CollisionMesh>(ours)),
                      CollisionScene(std::make_shared<const CollisionMesh>(twin)),
                      {Vec3(-15, 0.05f, -32), Vec3(15, 1.5f, -3)});
    }

    void meshPropsShareTheirFileAndCollideWhereTheyAreDrawn() {
        const Scratch scratch;
        Project project;
        const Path file = scratch.write("rocks.glb", repeatedMeshGlb(rockMesh(), oddPlacements(64)));
        project.props = {{{"A"}, {PropShape::MeshFile, {0, 1.5f, 0}, {400, 5, 400}, 0.0f, white, false, file}},
                         {{"B"}, {PropShape::MeshFile, {1, 1.2f, -2}, {300, 6, 500}, 10.0f, white, false, file}}};
        const Stage stage = buildStage(project, loadLevel({}, meshFilesOf(project)).value());
        QCOMPARE(stage.scene->props()[0]->instances()[1].mesh, stage.scene->props()[1]->instances()[1].mesh);
        std::vector<SharedCollisionMesh> copies;
        copies.reserve(stage.props.size());
        for (const StagedProp& prop : stage.props) {
            copies.push_back(std::make_shared<const CollisionMesh>(propMesh(prop.settings, prop.source.get())));
        }
        const CollisionScene twin(nullptr, copies);
        VERIFY_NEAR(stage.scene->bounds().max(), twin.bounds().max(), 1e-3);
        compareScenes(*stage.scene, twin, {Vec3(-12, 0.5f, -26), Vec3(12, 2.0f, -3)});
    }

    void propsCountTowardTheTriangleLimit() {
        for (const PropShape shape :
             {PropShape::Box, PropShape::Pillar, PropShape::Ramp, PropShape::Stairs, PropShape::StreetLight}) {
            const PropSettings prop{.shape = shape, .size = {1, 3.1f, 2}};
            QCOMPARE(propTriangles(prop), propMesh(prop).triangles.size());
            QCOMPARE(propTriangles(formOf(prop)), propTriangles(prop));
        }
        Project project;
        project.props.resize(2498, {{"Stairs"}, {.shape = PropShape::Stairs, .size = {1, 200, 1}}}); // Each has 8,004.
        VERIFY_OK(checkTriangleTotal(project, {}));
        project.props.push_back(project.props.back());
        VERIFY_CONTAINS(errorOf(checkTriangleTotal(project, {})), "the props have 20001996 triangles");
    }

    void aBinaryStlIsCountedFromItsHeader() {
        const Scratch scratch;
        for (const std::string start : {"solid", "other"}) {
            const std::uint32_t facets = 50'000'000; // The file is sparse, and too large to be read.
            const Path file = scratch.write("huge.stl", start + std::string(75, ' ') +
                                                            std::string(reinterpret_cast<const char*>(&facets), 4));
            std::filesystem::resize_file(file, 84 + 50 * std::uintmax_t{facets});
            VERIFY_CONTAINS(errorOf(importLevel({file})), "the level has 50000000 triangles");
        }
    }

    void lowCeilingsAndDoorsSuggestAMiniature() {
        VERIFY_CONTAINS(warningsAbout(roomObj(0.9f)), "its ceilings are about 0.9 m high");
        QVERIFY(!warningsAbout(roomObj(2.4f)).contains("miniature"));
        const auto doors = [](float height) {
            return QString("v 0 0 0\nv 0.5 0 0\nv 0 %1 0\no DoorA\nf 9 10 11\no DoorB\nf 11 10 9\n")
                .arg(height)
                .toStdString();
        };
        VERIFY_CONTAINS(warningsAbout(roomObj(2.0f, doors(1.1f))), "its doors are about 1.1 m high");
        QVERIFY(!warningsAbout(roomObj(2.4f, doors(2.1f))).contains("miniature"));
        QVERIFY(!warningsAbout(roomObj(3.0f, doors(0.7f))).contains("miniature")); // They are a cupboard's.
    }

    void aCachedLevelIsUsedOnlyWhileEverythingItReadIsTheSame() {
        const Scratch scratch;
        const LevelCache cache{scratch.path("cache"), "one"};
        scratch.write("room.mtl", "newmtl stone\nmap_Kd stone.png\n");
        const LevelSource source{scratch.write("room.obj", "mtllib room.mtl\nusemtl stone\n" + roomObj(3))};
        const auto isCachedUntil = [&](const std::function<void()>& change) {
            Result<Level> level = importLevel(source);
            cache.store(source, level);
            const auto cached = cache.find(source);
            const bool isSame = cached && cached->mesh.triangles == level->mesh.triangles &&
                                cached->warnings == level->warnings && cached->bounds.max() == level->bounds.max();
            change();
            return isSame && !cache.find(source);
        };
        const auto editUnnoticeably = [&](const Path& name, const std::string& text) {
            const auto written = std::filesystem::last_write_time(scratch.path(name));
            std::filesystem::last_write_time(scratch.write(name, text), written);
        };
        QVERIFY(isCachedUntil([&] { editUnnoticeably("room.obj", "mtllib room.mtl\nusemtl stone\n" + roomObj(4)); }));
        QVERIFY(isCachedUntil([&] { scratch.write("Stone.PNG", "a texture that was missing"); }));
        QVERIFY(isCachedUntil([&] { editUnnoticeably("Stone.PNG", "A TEXTURE THAT WAS MISSING"); }));
        QVERIFY(isCachedUntil([&] { editUnnoticeably("room.mtl", "newmtl stone\nmap_Kd brick.png\n"); }));
        QVERIFY(isCachedUntil([&] { std::filesystem::remove(scratch.path("room.mtl")); }));
        QVERIFY(!isCachedUntil([] {}));
        QVERIFY(!cache.find({source.file, 2.0f}));
        QVERIFY(!(LevelCache{cache.folder, "two"}.find(source)));
    }

    void aDamagedCacheEntryIsNeverUsed() {
        const Scratch scratch;
        const LevelCache cache{scratch.path("cache"), "one"};
        const LevelSource source{scratch.write("room.obj", roomObj(3))};
        Result<Level> level = importLevel(source);
        cache.store(source, level);
        const Path entry = "cache" / std::filesystem::directory_iterator(cache.folder)->path().filename();
        const std::string whole = scratch.read(entry);
        for (std::size_t at = 0; at < whole.size(); ++at) {
            std::string damaged = whole;
            damaged[at] = static_cast<char>(damaged[at] ^ 0x10);
            for (const std::string& bytes : {damaged, whole.substr(0, at)}) {
                std::ofstream(scratch.path(entry), std::ios::binary) << bytes;
                QVERIFY2(!cache.find(source), qPrintable(QString::number(at)));
            }
        }
        scratch.write(entry, whole);
        QVERIFY(cache.find(source));

        const LevelCache small{cache.folder, "one", whole.size() * 3 / 2};
        std::filesystem::last_write_time(scratch.path(entry),
                                         std::filesystem::file_time_type::clock::now() - std::chrono::hours(1));
        small.store({source.file, 2.0f}, level);
        QVERIFY(!cache.find(source) && cache.find({source.file, 2.0f}));
    }
};

SIGHTLINE_SUITE(LargeLevelsTest)

} // namespace sightline

#include "large_levels_test.moc"
