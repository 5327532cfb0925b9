#include "audit/audit.h"
#include "project/takes/take_file.h"
#include "simulation/replay/log_fit.h"
#include "support/scenes.h"
#include "support/suite.h"

#include <fmt/format.h>

namespace sightline {
namespace {

Result<std::vector<GameLog>> logsIn(const std::string& text) {
    return openLog(text, "log.csv").and_then([](const LogTable& table) { return readLog(table, table.columns); });
}

/// Logs the walk through the sample's house as a game would.
GameLog loggedTour(const std::function<Vec3(const Vec3&)>& toGame, double unitsPerSecond = 1.0) {
    static const auto run =
        simulate(sampleScenario(), findNamed(sampleScenario()->project.takes, "House")->take).value();
    std::string text = "time,x,y,z\n";
    for (int tick = 0; tick <= run.ticks(); tick += 2) {
        const Vec3 point = toGame(run.player->frames[static_cast<std::size_t>(tick)].feet);
        text += fmt::format("{},{},{},{}\n", secondsAt(tick) * unitsPerSecond, point.x(), point.y(), point.z());
    }
    return logsIn(text).value().front();
}

Vec3 unchanged(const Vec3& feet) { return feet; }

} // namespace

class LogsTest : public QObject {
    Q_OBJECT

private slots:
    void everyUsualLayoutGivesTheSameStep_data() {
        QTest::addColumn<QString>("text");
        QTest::newRow("pos_x") << "time,pos_x,pos_y,pos_z\n0,0,0,0\n1,1,0,0\n";
        QTest::newRow("frame and timestamp") << "frame;timestamp;x;y;z\n0;0,5;0;0;0\n60;1,5;1;0;0\n";
        QTest::newRow("Position.X among others")
            << "Velocity.X,CameraX,GameTime,DeltaTime,Position.X,Position.Y,Position.Z\n9,9,3,9,0,0,0\n9,9,4,9,1,0,0\n";
        QTest::newRow("units") << "Time (ms),X (cm),Y (cm),Z (cm)\n0,0,0,0\n1000,100,0,0\n";
        QTest::newRow("joined") << "elapsedSeconds\tPOSX\tPOSY\tPOSZ\n0\t0\t0\t0\n1\t1\t0\t0\n";
        QTest::newRow("frames") << "Frame,locX,locY,locZ\n100,0,0,0\n160,1,0,0\n";
        QTest::newRow("epoch") << "timestamp,x,y,z\n1700000000.25,0,0,0\n1700000001.25,1,0,0\n";
        QTest::newRow("epoch ms") << "timestamp,x,y,z\n1700000000250,0,0,0\n1700000001250,1,0,0\n";
        QTest::newRow("epoch µs") << "ts,x,y,z\n1700000000250000,0,0,0\n1700000001250000,1,0,0\n";
        QTest::newRow("ISO over midnight")
            << "time,x,y,z\n2026-02-28T23:59:59.5+01:00,0,0,0\n2026-03-01T00:00:00.500+01:00,1,0,0\n";
        QTest::newRow("minutes") << "time,x,y,z\n01:59.5,0,0,0\n02:00.5,1,0,0\n";
        QTest::newRow("Unreal's text") << "Time,Location\n0,X=0.000 Y=0.000 Z=0.000\n1,X=0.000 Y=100.000 Z=0.000\n";
        QTest::newRow("Unreal's struct") << "Time,ActorLocation,Speed\n0,(X=0,Y=0,Z=0),5\n1,(X=0,Y=100,Z=0),5\n";
        QTest::newRow("Unreal's text, no header") << "2.5 X=0 Y=0 Z=0\n3.5 X=0 Y=100 Z=0\n";
        QTest::newRow("Unreal's output log") << "Log file open, 01/15/26\n[2026.01.15-10.23.59:623][ "
                                                "42]LogBlueprintUserMessages: [BP_Hero_C_0] X=0.000 Y=0.000 Z=0.000\n"
                                                "[2026.01.15-10.24.00:001][ 50]LogTemp: a "
                                                "\"quote\n[2026.01.15-10.24.00:623][102]LogBlueprintUserMessages: "
                                                "[BP_Hero_C_0] X=0.000 Y=100.000 Z=0.000\n";
        QTest::newRow("a vector in quotes") << "t,position\n0,\"(0.00, 0.00, 0.00)\"\n1,\"(1.00, 0.00, 0.00)\"\n";
        QTest::newRow("a vector without quotes") << "t,pos,grounded\n0,(0.0, 0.0, 0.0),1\n1,(1.0, 0.0, 0.0),1\n";
        QTest::newRow("numbered rows") << "id,t,x,y,z\n1,0,0,0,0\n2,1,1,0,0\n";
        QTest::newRow("named places") << "t,name,x,y,z\n0,Hall,0,0,0\n1,Yard,1,0,0\n";
    }

    void everyUsualLayoutGivesTheSameStep() {
        QFETCH(const QString, text);
        Warnings warnings;
        const auto take = parseTake(text.toStdString(), "log.csv", warnings);
        VERIFY_OK(take);
        QCOMPARE(take->path.size(), 2U);
        QCOMPARE(take->ticks, 60);
        VERIFY_NEAR(take->path[0].feet, Vec3::Zero(), 1e-6);
        VERIFY_NEAR(take->path[1].feet, Vec3(1, 0, 0), 1e-6);
    }

    void severalPlayersMustBeToldApart() {
        for (const std::string heading : {"player", "PlayerID", "id", "Actor Name"}) {
            const std::string text = "t," + heading + ",x,y,z\n0,A,0,0,0\n0,B,30,0,0\n1,A,1,0,0\n1,B,31,0,0\n";
            VERIFY_CONTAINS(errorOf(parsePlayerPath(text, "log.csv")),
                            "log.csv: it has 2 players: \"A\", \"B\". Which one?");
            QCOMPARE(choosePlayer(logsIn(text).value(), "B").value().samples.at(1).position.x(), 31.0);
            VERIFY_CONTAINS(errorOf(choosePlayer(logsIn(text).value(), "C")),
                            "it has no player \"C\". It has \"A\", \"B\".");
        }
    }

    void anErrorInUnrealsOutputLogGivesItsLine() {
        VERIFY_CONTAINS(errorOf(parsePlayerPath("Start\nt=2 X=0 Y=0 Z=0\nOther\nt=1 X=0 Y=0 Z=0\n", "a.log")),
                        "a.log: line 4");
    }

    void aMisreadLogIsTracedToItsCause() {
        const Stage stage = sampleScenario()->stage;
        const GameLog truth = loggedTour(unchanged);
        QVERIFY(!checkLog(stage, truth, {}));
        const auto inUnreal = [](const Vec3& feet) { return toEngine(Engine::Unreal, feet + up(0.9f)); };
        const std::vector<std::pair<GameLog, const char*>> logs{
            {loggedTour(inUnreal), "in centimetres, with Unreal's axes"},
            {loggedTour(inUnreal, 1000.0), "with Unreal's axes (Z up), with times in milliseconds"},
            {loggedTour([&](const Vec3& feet) { return inUnreal(placementTransform(Vec3::Zero(), 90.0f) * feet); }),
             "turned by 90°"},
            {loggedTour([](const Vec3& feet) { return toEngine(Engine::Unity, feet); }), "with Unity's axes"},
            {loggedTour([](const Vec3& feet) { return Vec3(feet.x(), -feet.z(), feet.y()); }), "as in Blender"},
            {loggedTour([](const Vec3& feet) { return Vec3(feet * 100.0f); }), "logged in centimetres."},
            {loggedTour([](const Vec3& feet) { return Vec3(feet + up(0.96f)); }), "0.96 m above the floor"},
            {loggedTour(unchanged, 1000.0), "with times in milliseconds"},
            {loggedTour(unchanged, 60.0), "with times in frames"}};
        for (const auto& [log, cause] : logs) {
            const auto doubt = checkLog(stage, log, {});
            QVERIFY2(doubt && doubt->better, cause);
            VERIFY_CONTAINS(doubt->cause.c_str(), cause);
            VERIFY_NEAR(doubt->better->feet(log.samples.back().position), truth.samples.back().position.cast<float>(),
                        0.02);
            VERIFY_NEAR(doubt->better->seconds(log.samples.back().time), truth.samples.back().time, 1e-6);
            QVERIFY(!checkLog(stage, log, *doubt->better));
        }
        VERIFY_CONTAINS(
            checkLog(stage, loggedTour([](const Vec3& feet) { return Vec3(feet + Vec3(9e4f, 9e4f, 9e4f)); }), {})
                .value()
                .cause.c_str(),
            "another level");
        VERIFY_CONTAINS(checkLog(stage, loggedTour([row = 0](const Vec3& feet) mutable {
                                     return Vec3(feet + Vec3(++row % 2 == 0 ? 3.0f : 0.0f, 0, 0));
                                 }),
                                 {})
                            .value()
                            .cause.c_str(),
                        "several players");
    }

    void aTrueTourOfARealLevelRaisesNoDoubt_data() { addRealLevelRows(); }
    void aTrueTourOfARealLevelRaisesNoDoubt() {
        QFETCH(const int, index);
        const Project project = projectOf(realLevels()[static_cast<std::size_t>(index)]);
        const auto scenario =
            std::make_shared<const Scenario>(Scenario{project, buildStage(project, loadLevel(project.level).value())});
        QVERIFY(!scenario->stage.signOfMiniature);
        Take take;
        for (int tick = 0; tick < 1200; ++tick) {
            const int leg = tick / 150;
            take.record({.move = toXZ(forwardOf(static_cast<float>(leg) * 137.0f)),
                         .buttons = static_cast<std::uint8_t>(tick % 90 == 0 ? 1 : 0)});
        }
        const auto run = simulate(scenario, std::make_shared<const Take>(take)).value();
        GameLog log;
        for (int tick = 0; tick <= run.ticks(); ++tick) {
            log.samples.push_back(
                {secondsAt(tick), run.player->frames[static_cast<std::size_t>(tick)].feet.cast<double>()});
        }
        QCOMPARE(checkLog(scenario->stage, log, {}).value_or(LogDoubt()).cause, "");
    }

    void aTakesStartMayBeWrittenWithAnEqualsSign() {
        for (const std::string line : {"# position = 10 0 6", "#Position=10,0,6", "# position 10 0 6"}) {
            Warnings warnings;
            QCOMPARE(parseTake(line + "\nt,move_x,move_z\n0,0,0\n1,0,0\n", "t.csv", warnings).value().start.position,
                     Vec3(10, 0, 6));
            QVERIFY(warnings.empty());
        }
        Warnings warnings;
        VERIFY_OK(parseTake(
            "# position = near the door\n# postion = 1 2 3\n# position of the boss\nt,move_x,move_z\n0,0,0\n1,0,0\n",
            "t.csv", warnings));
        QCOMPARE(warnings.size(), 2U);
    }

    void anAuditThatIsShutInSaysSo() {
        Yard yard(false);
        yard.add("Floor", {-15, -1, -15}, {15, 0, 15});
        const auto warningsOf = [&] {
            return auditLevel(std::make_shared<const Scenario>(Scenario{yard.project, yard.stage()})).value().warnings;
        };
        QVERIFY(warningsOf().empty());
        yard.add("N", {-3, 0, -3}, {3, 9, -2})
            .add("S", {-3, 0, 2}, {3, 9, 3})
            .add("W", {-3, 0, -3}, {-2, 9, 3})
            .add("E", {2, 0, -3}, {3, 9, 3});
        VERIFY_CONTAINS(warningsOf().at(0).cause.c_str(), "only 1% of about 9");
    }
};

SIGHTLINE_SUITE(LogsTest)

} // namespace sightline

#include "logs_test.moc"
