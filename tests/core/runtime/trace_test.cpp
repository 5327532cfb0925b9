#include "core/runtime/pipeline_driver.h"
#include "project/document/migration.h"
#include "project/document/project_properties.h"
#include "simulation/checks/shot_remedy.h"
#include "support/scenes.h"
#include "support/suite.h"
#include "support/tours.h"
#include "trace/gun_trace.h"

namespace sightline {
namespace {

struct TraceCase {
    const char* name;
    Yard yard;
    TraceKind result;
    std::string object;
    std::optional<Vec3> end{};
};

/// A prop across the way, from `near` to `far` metres ahead.
Yard ahead(const std::string& name, float near, float far, float height, PropShape shape = PropShape::Box) {
    return Yard().add(name, {-5, 0, -far}, {5, height, -near}, shape);
}

std::vector<TraceCase> traceCases() {
    const float run = 6.0f / std::tan(radians(20.0f));
    const auto ramp = [&] {
        return ahead("Ramp", 3, 3 + run, 6, PropShape::Ramp).add("Top", {-5, 0, -60}, {5, 6, -3 - run});
    };
    const auto stairs = [](float depth) {
        return ahead("Stairs", 3, 3 + depth, 6, PropShape::Stairs).add("Top", {-5, 0, -60}, {5, 6, -3 - depth});
    };
    using enum TraceKind;
    return {
        {"flat floor", Yard(), Forward, "", Vec3(0, 1, -40)},
        {"platform 1 m ahead", ahead("Platform", 1, 9, 1.2f).target({0, 1.2f, -6}), Elevation, "Target",
         Vec3(0, 1.75f, -5.6f)},
        {"platform 3 m ahead", ahead("Platform", 3, 9, 1.2f).target({0, 1.2f, -6}), Elevation, "Target"},
        {"target on a ramp", ramp().target({0, 4, -3 - run * 4 / 6}), Ramp, "Target"},
        {"target beyond the crest", ramp().target({0, 6, -13 - run}), Ramp, "Target", Vec3(0, 6.4f, -12.6f - run)},
        {"gentle stairs", stairs(12).target({0, 6, -17}), Ramp, "Target"},
        {"stairs", stairs(9).target({0, 6, -13}), Ramp, "Target"},
        {"stairs at 45 degrees", stairs(6).target({0, 6, -10}), Ramp, "Target"},
        {"two flights and a landing",
         ahead("Low", 3, 8, 3, PropShape::Stairs)
             .add("Landing", {-5, 0, -30}, {5, 3, -8})
             .add("High", {-5, 3, -17}, {5, 6, -12}, PropShape::Stairs)
             .target({0, 6, -17}),
         Ramp, "Target"},
        {"a ramp that ends at a wall", ramp().add("Wall", {-5, 0, -26}, {5, 20, -25}), Ramp, "Wall",
         Vec3(0, 6.4f, -25)},
        {"tall wall", ahead("Wall", 5, 6, 10), Forward, "Wall", Vec3(0, 1, -5)},
        {"a slope too steep to climb", ahead("Cliff", 5, 8, 6, PropShape::Ramp), Forward, "Cliff", Vec3(0, 1, -5.5f)},
        {"crate, then a wall", ahead("Crate", 3, 4.2f, 1.2f).add("Wall", {-5, 0, -10}, {5, 10, -9.2f}), Elevation,
         "Wall", Vec3(0, 1.75f, -9.2f)},
        {"platform that runs to a wall", ahead("Platform", 3, 8, 1.4f).add("Wall", {-5, 0, -6}, {5, 10, -5}), Elevation,
         "Wall"},
        {"crate beyond the close distance", ahead("Crate", 12, 13, 1.2f), Forward, "Crate", Vec3(0, 1, -12)},
        {"crate under a low ceiling", ahead("Crate", 3, 4, 1.2f).add("Ceiling", {-5, 1.6f, -50}, {5, 2, 5}), Elevation,
         "", Vec3(0, 1.55f, -40)},
        {"gap",
         Yard(false).add("Near", {-5, -1, -2}, {5, 0, 9}).add("Far", {-5, -1, -20}, {5, 0, -10}).target({0, 0, -12}),
         Forward, "Target", Vec3(0, 1, -11.6f)},
        {"pillar between camera and player", Yard().add("Pillar", {-1, 0, 2}, {1, 9, 4}, PropShape::Pillar), Forward,
         "", Vec3(0, 1, -40)},
        {"pressed against a thin wall", ahead("Wall", 0.35f, 0.36f, 3).target({0, 0, -2}), Forward, "Wall",
         Vec3(0, 1, -0.35f)},
        {"target under the line of sight", Yard().target({0, 0, -2}), Direct, "Target"},
    };
}

} // namespace

class TraceTest : public QObject {
    Q_OBJECT

private slots:
    void anEdgeExactlyAtTheMuzzlesHeightIsCleared() {
        const Shot shot = traceShot(*Yard().add("Crate", {-1, 0, -4}, {1, 1, -3}).stage().scene, {}, Vec3::Zero(), {});
        QCOMPARE(shot.result, TraceKind::Forward);
        VERIFY_NEAR(shot.end, Vec3(0, 1, -40), 1e-4);
    }

    void eachSceneGivesItsResult_data() {
        QTest::addColumn<std::size_t>("index");
        QTest::addColumn<Vec3>("placeInCircle");
        const auto cases = traceCases();
        for (std::size_t index = 0; index < cases.size(); ++index) {
            QTest::newRow(cases[index].name) << index << Vec3(Vec3::Zero());
            QTest::addRow("%s, at the circle's edge", cases[index].name) << index << Vec3(0.7f, 0.0f, 0.7f);
        }
    }

    void eachSceneGivesItsResult() {
        QFETCH(const std::size_t, index);
        QFETCH(const Vec3, placeInCircle);
        const TraceCase scene = traceCases()[index];
        const Stage stage = scene.yard.stage();
        const CameraSettings settings{.walk = {.back = {.tilt = 30}, .right = {.pan = 20}}};
        PipelineDriver camera(settings, {.player = -placeInCircle});
        for (int tick = 0; tick < 300; ++tick) {
            camera.tick(
                {.player = placeInCircle * (linearStep(0, 100, static_cast<float>(tick)) - 1.0f), .ground = 0.0f});
        }

        for (const TraceSettings& rules : {TraceSettings(), projectWithDefaults().game.trace}) {
            const Shot shot = traceShot(stage.world(), rules, camera.view().player, camera.view().aim);
            QCOMPARE(shot.result, scene.result);
            QCOMPARE(shot.hit ? nameOf(shot.hit->object, scene.yard.project, stage) : "", scene.object);
            QCOMPARE(shot.segments[0].kind, TraceKind::Ground);
            if (scene.end) {
                VERIFY_NEAR(shot.end, *scene.end, 0.02);
            }
        }
    }

    void aimingOnPurposeGoesDirect() {
        const Stage stage = Yard().stage();
        const Shot down = traceShot(stage.world(), {}, Vec3::Zero(), {.pitch = 60.0f});
        QCOMPARE(down.result, TraceKind::Direct);
        VERIFY_NEAR(down.end, Vec3(0.0f, 0.0f, -0.8660254f), 1e-3);
        const Shot level = traceShot(stage.world(), {}, Vec3::Zero(), {.pitch = 0.0f});
        QCOMPARE(level.result, TraceKind::Direct);
        VERIFY_NEAR(level.end, Vec3(0.0f, 1.5f, -40.0f), 0.01);
    }

    void aRampShotIsOneUnbrokenPathAsLongAsTheRange() {
        const Stage stage = ahead("Ramp", 3, 13, 4, PropShape::Ramp).stage();
        const Shot shot = traceShot(stage.world(), {}, Vec3::Zero(), {});
        QCOMPARE(shot.segments[2].reason, TraceReason::RampFound);
        VERIFY_NEAR(shot.measures.slope, 21.8, 0.05);
        Vec3 at = shot.segments[3].from;
        VERIFY_NEAR(at, Vec3(0.0f, 1.0f, -4.5f), 0.01);
        float length = -at.z();
        for (std::size_t index = 3; index < shot.segments.size(); ++index) {
            VERIFY_NEAR(shot.segments[index].from, at, 1e-4);
            length += (shot.segments[index].to - at).norm();
            at = shot.segments[index].to;
        }
        VERIFY_NEAR(length, 40.0, 0.01);
        VERIFY_NEAR(shot.segments.back().from.y(), at.y(), 2e-3);
    }

    void aRampWhoseNormalsDifferIsFollowedOnlyInANewProject() {
        // The forward trace meets a slope of 11°, and the elevation trace one of 39°.
        const Stage stage = ahead("Gentle", 1, 7, 1.2f, PropShape::Ramp)
                                .add("Steep", {-5, 1.2f, -12}, {5, 5.2f, -7}, PropShape::Ramp)
                                .add("Top", {-5, 0, -60}, {5, 5.2f, -12})
                                .target({0, 5.2f, -16})
                                .stage();
        const Shot first = traceShot(stage.world(), {}, Vec3::Zero(), {});
        QCOMPARE(first.segments[2].reason, TraceReason::NormalsDiffer);
        VERIFY_NEAR(first.measures.normalAngle, 27.35, 0.05);
        const Shot now = traceShot(stage.world(), projectWithDefaults().game.trace, Vec3::Zero(), {});
        QVERIFY(now.result == TraceKind::Ramp && isTarget(now.hit));
    }

    void theElevationTraceTiltsOnlyForATargetInView() {
        const TraceSettings rules = projectWithDefaults().game.trace;
        const auto fire = [&](const Yard& yard) { return traceShot(yard.stage().world(), rules, Vec3::Zero(), {}); };
        const Shot onLedge = fire(ahead("Ledge", 5, 9, 2.2f).target({0, 2.2f, -6}));
        QVERIFY(onLedge.result == TraceKind::Elevation && isTarget(onLedge.hit));
        QCOMPARE(onLedge.segments.size(), 3U);
        // 5° would meet the ledge at 2.19 m, so it takes 7.5°.
        VERIFY_NEAR(onLedge.end, Vec3(0, 1.75f + 5.6f * std::tan(radians(7.5f)), -5.6f), 0.02);
        QVERIFY(isTarget(
            fire(ahead("Sill", 3, 3.2f, 1.1f).add("Lintel", {-5, 1.65f, -3.2f}, {5, 9, -3}).target({0, 0, -5})).hit));
        VERIFY_NEAR(fire(ahead("Ledge", 5, 9, 2.2f)).end, Vec3(0, 1, -5), 0.01);
        VERIFY_NEAR(fire(ahead("Wall", 5, 5.1f, 9).target({0, 2.2f, -6})).end, Vec3(0, 1, -5), 0.01);
    }

    void noShotPassesThroughASurface_data() { addRealLevelRows(); }

    void noShotPassesThroughASurface() {
        QFETCH(const int, index);
        const auto scenario = scenarioOf(projectOf(realLevels().at(static_cast<std::size_t>(index))));
        const CollisionScene& level = *scenario->stage.scene;
        Dice dice(3);
        for (const auto& [feet, yaw] : stancesIn(scenario->stage, 600)) {
            const std::array target{
                ActorState{{.feet = feet + forwardOf(yaw) * dice.between(2, 10) + up(dice.between(0, 3))}}};
            const Shot shot =
                traceShot(ActorWorld(level, target), projectWithDefaults().game.trace, feet, {.yaw = yaw});
            Vec3 at = feet + up(1.0f);
            for (const TraceSegment& segment : shot.segments) {
                for (const Vec3& next : {segment.from, segment.to}) {
                    // Rays are cast 1 mm high, to keep off edges.
                    Ray step = rayBetween(at + up(1e-3f), next + up(1e-3f));
                    step.length -= 0.06f;
                    if (segment.kind == shot.result) {
                        QVERIFY2(step.length <= 0.0f || !level.castRay(step),
                                 qPrintable(shown(feet) + " " + shown(yaw)));
                        at = next;
                    }
                }
            }
        }
    }

    void aMissNamesTheSettingThatFixesItAndThePinsThatChange() {
        // Steps of 0.6 m are walls to the ramp trace, and the target is too far for the elevation trace to tilt to.
        Yard yard = newYard();
        for (int step = 0; step < 5; ++step) {
            yard.add("Step", {-5, 0, -60},
                     {5, 0.6f * static_cast<float>(step + 1), -3.0f - 2.0f * static_cast<float>(step)});
        }
        Project& project = yard.target({0, 3, -12}).project;
        project.shots = {{{"Up the steps"}, {3, 0, 0}}, {{"Away"}, {3, 0, 0}, {.yaw = 180.0f}}};
        const Stage stage = yard.stage();
        const AimedShot shot{Vec3::Zero(), {}, stage.actorsAsPlaced};
        QCOMPARE(findMissedTarget(stage, shot), std::optional<std::size_t>(0));
        QVERIFY(!findMissedTarget(stage, {Vec3::Zero(), {.yaw = 20.0f}, stage.actorsAsPlaced}));
        QCOMPARE(explainRemedy(findShotRemedy(project, stage, shot, 0)),
                 "This shot misses a target in view. To hit it, set trace.close_distance to 12. That changes no pinned "
                 "shot.");

        project.game.trace.elevationSweep = 0.0f;
        const ShotRemedy remedy = findShotRemedy(project, yard.stage(), shot, 0).value();
        QCOMPARE(remedy.changedPins, std::vector<std::string>{"Up the steps"});
        Schema<Project>::set(project, *remedy.setting, {remedy.value});
        QVERIFY(!findMissedTarget(yard.stage(), shot));
    }

    void anyClimbableStairsCarryTheShotToTheTop() {
        Dice dice(5);
        for (int flight = 0; flight < 150; ++flight) {
            const float rise = dice.between(0.12f, 0.4f);
            const float tread = rise / std::tan(radians(dice.between(20.0f, 48.0f)));
            const float start = dice.between(0.5f, 6.0f);
            const float steps = std::ceil(5.0f / rise);
            Yard yard;
            for (int step = 0; step < static_cast<int>(steps); ++step) {
                const auto number = static_cast<float>(step);
                yard.add("Step", {-30, 0, -60}, {30, rise * (number + 1), -start - tread * number});
            }
            const float yaw = dice.between(-25.0f, 25.0f);
            yard.target(forwardOf(yaw) * ((start + tread * steps + 2.0f) / std::cos(radians(yaw))) + up(rise * steps));
            const Shot shot = traceShot(yard.stage().world(), {}, Vec3::Zero(), {.yaw = yaw});
            QVERIFY2(shot.result == TraceKind::Ramp && isTarget(shot.hit), qPrintable(shown(Vec3(rise, tread, start))));
        }
    }
};

SIGHTLINE_SUITE(TraceTest)

} // namespace sightline

#include "trace_test.moc"
