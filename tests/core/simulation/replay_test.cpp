#include "project/document/project_file.h"
#include "project/document/saving.h"
#include "project/takes/take_file.h"
#include "simulation/checks/differences.h"
#include "simulation/checks/expectations.h"
#include "simulation/cutout/stumps.h"
#include "simulation/explain/explain_shot.h"
#include "simulation/replay/logged_path.h"
#include "support/scenes.h"
#include "support/suite.h"
#include "support/tours.h"
#include "trace/gun_trace.h"

namespace sightline {
namespace {

Result<Take> takeFrom(const std::string& text, Warnings* warnings = nullptr) {
    Warnings ignored;
    return parseTake(text, "t.csv", warnings != nullptr ? *warnings : ignored);
}

Run runOf(const Project& project, const Take& take) {
    return simulate(scenarioOf(project), std::make_shared<const Take>(take)).value();
}

Project busyYard() {
    Project project = Yard()
                          .add("Steps", {-3, 0, -9}, {3, 2, -5}, PropShape::Stairs)
                          .add("Wall", {6, 0, -9}, {7, 3, 9})
                          .target({0, 0, 5})
                          .target({-4, 0, 0})
                          .project;
    project.volumes.push_back({{"Plaza"}, {.overrides = {{0, 3.0f}}}});
    return project;
}

struct Played {
    Take take;
    std::vector<SimulationState> moments;
};

/// As the editor plays: the input depends on the camera, and is recorded as it is used.
Played playAtRandom(const Stage& stage, int ticks) {
    Dice dice(5);
    Played played{{}, {initialState(stage, {})}};
    TakeInput wish;
    for (int tick = 0; tick < ticks; ++tick) {
        SimulationState moment = played.moments.back();
        if (tick % 17 == 0) {
            wish = {toXZ(dice.direction() - moment.game.character.feet / 10.0f),
                    {dice.between(-200, 200), dice.between(-20, 20)},
                    {},
                    static_cast<std::uint8_t>(dice.between(0, 31.9f))};
        }
        wish.aim = moment.rig.camera.view.aim;
        played.take.record(wish.rounded());
        advance(moment, stage, wish.rounded());
        played.moments.push_back(moment);
    }
    return played;
}

constexpr const char* straightAhead = "t,move_x,move_z,buttons\n0,0,-1,\n1.0,0,-1,jump\n1.3,0,-1,glide+fire\n4,0,0,\n";

} // namespace

class ReplayTest : public QObject {
    Q_OBJECT

private slots:
    void aRowHoldsUntilTheNextAndTheLastEndsTheTake() {
        const Run run = runOf(Yard().target({0, 0, -30}).project, takeFrom(straightAhead).value());
        QCOMPARE(run.player->frames.size(), 241U);
        QCOMPARE(run.player->frames[60].state, PlayerState::Ground);
        QCOMPARE(run.player->frames[61].state, PlayerState::Air);
        // 6 m/s for 4 s, less 0.35 m for the seven ticks of speeding up by 0.75 m/s each.
        // The glide and its landing tick are 1.5 m/s faster, less 0.09 m to gain that, plus 0.0125 m to lose it.
        const auto glided = static_cast<float>(std::count_if(
                                run.player->frames.begin(), run.player->frames.end(),
                                [](const PlayerFrame& frame) { return frame.state == PlayerState::Glide; })) *
                            tickSeconds;
        VERIFY_BELOW(0.6f, glided);
        VERIFY_NEAR(run.player->frames.back().feet, Vec3(0, 0, -23.65f - 1.5f * (glided + tickSeconds) + 0.0775f),
                    0.005);
        QCOMPARE(run.player->shots.front().tick, 79);
        QCOMPARE(run.player->shots.size(), 11U);
        QCOMPARE(withCurrentResult(ProjectTake(), run).events, "hit:Target ×4");
    }

    void aTakeAsPeopleSaveItIsTheSameTake() {
        const Take clean = takeFrom(std::string("# position: 1 0.5 2\n") + straightAhead).value();
        QCOMPARE(clean.start.position, Vec3(1, 0.5f, 2));
        for (const char* text : {"# Place: 1;0.5;2;\nButtons;Time (s);Move X;Move Z\n;0;0;-1\n\nJump;1,0;0;-1\nfire + "
                                 "glide;1,3;0;-1\n;4;0;0\n",
                                 "\"# position: 1,0.5,2\",,,\nMy run,,,\nt, move_x, move_z, "
                                 "buttons,\n0,0,-1\n1,0,-1,jump,\n1.3,0,-1,glide+fire,\n4,0,0,,\n"}) {
            QCOMPARE(takeFrom(text).value(), clean);
        }
    }

    void aTapWithinOneTickIsNotLost() {
        const Take take =
            takeFrom("t,move_x,move_z,buttons\n0,0,0,\n1.002,0,0,jump\n1.006,1,0,\n1.007,1,1,\n2,0,0,\n").value();
        QVERIFY(!take.inputAt(60).holds(Button::Jump) && take.inputAt(61).holds(Button::Jump) &&
                !take.inputAt(62).holds(Button::Jump));
        QCOMPARE(take.inputAt(61).move, Vec2(1, 1));
        QCOMPARE(take.inputAt(62).move, Vec2(1, 1));
    }

    void aBadTakeIsRefusedWithItsLine_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("error");
        const QString head = "t,move_x,move_z,buttons\n0,0,0,\n";
        QTest::newRow("backwards") << head + "2,0,0,\n1,0,0,\n"
                                   << "t.csv: line 4, column 1: time runs backwards";
        QTest::newRow("button") << head + "2,0,0,fire+jmup\n"
                                << "line 3, column 4: \"jmup\" is not a button";
        QTest::newRow("long") << head + "1e9,0,0,\n"
                              << "line 3, column 1: this is 1000000000 s in, and a take is limited to 14400 s";
        QTest::newRow("long path") << "t,x,y,z\n0,0,0,0\n20000,0,0,0\n"
                                   << "line 3, column 1: this is 20000 s in";
        QTest::newRow("nan") << head + "1,nan,0,\n"
                             << "line 3, column 2";
        QTest::newRow("start") << "# yaw: north\n" + head << "line 1: \"north\" is not valid";
        QTest::newRow("no header") << "0,0,0\n"
                                   << "needs a header";
        QTest::newRow("no rows") << "t,move_x,move_z\n"
                                 << "no rows";
    }

    void aBadTakeIsRefusedWithItsLine() {
        QFETCH(const QString, text);
        QFETCH(const QString, error);
        VERIFY_CONTAINS(errorOf(takeFrom(text.toStdString())), error);
    }

    void scrubbingASavedTakeToATickEqualsPlayingToIt() {
        const Project project = busyYard();
        const Played played = playAtRandom(buildStage(project, {}), 900);
        const Take reread = takeFrom(formatTake(played.take)).value();
        QCOMPARE(reread, played.take);
        const Run run = runOf(project, reread);
        VERIFY_BELOW(10.0, static_cast<double>(run.player->shots.size()));
        for (const SimulationState& live : played.moments) {
            const SimulationState scrubbed = run.stateAt(live.tick);
            QVERIFY(scrubbed.game.character.feet == live.game.character.feet &&
                    scrubbed.game.character.velocity == live.game.character.velocity);
            QVERIFY(scrubbed.game.actors[0].as<TargetState>()->damage ==
                        live.game.actors[0].as<TargetState>()->damage &&
                    scrubbed.rig.mixed == live.rig.mixed);
            QCOMPARE(scrubbed.rig.camera.view.pose, live.rig.camera.view.pose);
            QCOMPARE(run.camera->frames[static_cast<std::size_t>(live.tick)].pose, live.rig.camera.view.pose);
        }
    }

    void aCameraEditLeavesThePlayerAloneAndRerunsOnlyTheCamera() {
        Project project = busyYard();
        const Run before = runOf(project, playAtRandom(buildStage(project, {}), 600).take);
        project.game.view.camera.walk = {.radius = 0.2f, .pitch = 60.0f, .height = 4.0f};
        project.volumes[0].settings.heading = Heading::Fixed;
        const Run afresh = runOf(project, *before.take);
        QCOMPARE(afresh.player->frames, before.player->frames);
        QCOMPARE(withCurrentResult(ProjectTake(), afresh).events, withCurrentResult(ProjectTake(), before).events);

        const Run after = simulate(scenarioOf(project, &before.scenario->stage), before.take, &before).value();
        QCOMPARE(after.player, before.player);
        QCOMPARE(after.camera->frames, afresh.camera->frames);
        QVERIFY(after.camera->frames != before.camera->frames);
        project.game.character.runSpeed = 3.0f;
        QVERIFY(simulate(scenarioOf(project, &before.scenario->stage), before.take, &before)->player->frames !=
                before.player->frames);
        QVERIFY(!simulate(before.scenario, before.take, nullptr, [] { return true; }));
    }

    void aTrimmedTakeCarriesOnAsTheWholeDid() {
        const Run whole =
            runOf(Yard().project, takeFrom("t,move_x,move_z,buttons\n0,1,0,\n1,0,-1,jump\n3,0,0,\n4,0,0,\n").value());
        const Run part = runOf(Yard().project, takeFrom(formatTake(trimTake(whole, 70, 200))).value());
        QCOMPARE(part.ticks(), 130);
        for (std::size_t tick = 0; tick <= 130; ++tick) {
            VERIFY_NEAR(part.player->frames[tick].feet, whole.player->frames[tick + 70].feet, 1e-3);
        }
    }

    void aLoggedPathDrivesTheCameraAsTheCameraCommandDoes() {
        std::string text = "t,x,y,z\n";
        for (int frame = 0; frame <= 150; ++frame) {
            const double time = frame / 30.0;
            text += QString("%1,%2,0,0\n")
                        .arg(100 + time, 0, 'f', 6)
                        .arg(std::min(time, 2.01) * 5 + (frame > 120 ? 50 : 0))
                        .toStdString();
        }
        const Run run = runOf(Yard().project, takeFrom(text).value());
        const std::vector<CameraView> views = runCamera(run.scenario->stage, run.take->path);
        QCOMPARE(run.ticks(), 300);
        for (std::size_t frame = 0; frame < views.size(); ++frame) {
            VERIFY_NEAR(run.camera->frames[2 * frame].pose.eye, views[frame].pose.eye, 0.02);
        }
        QCOMPARE(takeFrom(formatTake(*run.take)).value(), *run.take);
    }

    void comfortFiguresAreThoseOfAKnownOrbit() {
        // The eye goes round a 5 m circle at 1 rad/s, facing its middle, so it accelerates at 5 m/s² and jerks at 5
        // m/s³.
        std::vector<CameraFrame> camera;
        std::vector<PlayerFrame> player(600);
        for (int tick = 0; tick < 600; ++tick) {
            const float yaw =
                wrapDegrees(degrees(static_cast<float>(tick) * tickSeconds) + (tick >= 300 ? 90.0f : 0.0f));
            camera.push_back({.pose = {up(0.9f) - forwardOf(yaw) * 5.0f, yaw}, .cut = tick == 300});
        }
        std::fill_n(player.begin() + 100, 30, PlayerFrame{up(20.0f)});
        const Comfort comfort = measureComfort(camera, player, 1.8f);
        VERIFY_NEAR(comfort.yawRate.value, 57.3, 0.05);
        VERIFY_NEAR(comfort.acceleration.value, 5.0, 0.02);
        VERIFY_NEAR(comfort.jerk.value, 5.0, 0.2);
        VERIFY_NEAR(comfort.outOfFrame.value, 0.5, 1e-5);
        VERIFY_NEAR(comfort.outOfFrame.worstTick, 115, 1);
    }

    void aCutoutThatOpensWhenHiddenEasesInAndOutAndTheGraphShowsIt() {
        Project project = Yard().add("Wall", {6, 0, 2}, {18, 9, 2.5f}).project;
        project.game.view.camera.walk =
            project.game.view.camera.run = {.radius = 0.0f, .rotationTightness = 1e9f, .positionSmoothing = 0.0f};
        project.game.view.cutout.opens = CutoutOpens::WhenHidden;
        const Take take = takeFrom("t,move_x,move_z\n0,1,0\n6,0,0\n").value();
        Run run = runOf(project, take);
        const auto openness = [&](int tick) { return run.stateAt(tick).rig.openness.value; };
        QCOMPARE(openness(50), 0.0f);
        VERIFY_NEAR(openness(120), 1.0, 1e-3);
        VERIFY_NEAR(openness(300), 0.0, 1e-3);
        for (int tick = 50; tick < 300; ++tick) {
            VERIFY_BELOW(std::abs(openness(tick + 1) - openness(tick)), 0.25f);
        }
        QVERIFY(measureVisibility(run, 60));
        QCOMPARE(run.visibility->fractions.at(2), 1.0f);
        project.game.view.cutout.mode = CutoutMode::Off;
        run = runOf(project, take);
        QVERIFY(measureVisibility(run, 60));
        QCOMPARE(run.visibility->fractions.at(0), 1.0f);
        QCOMPARE(run.visibility->fractions.at(2), 0.0f);
    }

    void stumpCapsCoverSolidsButNotHollowsOrAHullRoundThePlayer() {
        const Stage stage = Yard()
                                .add("Block", {-1, 0, 1}, {1, 5, 4})
                                .add("Overlapping", {0, 0, 2}, {2, 5, 3})
                                .add("Hull", {-20, -5, -20}, {20, 20, 20})
                                .add("Kerb", {-1, 0, 5}, {1, 0.3f, 6})
                                .stage();
        const CameraRig rig = rigAtRest(stage, Vec3::Zero(), 0.0f);
        const Mesh caps = StumpCaps().capsFor(stage, cutoutOf(rig, rig.camera.view, {}));
        float area = 0.0f;
        for (std::size_t triangle = 0; triangle < caps.triangles.size(); ++triangle) {
            area += caps.areaNormal(triangle).y() / 2.0f;
        }
        VERIFY_NEAR(area, 2 * 3 + 1, 1e-3);
    }

    void eachStageCanBeSwitchedOff() {
        const auto shotAt = [](const Yard& yard, bool elevation, bool ramp) {
            const Stage stage = yard.stage();
            return traceShot(stage.world(), {.useElevation = elevation, .useRamp = ramp}, Vec3::Zero(), {});
        };
        const Yard platform = Yard().add("Platform", {-3, 0, -9}, {3, 1.2f, -3}).target({0, 1.2f, -7});
        const Yard slope = Yard().add("Ramp", {-3, 0, -17.485f}, {3, 6, -1}, PropShape::Ramp);
        QCOMPARE(shotAt(platform, true, false).result, TraceKind::Elevation);
        QCOMPARE(shotAt(platform, false, true).result, TraceKind::Forward);
        QCOMPARE(shotAt(slope, false, true).result, TraceKind::Ramp);
        QCOMPARE(shotAt(slope, true, false).result, TraceKind::Elevation);
        QCOMPARE(shotAt(slope, false, false).segments.size(), 2U);
        // The slope is 1 m high 1 / tan 20° after its foot, and 1.75 m high 2.06 m after that.
        QCOMPARE(explainShot(shotAt(slope, true, true), {}),
                 "forward hit at 3.7 m, within 10 m; elevation hit at 5.8 m; normals 0° apart; slope 20°: ramp");
    }

    void differencesNamePropertiesOverridesAndObjects() {
        const Project a = busyYard();
        Project b = a;
        b.game.view.camera.run.fov = 70.0f;
        b.volumes[0].settings.overrides.clear();
        b.props.pop_back();
        QStringList found;
        for (const Difference& each : differencesBetween(a, b)) {
            found << QString::fromStdString(each.key + " " + each.a + " " + each.b);
        }
        QCOMPARE(found, QStringList({"camera.run.fov 62 70", "Plaza: camera.walk.radius 3 –", "Wall present –"}));
    }

    void takesAreSavedBesideTheProjectAndOverwriteNoStranger() {
        const Scratch scratch;
        scratch.write("my-run--take.csv", "somebody else's");
        Project project;
        project.takes.push_back(
            {.identity = {"My run?"}, .take = std::make_shared<const Take>(takeFrom(straightAhead).value())});
        WrittenFiles written;
        Warnings warnings;
        VERIFY_OK(saveProject(project, written, {scratch.path("p.sightline")}, warnings));
        Project reopened = openProject(scratch.path("p.sightline"), {}, warnings).value();
        readTakes(reopened, warnings);
        QCOMPARE(*reopened.takes.at(0).take, *project.takes[0].take);
        QCOMPARE(scratch.read("my-run--take.csv"), "somebody else's");
    }
};

SIGHTLINE_SUITE(ReplayTest)

} // namespace sightline

#include "replay_test.moc"
