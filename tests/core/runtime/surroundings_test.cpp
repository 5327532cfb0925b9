#include "audit/explore/explore.h"
#include "simulation/cutout/visibility.h"
#include "support/c_api.h"
#include "support/suite.h"
#include "support/tours.h"

namespace sightline {
namespace {

CutoutFrame frameAtRest(const Stage& stage, const Vec3& feet = Vec3::Zero(), float yaw = 0.0f) {
    const CameraRig rig = rigAtRest(stage, feet, yaw);
    return cutoutOf(rig, rig.camera.view, {feet});
}

float surroundingsShown(const Stage& stage, const Vec3& feet = Vec3::Zero(), float yaw = 0.0f) {
    return pointsVisibility(stage, frameAtRest(stage, feet, yaw), rigAtRest(stage, feet, yaw).camera.view.pose,
                            findSurroundings(stage, feet, 4.0f, 0.5f));
}

/// Returns the radius of the hole, which counts as 0 once it has narrowed to the body.
float holeSize(const CameraRig& rig) {
    return rig.surroundings.radius.value * (1.0f - rig.surroundings.narrowing.value);
}

} // namespace

class SurroundingsTest : public QObject {
    Q_OBJECT

private slots:
    void theHoleGrowsForAWallAndNotForAPillar() {
        Yard wall = newYard().add("Wall", {-30, 0, 2}, {30, 9, 2.3f});
        VERIFY_BELOW(0.99f, surroundingsShown(wall.stage()));
        // Seen from 6.1 m behind, the edge of a disc of 4 m is 41 degrees off the middle.
        VERIFY_BELOW(frameAtRest(wall.stage()).coneRadius(), 6.7f * std::tan(radians(41.0f)) + 0.5f);
        wall.project.game.view.cutout.clearRadius = 0.0f;
        VERIFY_BELOW(surroundingsShown(wall.stage()), 0.6f);

        for (const float halfWidth : {0.15f, 0.3f, 0.5f}) {
            for (const float distance : {0.6f, 1.5f, 2.0f, 3.0f, 4.0f}) {
                const Stage stage =
                    newYard()
                        .add("Pillar", {-halfWidth, 0, distance}, {halfWidth, 9, distance + 2.0f * halfWidth})
                        .stage();
                VERIFY_NEAR(frameAtRest(stage).coneRadius(), 1.3, 0.2);
                QCOMPARE(frameAtRest(stage).coneNarrowing(), 0.0f);
            }
        }
    }

    void aClearViewCutsOnlyTheBodysOutline() {
        // The corridor's walls hide only what the character cannot see either.
        const CutoutFrame frame = frameAtRest(
            newYard().add("Left", {-3, 0, -30}, {-0.9f, 9, 30}).add("Right", {0.9f, 0, -30}, {3, 9, 30}).stage());
        QCOMPARE(cutAmount(frame, {0.9f, 1.3f, 1.0f}, -Vec3::UnitX()), 0.0f);
        QCOMPARE(cutAmount(frame, {0.0f, 1.3f, 1.0f}, Vec3::UnitZ()), 1.0f);
    }

    void aFloorOverheadOpensAndASlopeBehindStays() {
        VERIFY_BELOW(0.99f, surroundingsShown(scenarioOf(cameraCase("house.obj"))->stage));
        for (const Yard& yard : {Yard(), newYard()}) {
            CutoutFrame frame = frameAtRest(yard.stage());
            frame.narrowing = 0.0f;
            const Vec3 point(0.7f, 2.5f, 3.5f);
            QCOMPARE(cutAmount(frame, point, Vec3::UnitY()), 1.0f);
            QCOMPARE(cutAmount(frame, point, Vec3(0.0f, 3.5f, 2.5f).normalized()), 1.0f);  // A pitched roof.
            QCOMPARE(cutAmount(frame, point, Vec3(0.0f, 3.5f, -2.5f).normalized()), 0.0f); // A slope from the feet.
        }
    }

    void aCeilingAboveTheEyeStaysWhileAWallIsCut() {
        const CutoutFrame frame = frameAtRest(newYard().add("Wall", {-30, 0, 2}, {30, 9, 2.3f}).stage());
        QCOMPARE(cutAmount(frame, {1.0f, frame.eye.y() - 0.1f, 2.3f}, Vec3::UnitZ()), 1.0f);
        QCOMPARE(cutAmount(frame, {1.0f, frame.eye.y() + 0.3f, 2.3f}, -Vec3::UnitY()), 0.0f);
    }

    void aOneSidedWallThatIsNotDrawnNeedsNoHole() {
        Project project = cameraCase("one-sided-wall.gltf");
        QCOMPARE(frameAtRest(scenarioOf(project)->stage).coneNarrowing(), 1.0f);
        project.drawsBackFaces = true;
        VERIFY_BELOW(3.0f, frameAtRest(scenarioOf(project)->stage).coneRadius());
    }

    void onlyARoofDarkensTheSky() {
        QCOMPARE(frameAtRest(newYard().add("Roof", {-9, 3, -9}, {9, 4, 9}).stage()).darkness, 1.0f);
        QCOMPARE(frameAtRest(newYard().add("Beam", {-9, 3, -0.5f}, {9, 4, 0.5f}).stage()).darkness, 0.0f);
        QCOMPARE(frameAtRest(Yard().add("Roof", {-9, 3, -9}, {9, 4, 9}).stage()).darkness, 0.0f);
    }

    void theHoleDoesNotFlickerAlongARowOfWindows() {
        Yard yard = newYard();
        yard.project.game.view.camera.walk.rotationTightness = yard.project.game.view.camera.run.rotationTightness =
            1e9f;
        for (int index = 0; index < 12; ++index) {
            const float x = 5.0f * static_cast<float>(index) + 8.0f;
            yard.add("Pier", {x, 0, 3}, {x + 2.5f, 9, 3.3f});
        }
        const auto rigs =
            rigsAlong(yard.stage().cameraScene(), 16.0f, [](float seconds) { return Vec3(6.0f * seconds, 0, 0); });
        QCOMPARE(holeSize(rigs.front()), 0.0f);
        for (std::size_t tick = 240; tick < 600; ++tick) {
            VERIFY_NEAR(holeSize(rigs[tick]), holeSize(rigs[240]), 0.6);
        }
        VERIFY_BELOW(2.0f, holeSize(rigs[240]));
        VERIFY_BELOW(holeSize(rigs.back()), 0.01f);
    }

    void theCApiCutsTheSurroundingsAndThinsActors() {
        const auto scenario = scenarioOf(newYard().add("Wall", {-30, 0, 2}, {30, 9, 2.3f}).project);
        const CHandle<sl_data> data = loadedByC(formatRuntimeData(buildRuntimeData(*scenario)));
        const sl_camera_input input = sl_camera_input_default();
        const CHandle<sl_camera> camera = cameraByC(data.get(), input);
        const sl_collision collision = callbacksOnto(*scenario->stage.cameraWorld);
        const sl_vec3 besideThePlayer{2.2f, 2.0f, 2.3f};
        QCOMPARE(sl_camera_cut_amount(camera.get(), besideThePlayer, {0, 0, 1}), 0.0f);
        sl_camera_update(camera.get(), 0.0, &input, &collision, nullptr, nullptr);
        QCOMPARE(sl_camera_cut_amount(camera.get(), besideThePlayer, {0, 0, 1}), 1.0f);
        QCOMPARE(sl_camera_actor_cut_amount(camera.get(), {0, 1.4f, 1}, {0, 0, 1}), 1.0f);
        QCOMPARE(sl_camera_actor_cut_amount(camera.get(), {0, 1.4f, 1}, {1, 0, 0}), 0.0f);
        QCOMPARE(sl_camera_actor_cut_amount(camera.get(), {1, 1.4f, 1}, {0, 0, 1}), 0.0f);
        QCOMPARE(sl_camera_actor_cut_amount(camera.get(), {0, 0.5f, -1}, {0, 0, 1}), 0.0f);
    }

    void theSurroundingsShowInRealBuildings_data() { addBuildingRows(); }

    void theSurroundingsShowInRealBuildings() {
        QFETCH(const int, index);
        const auto scenario = scenarioOf(buildings()[static_cast<std::size_t>(index)].project);
        double meanShown = 0.0;
        for (const auto& [feet, yaw] : reachableStances(*scenario, 200)) {
            meanShown += surroundingsShown(scenario->stage, feet, yaw) / 200.0;
            VERIFY_BELOW(0.98f, playerVisibility(scenario->stage, frameAtRest(scenario->stage, feet, yaw)));
        }
        VERIFY_BELOW(0.95, meanShown);

        // The hole may open again at any time, but once open it stays for a second.
        const Run run = simulate(scenario, std::make_shared<const Take>(explore(*scenario, {}).value())).value();
        CameraRig rig = run.camera->checkpoints.front();
        int grewAt = -ticksPerSecond;
        for (int tick = 1; tick <= run.ticks(); ++tick) {
            const float before = holeSize(rig);
            const float heldBefore = rig.surroundings.heldRadius;
            tickTakeCamera(rig, scenario->stage, run.player->frames[static_cast<std::size_t>(tick)],
                           run.take->inputAt(tick - 1));
            if (rig.camera.view.cut) {
                grewAt = tick - ticksPerSecond;
                continue;
            }
            VERIFY_NEAR(holeSize(rig), before, 1.0);
            QVERIFY(rig.surroundings.heldRadius >= heldBefore || tick - grewAt >= ticksPerSecond);
            if (rig.surroundings.heldRadius > heldBefore) {
                grewAt = tick;
            }
        }
    }
};

SIGHTLINE_SUITE(SurroundingsTest)

} // namespace sightline

#include "surroundings_test.moc"
