#include "audit/explore/explore.h"
#include "project/document/presets.h"
#include "project/properties/game_properties.h"
#include "project/takes/take_file.h"
#include "simulation/cutout/visibility.h"
#include "simulation/explain/explain_arm.h"
#include "support/allocations.h"
#include "support/c_api.h"
#include "support/suite.h"
#include "support/tours.h"

namespace sightline {
namespace {

/// The camera keeps its heading, so that the test decides what lies behind the player.
Stage collidingStage(Yard yard, CollisionMode mode) {
    CameraSettings& camera = yard.project.game.view.camera;
    camera.collision.mode = mode;
    camera.walk.rotationTightness = camera.run.rotationTightness = 1e9f;
    return yard.stage();
}

float largestArmStep(const std::vector<CameraRig>& rigs) {
    float largest = 0.0f;
    for (std::size_t tick = 1; tick < rigs.size(); ++tick) {
        largest = std::max(largest, std::abs(rigs[tick].arm.correction - rigs[tick - 1].arm.correction));
    }
    return largest;
}

/// The player runs toward the camera for two seconds, from z = -12 to the origin, and then stands.
Vec3 backingUp(float seconds) { return {0.0f, 0.0f, std::min(6.0f * seconds - 12.0f, 0.0f)}; }

Yard backedInto(const QString& what) {
    Yard yard = newYard();
    if (what == "wall") {
        yard.add("Wall", {-30, 0, 2}, {30, 12, 2.4f});
    } else if (what == "corner") {
        yard.add("Wall", {-30, 0, 2}, {30, 12, 30}).add("Side", {0.5f, 0, -30}, {9, 12, 2});
    } else {
        yard.add("Roof", {-9, 2.1f, -8}, {9, 12, 30})
            .add("Left", {-9, 0, -8}, {-1, 2.1f, 30})
            .add("Right", {1, 0, -8}, {9, 2.1f, 30});
    }
    return yard;
}

/// Runs along z = 0 from x = -15, with the eye 1.65 m up and to the south.
std::vector<CameraRig> runEastWithLevelCamera(Yard yard) {
    for (CircleSettings* circle : {&yard.project.game.view.camera.walk, &yard.project.game.view.camera.run}) {
        circle->height = 1.65f;
        circle->pitch = 0.0f;
    }
    return rigsAlong(collidingStage(yard, CollisionMode::Off).cameraScene(), 7.0f,
                     [](float seconds) { return Vec3(6.0f * seconds - 15.0f, 0, 0); });
}

} // namespace

class CameraCollisionTest : public QObject {
    Q_OBJECT

private slots:
    void atRestTheEyeStopsShortOfAWallAndKeepsItsDirection() {
        const Yard yard = newYard().add("Wall", {-30, 0, 3}, {30, 12, 4});
        const CameraView free = rigAtRest(collidingStage(yard, CollisionMode::Off), Vec3::Zero(), 0.0f).camera.view;
        VERIFY_NEAR(free.pose.eye.z(), 6.5 * std::cos(radians(20.0f)), 1e-4);
        for (const CollisionMode mode : {CollisionMode::SpringArm, CollisionMode::Calm}) {
            const Stage stage = collidingStage(yard, mode);
            const CameraRig rig = rigAtRest(stage, Vec3::Zero(), 0.0f);
            VERIFY_NEAR(rig.camera.view.pose.eye.z(), 3.0 - 0.25, 0.025);
            QCOMPARE(rig.camera.view.pose.pitch, free.pose.pitch);
            QVERIFY(rig.camera.view.aim == free.aim);
            VERIFY_CONTAINS(QString::fromStdString(explainArm(rig, yard.project, stage)), "\"Wall\" is in the way");
        }
    }

    void calmKeepsItsMinimumDistance() {
        Yard yard = newYard().add("Wall", {-30, 0, 0.4f}, {30, 12, 9});
        yard.project.game.view.camera.collision.minDistance = 1.7f;
        const Stage stage = collidingStage(yard, CollisionMode::Calm);
        const std::vector<CameraRig> rigs = rigsAlong(stage.cameraScene(), 5.0f, backingUp);
        for (const CameraRig& rig : rigs) {
            VERIFY_BELOW(1.699f, rig.arm.length());
        }
        VERIFY_NEAR(rigs.back().arm.length(), 1.7, 0.01);
    }

    void runningPastARowOfPillarsMovesNothing_data() {
        QTest::addColumn<float>("width");
        QTest::addColumn<float>("spacing");
        QTest::addColumn<float>("distance");
        for (const auto& [width, spacing] :
             {std::pair(0.3f, 1.5f), {0.6f, 2.0f}, {0.8f, 3.0f}, {1.0f, 4.0f}, {1.0f, 2.5f}, {1.2f, 3.0f}}) {
            for (const float distance : {0.6f, 1.5f, 3.0f, 5.8f, 8.2f}) {
                QTest::addRow("%.1f wide, every %.1f, at %.1f", width, spacing, distance)
                    << width << spacing << distance;
            }
        }
    }

    void runningPastARowOfPillarsMovesNothing() {
        QFETCH(const float, width);
        QFETCH(const float, spacing);
        QFETCH(const float, distance);
        Yard yard = newYard();
        for (int index = 0; index < 10; ++index) {
            const float x = 3.0f + spacing * static_cast<float>(index);
            yard.add("Pillar", {x, 0, distance}, {x + width, 9, distance + width});
        }
        for (const float speed : {2.0f, 6.0f}) {
            const auto feetAt = [&](float seconds) { return Vec3(speed * seconds, 0.0f, 0.0f); };
            QCOMPARE(largestArmStep(rigsAlong(collidingStage(yard, CollisionMode::Calm).cameraScene(), 8.0f, feetAt)),
                     0.0f);
            if (distance < 5.0f) {
                VERIFY_BELOW(popDistance,
                             largestArmStep(rigsAlong(collidingStage(yard, CollisionMode::SpringArm).cameraScene(),
                                                      8.0f, feetAt)));
            }
        }
    }

    void calmIgnoresARailingACrateAndADoorwaysEdge() {
        for (const Yard& yard :
             {newYard().add("Railing", {-30, 0, 0.5f}, {30, 1.6f, 0.6f}),
              newYard().add("Crate", {-1, 0, 0.6f}, {1, 2, 2.6f}),
              newYard().add("Left", {-30, 0, 2}, {0.2f, 9, 2.3f}).add("Right", {2.2f, 0, 2}, {30, 9, 2.3f})}) {
            const Stage stage = collidingStage(yard, CollisionMode::Calm);
            QCOMPARE(rigAtRest(stage, Vec3::Zero(), 0.0f).arm.action(), ArmAction::Ignoring);
        }
    }

    void aPillarDoesNotHideTheWallBehindIt() {
        const Yard yard =
            newYard().add("Pillar", {-0.3f, 0, 1}, {0.3f, 9, 1.6f}).add("Wall", {-30, 0, 4.5f}, {30, 12, 30});
        VERIFY_NEAR(rigAtRest(collidingStage(yard, CollisionMode::Calm), Vec3::Zero(), 0.0f).camera.view.pose.eye.z(),
                    4.25, 0.15);
    }

    void backingInGivesNoPopAndNoJitter_data() {
        QTest::addColumn<QString>("what");
        for (const char* what : {"wall", "corner", "tunnel"}) {
            QTest::newRow(what) << what;
        }
    }

    void backingInGivesNoPopAndNoJitter() {
        QFETCH(const QString, what);
        const Stage stage = collidingStage(backedInto(what), CollisionMode::Calm);
        const std::vector<CameraRig> rigs = rigsAlong(stage.cameraScene(), 12.0f, backingUp);
        VERIFY_BELOW(largestArmStep(rigs), popDistance);
        const Vec3 eye = rigs.back().camera.view.pose.eye;
        QVERIFY(!stage.drawn->castRay(rayBetween(up(1.6f), eye)));
        VERIFY_BELOW(2.0f, rigs.back().arm.correction);
        for (std::size_t tick = rigs.size() - 120; tick < rigs.size(); ++tick) {
            VERIFY_NEAR(rigs[tick].camera.view.pose.eye, eye, 1e-3);
        }

        const HostWorld withoutBackFaces(*stage.drawn, false);
        VERIFY_NEAR(rigsAlong(stage.setup.cameraScene(&withoutBackFaces), 12.0f, backingUp).back().camera.view.pose.eye,
                    eye, 1e-3);
    }

    void calmHoldsAndThenEasesOutSlowly() {
        const Stage stage = collidingStage(newYard().add("Wall", {-30, 0, 2}, {0, 12, 30}), CollisionMode::Calm);
        const auto rigs = rigsAlong(stage.cameraScene(), 12.0f,
                                    [](float seconds) { return Vec3(std::min(2.0f * seconds - 2.0f, 4.0f), 0, 0); });
        QCOMPARE(rigs[120].arm.action(), ArmAction::Holding);
        VERIFY_NEAR(rigs[120].arm.length(), rigs[0].arm.length(), 0.3);
        QCOMPARE(rigs[240].arm.action(), ArmAction::EasingOut);
        VERIFY_BELOW(1.0f, rigs[240].arm.correction);
        QCOMPARE(rigs.back().arm.correction, 0.0f);
    }

    void aVolumeSwitchesCalmOnAndOffWithoutAPop() {
        Yard yard = newYard().add("Wall", {-90, 0, 2}, {90, 12, 3});
        yard.project.volumes.push_back(
            {{"Room"}, {.shape = {.position = {0, 2, 0}, .size = {12, 4, 12}}}, indoorPresetName});
        adoptBuiltInPresets(yard.project);
        const auto rigs = rigsAlong(collidingStage(yard, CollisionMode::Off).cameraScene(), 20.0f,
                                    [](float seconds) { return Vec3(2.0f * seconds - 12.0f, 0, 0); });
        QCOMPARE(rigs.front().arm.correction, 0.0f);
        VERIFY_BELOW(rigs[420].camera.view.pose.eye.z(), 2.0f);
        QCOMPARE(rigs.back().arm.correction, 0.0f);
        VERIFY_BELOW(largestArmStep(rigs), popDistance);
    }

    void lookingUpKeepsTheEyeAboveTheGroundOnlyInANewProject() {
        Warnings warnings;
        const auto take = std::make_shared<const Take>(
            readTake(sourcePath("tests/fixtures/camera/look-up-take.csv"), warnings).value());
        VERIFY_NEAR(simulate(scenarioOf(Yard().project), take)->camera->frames.back().pose.eye.y(), -0.72, 0.01);
        for (const CollisionMode mode : {CollisionMode::Off, CollisionMode::SpringArm, CollisionMode::Calm}) {
            Project project = newYard().project;
            project.game.view.camera.collision.mode = mode;
            const Run run = simulate(scenarioOf(project), take).value();
            for (const CameraFrame& frame : run.camera->frames) {
                VERIFY_BELOW(0.299f, frame.pose.eye.y());
            }
            VERIFY_NEAR(run.camera->frames.back().pose.pitch, -20.0, 0.01);
        }
    }

    void theEyeClimbsAHillAndKeepsThePlayerInFrame() {
        // The camera looks along +Z, so it backs up a slope of 45 degrees.
        const Yard yard = newYard().add("Hill", {-30, 0, -31}, {30, 30, -1}, PropShape::Ramp);
        const Stage stage = collidingStage(yard, CollisionMode::Off);
        const auto rigs = rigsAlong(
            stage.cameraScene(), 5.0f, [](float seconds) { return Vec3(-backingUp(seconds)); }, 180.0f);
        for (const CameraRig& rig : rigs) {
            const CameraView& view = rig.camera.view;
            VERIFY_BELOW(std::max(-view.pose.eye.z() - 1.0f, 0.0f) + 0.29f, view.pose.eye.y());
            QVERIFY(view.pose.shows(view.player + up(0.9f)));
        }
        VERIFY_BELOW(0.5f, rigs.back().lift.height);
        VERIFY_NEAR(rigAtRest(stage, Vec3::Zero(), 180.0f).camera.view.pose.eye.y(),
                    6.5 * std::cos(radians(20.0f)) - 1.0 + 0.3, 0.01);
    }

    void theEyeClearsATerraceBehindAStep() {
        Yard yard = newYard().add("Terrace", {-30, 0, 3}, {30, 1.5f, 30});
        yard.project.game.view.camera.walk.height = 1.65f;
        VERIFY_NEAR(rigAtRest(yard.stage(), Vec3::Zero(), 0.0f, 0.0f).camera.view.pose.eye.y(), 1.8, 1e-3);
    }

    void theEyeEasesOntoALedgeAndOffIt() {
        for (const float top : {1.5f, 1.65f, 1.8f}) {
            // The player runs past the ledge, and the eye passes over it with less than its clearance.
            const Yard yard = newYard().add("Ledge", {0, 0, 3}, {8, top, 30});
            const auto rigs = runEastWithLevelCamera(yard);
            const auto eyeAt = [&](std::size_t tick) { return rigs[tick].camera.view.pose.eye; };
            int ticksOver = 0;
            for (std::size_t tick = 2; tick < rigs.size(); ++tick) {
                const float speedChange = eyeAt(tick).y() - 2.0f * eyeAt(tick - 1).y() + eyeAt(tick - 2).y();
                VERIFY_BELOW(std::abs(speedChange) / (tickSeconds * tickSeconds), 150.0f);
                if (eyeAt(tick).x() > 1.5f && eyeAt(tick).x() < 8.0f) {
                    VERIFY_NEAR(eyeAt(tick).y(), top + 0.3f, 1e-3);
                    ++ticksOver;
                }
            }
            VERIFY_BELOW(50, ticksOver);
            QCOMPARE(rigs.back().lift.height, 0.0f);
        }
    }

    void theEyeDoesNotJoltOverARowOfNarrowLedges() {
        for (const float width : {0.4f, 0.6f, 0.9f, 1.3f}) {
            Yard yard = newYard();
            for (const float x : {0.0f, 1.0f, 2.0f, 3.0f}) {
                yard.add("Ledge", {2.0f * width * x, 0, 3}, {(2.0f * x + 1.0f) * width, 1.8f, 30});
            }
            const auto rigs = runEastWithLevelCamera(yard);
            VERIFY_BELOW(0.1f,
                         std::ranges::max(rigs, {}, [](const CameraRig& rig) { return rig.lift.height; }).lift.height);
            for (std::size_t tick = 2; tick < rigs.size(); ++tick) {
                const auto liftAt = [&](std::size_t back) { return rigs[tick - back].lift.height; };
                VERIFY_BELOW(std::abs(liftAt(0) - 2.0f * liftAt(1) + liftAt(2)) / (tickSeconds * tickSeconds), 150.0f);
            }
        }
    }

    void calmTakesOverFromAShortSpringArmWithoutAPop() {
        Yard yard = newYard().add("Wall", {-30, 0, 0.75f}, {30, 12, 9});
        yard.project.game.view.camera.collision.minDistance = 2.0f;
        CameraRig rig = rigAtRest(collidingStage(yard, CollisionMode::SpringArm), Vec3::Zero(), 0.0f);
        const Stage calm = collidingStage(yard, CollisionMode::Calm);
        for (int tick = 0; tick < 600; ++tick) {
            const float before = rig.arm.length();
            tickCamera(rig, calm.cameraScene(), {.ground = 0.0f});
            VERIFY_NEAR(rig.arm.length(), before, 0.1);
        }
        VERIFY_NEAR(rig.arm.length(), 2.0, 0.01);
    }

    void anUpperFloorIsNotTheGround() {
        const Stage stage = newYard().add("Ceiling", {-30, 3.4f, -30}, {30, 3.6f, 30}).stage();
        QCOMPARE(rigsAlong(stage.cameraScene(), 1.0f, [](float) { return Vec3::Zero(); }).back().lift.height, 0.0f);
    }

    void aHostGetsTheEditorsCameraFromFewRaysAndNoAllocation() {
        Project project = buildings().front().project;
        project.game.view.camera.collision.mode = CollisionMode::Calm;
        project.game.view.cutout.opens = CutoutOpens::WhenHidden;
        const auto scenario = scenarioOf(project);
        const Run run =
            simulate(scenario, std::make_shared<const Take>(explore(*scenario, {30 * ticksPerSecond}).value())).value();
        const CHandle<sl_data> data = loadedByC(formatRuntimeData(buildRuntimeData(*scenario)));
        HostWorld world(*scenario->stage.cameraWorld);
        const sl_collision collision = callbacksOnto(world);
        sl_camera_input input = sl_camera_input_default();
        input.player = toC(run.player->frames.front().feet);
        const CHandle<sl_camera> camera = cameraByC(data.get(), input);
        sl_camera_update(camera.get(), 0.0, &input, &collision, nullptr, nullptr);
        VERIFY_BELOW(world.takeRayCount(), 81);
        int mostRays = 0;
        float farthest = 0.0f;
        QCOMPARE(
            allocationsIn([&] {
                for (int tick = 1; tick <= run.ticks(); ++tick) {
                    const PlayerFrame& player = run.player->frames[static_cast<std::size_t>(tick)];
                    const Vec2 look = run.take->inputAt(tick - 1).look * tickSeconds;
                    input = {toC(player.feet),
                             player.onFloor ? 1 : 0,
                             static_cast<std::int32_t>(player.state),
                             look.x(),
                             look.y(),
                             0.0f};
                    sl_view view{};
                    sl_camera_update(camera.get(), 1.0 / ticksPerSecond, &input, &collision, &view, nullptr);
                    mostRays = std::max(mostRays, world.takeRayCount());
                    farthest = std::max(
                        farthest,
                        (fromC(view.pose.eye) - run.camera->frames[static_cast<std::size_t>(tick)].pose.eye).norm());
                }
            }),
            0U);
        VERIFY_BELOW(mostRays, 17);
        VERIFY_BELOW(farthest, 0.02f);
        VERIFY_BELOW(5.0f, run.comfort.armTravel.value);

        sl_camera_details details{};
        QCOMPARE(sl_camera_get_details(camera.get(), &details, nullptr), SL_BAD_ARGUMENT);
        details.size = sizeof(details);
        QCOMPARE(sl_camera_get_details(camera.get(), &details, nullptr), SL_OK);
        VERIFY_NEAR(details.arm_length, run.camera->frames[run.camera->frames.size() - 2].arm, 0.02);
        // A program that was built with a shorter struct gets only the fields that it knows.
        details = {.size = offsetof(sl_camera_details, arm_correction), .thin_actors = -1.0f};
        QCOMPARE(sl_camera_get_details(camera.get(), &details, nullptr), SL_OK);
        QCOMPARE(details.thin_actors, -1.0f);
    }

    void onBotToursCalmNeverPopsAndTravelsLessThanASpringArm() {
        std::array<TourFigures, 3> sums;
        for (const Building& building : buildings()) {
            const auto [off, springArm, calm] = measureTours(building.project, 1, 60);
            QCOMPARE(calm.pops, 0.0);
            QCOMPARE(off.secondsOutOfFrame + calm.secondsOutOfFrame, 0.0);
            // Calm takes a moment to cross each wall, so it cannot improve on a level where the eye is seldom outside.
            if (off.secondsOutside > 6.0) {
                VERIFY_BELOW(calm.secondsOutside, off.secondsOutside / 3.0);
            }
            sums[0].secondsOutside += off.secondsOutside;
            sums[2].secondsOutside += calm.secondsOutside;
            sums[1].pops += springArm.pops;
            sums[1].armTravel += springArm.armTravel;
            sums[2].armTravel += calm.armTravel;
        }
        VERIFY_BELOW(sums[2].secondsOutside, sums[0].secondsOutside / 3.0);
        VERIFY_BELOW(4.0, sums[1].pops);
        VERIFY_BELOW(sums[2].armTravel, 0.8 * sums[1].armTravel);
    }
};

SIGHTLINE_SUITE(CameraCollisionTest)

} // namespace sightline

#include "camera_collision_test.moc"
