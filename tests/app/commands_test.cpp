#include "base/text/encoding.h"
#include "model/qt_text.h"
#include "support/suite.h"

#include <QImage>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <fmt/format.h>

namespace sightline {
namespace {

struct Ran {
    int code = -1;
    QString out;
    QString err;

    [[nodiscard]] QJsonValue operator[](const char* key) const { return QJsonDocument::fromJson(out.toUtf8())[key]; }
};

} // namespace

class CommandsTest : public QObject {
    Q_OBJECT

    Scratch scratch_;

    /// Runs the program in the scratch folder. It has no display unless `environment` gives it one.
    Ran run(const QString& arguments, const QMap<QString, QString>& environment = {}) {
        QProcessEnvironment variables = QProcessEnvironment::systemEnvironment();
        variables.remove("DISPLAY");
        variables.remove("WAYLAND_DISPLAY");
        for (auto variable = environment.begin(); variable != environment.end(); ++variable) {
            variables.insert(variable.key(), variable.value());
        }
        QProcess process;
        process.setProcessEnvironment(variables);
        process.setWorkingDirectory(qPath(scratch_.path("")));
        process.start(SIGHTLINE_PROGRAM, QProcess::splitCommand(arguments));
        process.waitForFinished(120'000);
        return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1, process.readAllStandardOutput(),
                process.readAllStandardError()};
    }

private slots:
    void suggestWritesAProjectWithItsVolumesOrSaysWhyNot() {
        scratch_.write("cave.sightline", R"({"format": 2, "spawn": {"position": [0, 0, 0]}, "audit": {"spacing": 1},
            "props": [{"name": "Floor", "position": [0, -0.5, 12], "size": [20, 1, 44]},
                      {"name": "Roof", "position": [0, 12, 0], "size": [40, 17, 20]}]})");
        const Ran ran = run("suggest cave.sightline -o proposed.sightline --max-volumes 1 --json");
        QCOMPARE(ran.code, 0);
        QCOMPARE(ran["volumes"].toArray().size(), 1);
        VERIFY_BELOW(ran["after"]["outside"].toDouble(), 0.5 * ran["before"]["outside"].toDouble());
        VERIFY_NEAR(ran["before"]["angle"].toDouble(), 22.0,
                    4.0); // The default pitch is 20° at a walk and 24° at a run.
        VERIFY_CONTAINS(QString::fromStdString(scratch_.read("proposed.sightline")),
                        ran["volumes"][0]["name"].toString());
        VERIFY_CONTAINS(run("suggest cave.sightline -o open.sightline --at 0,0,30 --radius 3").out,
                        "Nothing to propose");
        for (const char* wrong : {"--max-volumes 0", "--max-volumes 1.5", "--volume Nope", "--finding 999",
                                  "--radius 3", "--at 0,0,0 --finding 1"}) {
            QCOMPARE(run(QString("suggest cave.sightline -o wrong.sightline ") + wrong).code, 2);
            QVERIFY(!isFile(scratch_.path("wrong.sightline")));
        }
    }

    void aTakeIsRenderedInEveryFormatOrSaysWhatItNeeds() {
        scratch_.write("walk.csv", "t,move_x,move_z,buttons\n0,0,-1,\n0.5,0,0,\n");
        const QMap<QString, QString> display{{"DISPLAY", qEnvironmentVariable("DISPLAY")}};
        const QString render = "render yard.obj --take walk.csv --size 161x91 --fps 10 --json -o ";
        for (const QString name : {"a: b.mp4", "walk.webm", "walk.gif"}) {
            const Ran ran = run(render + '"' + name + '"', display);
            QVERIFY2(ran.code == 0, qPrintable(ran.err));
            QCOMPARE(ran["frames"].toInt(), 5);
            QProcess probe;
            probe.start("ffprobe",
                        QString("-v error -count_frames -show_entries stream=nb_read_frames -of csv=p=0").split(' ')
                            << qPath(scratch_.path(pathFromQt(name))));
            probe.waitForFinished();
            QCOMPARE(probe.readAllStandardOutput().trimmed(), "5");
        }

        QMap<QString, QString> noFfmpeg = display;
        noFfmpeg["PATH"] = qPath(scratch_.path(""));
        const Ran refused = run(render + "none.mp4", noFfmpeg);
        QCOMPARE(refused.code, 2);
        VERIFY_CONTAINS(refused.err, "install ffmpeg");
        VERIFY_CONTAINS(refused.err, "frame-%04d.png");
        QCOMPARE(run(render + "walk-%03d.png --beside yard.obj", noFfmpeg).code, 0);
        QCOMPARE(QImage(qPath(scratch_.path("walk-005.png"))).size(), QSize(322, 91));
        QVERIFY(!isFile(scratch_.path("walk-006.png")));

        std::filesystem::permissions(scratch_.write("ffmpeg", "#!/bin/sh\necho no encoder >&2\nexit 1\n"),
                                     std::filesystem::perms::owner_all);
        const std::string before = scratch_.read("walk.gif");
        VERIFY_CONTAINS(run(render + "walk.gif", noFfmpeg).err, "no encoder");
        QCOMPARE(scratch_.read("walk.gif"), before);
        VERIFY_CONTAINS(run(render + "walk.png", display).err, "frame-%04d.png");
        VERIFY_CONTAINS(run(render + "walk.gif --yaw 0", display).err, "--yaw");
        VERIFY_CONTAINS(run("render yard.obj --yaw 0 -o view.png", display).err, "--player");
    }

    void replayPrintsTheSameBytesTwiceAndRefusesABadTake() {
        scratch_.write("run.csv", "t,move_x,move_z,buttons\n0,0,-1,\n0.5,0,-1,jump+fire\n1,0,0,\n");
        const Ran first = run("replay yard.obj run.csv --set spawn.position=0,0,0");
        const QStringList rows = first.out.split('\n', Qt::SkipEmptyParts);
        QCOMPARE(rows.size(), 62);
        QCOMPARE(rows[0],
                 "t,x,y,z,state,events,centre_x,centre_z,circle_yaw,radius,eye_x,eye_y,eye_z,yaw,pitch,fov,roll");
        VERIFY_CONTAINS(rows[32], ",air,jump+fire,");
        QCOMPARE(run("replay yard.obj run.csv --set spawn.position=0,0,0").out, first.out);
        const Ran summary = run("replay yard.obj run.csv --set spawn.position=0,0,0 --json");
        QCOMPARE(summary["events"][0]["kind"], "jump");
        QVERIFY(summary["events"][0]["actor"].isNull());
        const Ran refused = run("replay yard.obj back.csv");
        QCOMPARE(refused.code, 2);
        VERIFY_CONTAINS(refused.err, "back.csv: line 4, column 1: time runs backwards");
    }

    void whatIsPastALimitIsRefusedUnderAMemoryCap() {
        const std::string many = readFile(sourcePath("tests/fixtures/import-cases/gltf_instancing.gltf")).value();
        scratch_.write("many.gltf",
                       replaced(many, R"("count": 3, "type": "VEC3"})", R"("count": 30000000, "type": "VEC3"})"));
        std::filesystem::resize_file(scratch_.write("vast.glb", "glTF"), std::uintmax_t{3} << 30U);
        std::filesystem::resize_file(scratch_.write("vast.csv", "---,1"), std::uintmax_t{1} << 30U);
        scratch_.write("deep.sightline", std::string(1000000, '['));
        scratch_.write("long.csv", "t,move_x,move_z,buttons\n0,0,0,\n1e9,0,0,\n");
        for (const auto& [arguments, words] :
             {std::pair("info many.gltf", "has 30000000 triangles, and the limit is 20000000"),
              {"info vast.glb", "limit of 2048 MiB"},
              {"curves check vast.csv", "limit of 256 MiB"},
              {"info deep.sightline", "nested more than 64"},
              {"replay yard.obj long.csv", "limited to 14400 s"},
              {"render yard.obj --player 0,0,0 --yaw 0 --size 90000x90000 -o a.png", "from 1 to 8192"}}) {
            QProcess capped;
            capped.setWorkingDirectory(qPath(scratch_.path("")));
            capped.start("sh", {"-c", QString("ulimit -d 500000 && exec \"$0\" ") + arguments, SIGHTLINE_PROGRAM});
            capped.waitForFinished();
            VERIFY_CONTAINS(QString(capped.readAllStandardError()), words);
            QCOMPARE(capped.exitCode(), 2);
        }
    }

    void runningOutOfMemoryExitsTwoWithAMessage() {
        std::filesystem::resize_file(scratch_.write("heavy.csv", "---,1"), std::uintmax_t{250} << 20U);
        QProcess capped;
        capped.start("sh", {"-c", R"(ulimit -d 200000 && exec "$0" curves check "$1")", SIGHTLINE_PROGRAM,
                            qPath(scratch_.path("heavy.csv"))});
        capped.waitForFinished();
        VERIFY_CONTAINS(QString(capped.readAllStandardError()), "not enough memory");
        QCOMPARE(capped.exitCode(), 2);
    }

    void auditNeedsNoDisplayAndFailsOnANewError() {
        const QString audit = "audit yard.obj --set spawn.position=0,0,0 --set audit.region.radius=4";
        QCOMPARE(run(audit).code, 0);
        const Ran cut = run(audit + " --set cutout.mode=cone --json --html audit.html");
        QCOMPARE(cut.code, 1);
        QCOMPARE(cut["findings"][0]["rule"].toString(), "floor-cut");
        VERIFY_NEAR(cut["walkable_area"].toDouble(), 50.3, 1.5);
        VERIFY_CONTAINS(scratch_.read("audit.html").c_str(), "of the floor around");
        scratch_.write("base.json", cut.out.toStdString());
        QCOMPARE(run(audit + " --set cutout.mode=cone --baseline base.json").code, 0);
        QCOMPARE(run("audit yard.obj --set spawn.position=900,0,0").code, 2);
        VERIFY_CONTAINS(run(audit + " --html yard.obj").err, "is of another kind");
        VERIFY_CONTAINS(run("render yard.obj --player 0,0,0 --yaw 0 -o yard.obj").err, "is of another kind");
        VERIFY_CONTAINS(run("audti yard.obj").err, "Did you mean \"audit\"");
    }

    void checkFailsWhenALevelEditBreaksAPinnedShotOrTake() {
        const QString check = "check \"" + qPath(sourcePath("resources/sample/courtyard.sightline")) + "\"";
        QCOMPARE(run(check).code, 0);
        const Ran broken = run(check + " --set props.Platform.size=6,8,6");
        QCOMPARE(broken.code, 1);
        VERIFY_CONTAINS(broken.out, "CHANGED  shot Onto the platform: is forward instead of elevation; hits "
                                    "\"Platform\" instead of \"Platform target\"");
        VERIFY_CONTAINS(broken.out, "CHANGED  take Tour: has (");
        QCOMPARE(run(check + " --json --set camera.run.radius=9")["changed"].toInt(-1), 0);

        scratch_.write("pins.sightline", R"({"level": {"file": "yard.obj"}, "shots": [{"name": "North"}]})");
        QCOMPARE(run("check pins.sightline").code, 1);
        QCOMPARE(run("check pins.sightline --accept").code, 0);
        QCOMPARE(run("check pins.sightline").code, 0);
        scratch_.write("lost.sightline", R"({"takes": ["gone.csv"]})");
        QCOMPARE(run("check lost.sightline").code, 2);
        scratch_.write("lost.sightline", R"({"tables": ["gone.csv"]})");
        QCOMPARE(run("check lost.sightline").code, 2);
        VERIFY_CONTAINS(run(check + " --set gun.damage=1").err, "an upgrade is bound to it, so the game uses 25");
    }

    void curvesAreBuffedScaledComparedCheckedAndFilled() {
        scratch_.write("w.csv", "---,1,2\nUpgrade.Sword.Damage,20,30\nUpgrade.Sword.Reach.Multiplier,1.1,1.2\nUpgrade."
                                "Sword.Cooldown,5.5,2.2\nUpgrade.Swordfish,1,1\n");

        QCOMPARE(run("curves buff w.csv --tag upgrade.sword --percent 10 -o b.csv").code, 0);
        QCOMPARE(scratch_.read("b.csv"), "---,1,2\nUpgrade.Sword.Damage,22,33\nUpgrade.Sword.Reach.Multiplier,1.11,1."
                                         "22\nUpgrade.Sword.Cooldown,5,2\nUpgrade.Swordfish,1,1\n");
        QCOMPARE(run("curves scale w.csv --tag Upgrade.Sword.Cooldown --by 2 -o s.upgrades").code, 0);
        QCOMPARE(run("curves diff w.csv s.upgrades").out,
                 "Upgrade.Sword.Cooldown, rank 1: 5.5 → 11\nUpgrade.Sword.Cooldown, rank 2: 2.2 → 4.4\n");
        QCOMPARE(run("curves text b.csv --rank 1 {Upgrade.Sword.Reach.Multiplier:bonus}").out, "+11%\n");
        VERIFY_CONTAINS(run("curves text b.csv --rank 1 {Upgrade.Sword.Damge}").err,
                        "Did you mean \"Upgrade.Sword.Damage\"?");
        VERIFY_CONTAINS(run("curves buff w.csv --tag Upgrade.Swrod --percent 10 -o x.csv").err,
                        "Did you mean \"Upgrade.Sword\"?");
        QCOMPARE(run("curves check b.csv").code, 0);
        scratch_.write("percent.csv", "---,1\nA,25%\n");
        const Ran checked = run("curves check percent.csv");
        QCOMPARE(checked.code, 1);
        VERIFY_CONTAINS(checked.out, "line 2, column 2: Unreal reads \"25%\" as 25.");
    }

    void initTestCase() {
        scratch_.write("yard.obj", "o Floor\nv -20 0 -20\nv -20 0 20\nv 20 0 20\nv 20 0 -20\nf 1 2 3 4\n"
                                   "o Wall\nv -5 0 -8\nv 5 0 -8\nv 5 6 -8\nv -5 6 -8\nf 5 6 7 8\n");
        scratch_.write("sword.csv", "---,1,5,10\nUpgrade.Damage,5,15,20\n");
        scratch_.write("back.csv", "t,x,y,z\n0,0,0,0\n1,0,0,0\n0.5,0,0,0\n");
    }

    void everyCommandHasHelpWithAnExample() {
        for (const QString command :
             {"", "new", "info", "camera", "trace", "render", "curves", "curves eval", "curves convert"}) {
            const Ran ran = run(command + " --help");
            QCOMPARE(ran.code, 0);
            VERIFY_CONTAINS(ran.out, "Example:\n  sightline " + command);
        }
    }

    void newWritesAProjectThatInfoReads() {
        QDir(qPath(scratch_.path(""))).mkdir("projects");
        QCOMPARE(run("new yard.obj -o projects/yard.sightline --set level.scale=2").code, 0);
        const Ran info = run("info projects/yard.sightline --json");
        QCOMPARE(info["triangles"], 4);
        QCOMPARE(info["bounds"]["max"], (QJsonArray{40, 12, 40}));
        QCOMPARE(info["spawn"]["position"][1], 0);
        QCOMPARE(info["warnings"], QJsonArray());
        VERIFY_CONTAINS(run("new yard.obj -o projects/yard.sightline").err, "--force");
    }

    void cameraPrintsARowForEachRowAndHoldsThroughAJump() {
        scratch_.write("path.csv",
                       "Run 4\r\nT;X;Y;Z\r\n0;0;0;0\r\n0,1;0;0,2;0\r\n0,3;0;1,2;0\r\n0,6;0;0;0\r\n3,6;0;0;-3\r\n");
        const QStringList lines =
            run("camera yard.obj --path path.csv --set camera.walk.pitch=0 --set camera.walk.radius=2").out.split('\n');
        QCOMPARE(lines.size(), 7);
        QCOMPARE(lines[0], "t,centre_x,centre_z,circle_yaw,radius,eye_x,eye_y,eye_z,yaw,pitch,fov,roll");
        QCOMPARE(lines[3], "0.3,0,0,0,2,0,1.5,6.5,0,0,60,0");
        VERIFY_NEAR(lines[5].section(',', 2, 2).toDouble(), -1.0, 1e-4);
    }

    void balanceGivesEachFightAndCheckEnforcesItsBounds() {
        scratch_.write(
            "duel.sightline",
            R"({"enemies": [{"name": "Grunt", "health": 90}], "metrics": [{"name": "Twice", "formula": "2 * dps"}], "bounds": [{"name": "Quick", "max": 0.75}]})");
        const QJsonValue fight = run("balance duel.sightline --json")["results"][0];
        QCOMPARE(fight["shots_to_kill"].toInt(), 4);
        QCOMPARE(fight["time_to_kill"].toDouble(), 0.75);
        QCOMPARE(fight["metrics"]["Twice"].toInt(), 200);
        QCOMPARE(run("check duel.sightline").code, 0);
        QCOMPARE(run("check duel.sightline --set gun.damage=20").code, 1);
        QCOMPARE(run("balance duel.sightline --set metrics.Twice.formula=dsp").code, 2);
        QCOMPARE(run("curves check duel.sightline").code, 0);

        scratch_.write("flat.csv", "---,1,2\nMystery,4,4\n");
        VERIFY_CONTAINS(run("curves buff flat.csv --percent 100 -o out.csv").err, "Mystery: left as it is");
        QCOMPARE(run("curves buff flat.csv --percent 100 --lower Mystery -o out.csv").code, 0);
        QCOMPARE(run("curves diff flat.csv out.csv --markdown").out, "- **Mystery**: 4/4 → 2/2 (-50%)\n");
    }

    void aLogFromUnrealGetsAWarningUntilItsEngineIsNamed() {
        std::string metres = "t,x,y,z\n";
        std::string unreal = "Time,Pawn,X,Y,Z\n";
        for (int row = 0; row <= 20; ++row) {
            metres += fmt::format("{},{},0,0\n", row / 16.0, row / 4.0);
            unreal += fmt::format("{0},A,0,{1},90\n{0},B,0,0,90\n", row * 62.5, row * 25);
        }
        scratch_.write("metres.csv", metres);
        scratch_.write("unreal.csv", unreal);
        for (const QString command : {"camera yard.obj --path ", "replay yard.obj "}) {
            const Ran unasked = run(command + "unreal.csv");
            QCOMPARE(unasked.code, 2);
            VERIFY_CONTAINS(unasked.err, "--player-id");
            VERIFY_CONTAINS(run(command + "unreal.csv --player-id A").err, "Try --from unreal --time-unit ms.");
            const Ran told = run(command + "unreal.csv --player-id A --from unreal --time-unit ms");
            QVERIFY2(!told.err.contains("warning"), qPrintable(told.err));
            QCOMPARE(told.out, run(command + "metres.csv").out);
        }
        scratch_.write("odd.csv", "a,b,c,d\n" + metres.substr(8));
        VERIFY_CONTAINS(run("camera yard.obj --path odd.csv").err, "--columns");
        QCOMPARE(run("camera yard.obj --path odd.csv --columns a,2,c,d").out,
                 run("camera yard.obj --path metres.csv").out);
    }

    void aProjectPastALimitIsRefusedWithinAMemoryCap() {
        for (const std::string list : {"volumes", "props", "actors"}) {
            std::string text = "{\"" + list + "\": [";
            for (int index = 0; index < 1'000'000; ++index) {
                text += R"({"position": [0, 0, 0]},)";
            }
            scratch_.write("huge.sightline", text + "{}]}");
            QProcess process;
            process.start("sh", {"-c", R"(ulimit -d 200000; exec "$0" info "$1")", SIGHTLINE_PROGRAM,
                                 qPath(scratch_.path("huge.sightline"))});
            QVERIFY(process.waitForFinished());
            QCOMPARE(process.exitCode(), 2);
            const QString error = process.readAllStandardError();
            VERIFY_CONTAINS(error, qText(list + ", which is the limit"));
        }
    }

    void traceSaysWhereAndWhy() {
        const Ran ran = run("trace yard.obj --player -1,0,-2 --yaw -0 --json");
        QCOMPARE(ran["result"], "forward");
        QCOMPARE(ran["object"], "Wall");
        QCOMPARE(ran["end"], (QJsonArray{-1, 1, -8}));
        QCOMPARE(ran["segments"][1]["normal"], (QJsonArray{0, 0, 1}));
        QCOMPARE(ran["segments"][1]["reason"], "hit at 6 m, within 10 m: try from higher up");
        QCOMPARE(run("trace yard.obj --player 0,0,0 --yaw -90 --pitch -10 --json")["object"], QJsonValue());
    }

    void renderMeasuresThePlayerInItsPicture() {
        const QMap<QString, QString> display{{"DISPLAY", qEnvironmentVariable("DISPLAY")}};
        const QString command = "render yard.obj --player 0,0,-10 --yaw 0 --size 300x200 -o view.png --json";
        QCOMPARE(run(command + " --set cutout.mode=off", display)["player_visible"], 0);
        QCOMPARE(run(command, display)["player_visible"], 1);
        QCOMPARE(QImage(qPath(scratch_.path("view.png"))).size(), QSize(300, 200));
    }

    void renderMeasuresTheSurroundings() {
        const QMap<QString, QString> display{{"DISPLAY", qEnvironmentVariable("DISPLAY")}};
        const QString command = "render \"" + qPath(sourcePath("tests/fixtures/camera/house.obj")) +
                                "\" --player 0,0,0 --yaw 30 --size 320x180 -o view.png --json";
        const Ran grown = run(command + " --compare", display);
        VERIFY_BELOW(0.99, grown["surroundings_visible"].toDouble());
        QCOMPARE(grown["yaw"], 30);
        QCOMPARE(grown["modes"]["off"], 0);
        QCOMPARE(grown["modes"]["spring-arm"], 1);
        VERIFY_BELOW(run(command + " --run --set cutout.clear_radius=0", display)["surroundings_visible"].toDouble(),
                     0.7);
        QCOMPARE(run(command + " --set cutout.mode=off", display)["surroundings_visible"], 0);
    }

    void exploreWritesATakeThatReplays() {
        QCOMPARE(run("explore yard.obj --seconds 5 --seed 3 -o tour.csv").code, 0);
        QCOMPARE(run("replay yard.obj tour.csv --json")["seconds"], 5);
        const std::string tour = scratch_.read("tour.csv");
        VERIFY_CONTAINS(run("explore yard.obj --seed 1.5 -o tour.csv").err, "--seed: \"1.5\" is not a whole number");
        QCOMPARE(run("explore yard.obj --seconds 0 -o tour.csv").code, 2);
        QCOMPARE(run("explore yard.obj -o yard.obj").code, 2);
        QCOMPARE(scratch_.read("tour.csv"), tour);
    }

    void curvesEvaluateAndConvert() {
        QCOMPARE(run("curves eval sword.csv upgrade.damage 3").out, "10\n");
        QCOMPARE(run("curves eval sword.csv Upgrade.Damage -1").out, "5\n");
        VERIFY_NEAR(run("curves eval sword.csv Upgrade.Damage 3 --interp cubic").out.toDouble(), 9.166667, 1e-5);
        QCOMPARE(run("curves convert sword.csv sword.json").code, 0);
        QCOMPARE(run("curves convert sword.json again.txt --format unreal-csv").code, 0);
        QCOMPARE(scratch_.read("again.txt"), scratch_.read("sword.csv"));
    }

    void noTableIsReplacedByOneWithoutItsUpgrades() {
        const std::string gun = readFile(sourcePath("resources/sample/gun.upgrades")).value();
        scratch_.write("kept.upgrades", gun);
        for (const QString command : {"curves convert kept.upgrades kept.upgrades --format unreal-csv",
                                      "curves buff sword.csv --tag Upgrade --percent 5 -o kept.upgrades"}) {
            VERIFY_CONTAINS(run(command).err, "would be lost");
            QCOMPARE(scratch_.read("kept.upgrades"), gun);
        }
        QCOMPARE(run("curves convert kept.upgrades kept.upgrades").code, 0);
    }

    void badInputExitsTwoWithItsCause_data() {
        QTest::addColumn<QString>("cause");
        QTest::newRow("info gone.glb") << "gone.glb: there is no such file";
        QTest::newRow("info sword.csv") << "neither a project";
        QTest::newRow("info yard.obj --set camera.walk.raduis=2") << "Did you mean \"camera.walk.radius\"?";
        QTest::newRow("new yard.obj -o out --set level.scale=0") << "out of range";
        QTest::newRow("camera yard.obj --path back.csv") << "back.csv: line 4, column 1: time runs backwards";
        QTest::newRow("trace yard.obj --player 1,2 --yaw 0") << "--player";
        QTest::newRow("trace yard.obj --player 1,2,3") << "--yaw is required";
        QTest::newRow("render yard.obj --player 0,0,0 --yaw 0 -o out") << "there is no display";
        QTest::newRow("render yard.obj --player 0,0,0 --yaw 0 -o out --size 0x9") << "--size";
        QTest::newRow("curves eval sword.csv Upgrade.Damge 1") << "Did you mean \"Upgrade.Damage\"?";
        QTest::newRow("curves convert sword.csv out") << ".csv, .json or .xlsx";
        QTest::newRow("yard.obj") << "there is no display";
        QTest::newRow("inof") << "no such file or command. Did you mean \"info\"?";
        QTest::newRow("curves convert sword.csv yard.obj --format upgrades") << "so it is not replaced";
    }

    void badInputExitsTwoWithItsCause() {
        QFETCH(const QString, cause);
        const Ran ran = run(QTest::currentDataTag());
        QCOMPARE(ran.code, 2);
        VERIFY_CONTAINS(ran.err, cause);
        QCOMPARE(ran.out, "");
        QVERIFY(!isFile(scratch_.path("out")));
    }

    void aDeadDisplayAndOldOpenGlAreNamed() {
        const Ran dead = run("yard.obj", {{"DISPLAY", "not a display"}});
        QCOMPARE(dead.code, 2);
        VERIFY_CONTAINS(dead.err, "the display cannot be opened");
        const Ran old =
            run("render yard.obj --player 0,0,0 --yaw 0 -o out", {{"DISPLAY", qEnvironmentVariable("DISPLAY")},
                                                                  {"LIBGL_ALWAYS_SOFTWARE", "1"},
                                                                  {"MESA_GL_VERSION_OVERRIDE", "2.1"}});
        QCOMPARE(old.code, 2);
        VERIFY_CONTAINS(old.err, "needs OpenGL 3.3");
    }
};

SIGHTLINE_SUITE(CommandsTest)

} // namespace sightline

#include "commands_test.moc"
