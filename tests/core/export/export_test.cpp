#include "export/exporters.h"
#include "export/file_names.h"
#include "project/document/project_file.h"
#include "project/tables/table_file.h"
#include "support/scenes.h"
#include "support/suite.h"

#include <QProcess>

namespace sightline {
namespace {

ExportFiles exported(Project project, Engine engine, QuarterTurn turn = QuarterTurn::None) {
    project.exporting = {.engine = engine, .turn = turn, .collision = true};
    Warnings warnings;
    return makeExport(std::make_shared<const Scenario>(
                          Scenario{project, buildStage(project, loadLevel(project.level).value())}),
                      warnings)
        .value();
}

Project withSword() {
    Project project = Yard().project;
    Warnings warnings;
    project.tables.push_back(
        {"my sword.upgrades",
         std::make_shared<const CurveTable>(
             parseTable("{\"format\": 1, \"ranks\": [1, 3], \"rows\": [{\"tag\": \"Up.Hits\", \"values\": [1, 5]}, "
                        "{\"tag\": \"Up.Step\", \"values\": [2, 4], \"interpolation\": \"constant\"}],"
                        "\"upgrades\": [{\"tag\": \"Up\", \"top_rank\": 3, \"description\": \"\\\"{0:whole}\\\" "
                        "{Hits:plural(hit,hits)}, {Up.Step:percent}\", \"powers\": [{\"name\": \"Hits\", \"row\": "
                        "\"Up.Hits\"}]}]}",
                        "sword", warnings)
                 .value())});
    project.volumes.push_back(
        {{"Hall"}, {.shape = {.position = {1, 2, -3}, .size = {4, 5, 6}, .yaw = 10}, .overrides = {{4, 90.0f}}}});
    return project;
}

std::string jsonAt(const ExportFiles& files, const char* file, const char* pointer) {
    return compactJson(Json::parse(files.at(file)).at(Json::json_pointer(pointer)));
}

} // namespace

class ExportTest : public QObject {
    Q_OBJECT

private slots:
    void eachEngineGetsItsAxesUnitsAndFieldOfView() {
        const ExportFiles unreal = exported(withSword(), Engine::Unreal);
        QCOMPARE(jsonAt(unreal, "settings.json", "/volumes/0/position"), "[300,100,200]");
        QCOMPARE(jsonAt(unreal, "settings.json", "/volumes/0/size"), "[600,400,500]");
        QCOMPARE(jsonAt(unreal, "settings.json", "/camera/walk/distance"), "650");
        QCOMPARE(jsonAt(unreal, "settings.json", "/volumes/0/overrides/camera.walk.fov"),
                 "121.2845"); // This is twice the arctangent of 16/9.
        QCOMPARE(jsonAt(exported(withSword(), Engine::Unity), "settings.json", "/volumes/0/position"), "[1,2,3]");
        const ExportFiles godot = exported(withSword(), Engine::Godot, QuarterTurn::Right);
        QCOMPARE(jsonAt(godot, "settings.json", "/volumes/0/position"), "[3,2,1]");
        QCOMPARE(jsonAt(godot, "settings.json", "/volumes/0/yaw"), "-100");
        QCOMPARE(exported(withSword(), Engine::Unreal), unreal);
    }

    void curvesAndTextsAreInEachEnginesLayout() {
        const ExportFiles unreal = exported(withSword(), Engine::Unreal);
        QCOMPARE(unreal.at("unreal/CT_my_sword.csv"), "---,1,3\nUp.Hits,1,5\nUp.Step,2,4\n");
        QCOMPARE(unreal.at("unreal/ST_Upgrades.csv"),
                 "Key,SourceString\n\"Up\",\"\\\"\"{Hits}\\\"\" "
                 "{Hits_2}|plural(one=\\\"\"hit\\\"\",other=\\\"\"hits\\\"\"), {Up_Step}\"\n");
        QCOMPARE(jsonAt(unreal, "unreal/DT_Upgrades.json", "/0/Powers/0/Values"), "[0,1,3,5]");
        QCOMPARE(jsonAt(unreal, "unreal/DT_Upgrades.json", "/0/Arguments/2/Format"), "\"percent\"");
        VERIFY_CONTAINS(unreal.at("unreal/DefaultGameplayTags.ini").c_str(),
                        "+GameplayTagList=(Tag=\"Up.Hits\",DevComment=\"\")\n");
        const ExportFiles unity = exported(withSword(), Engine::Unity);
        QCOMPARE(jsonAt(unity, "unity/my_sword.curves.json", "/curves/0/keys/1/inSlope"), "2");
        QCOMPARE(jsonAt(unity, "unity/my_sword.curves.json", "/curves/1/keys/0/outSlope"), "\"Infinity\"");
        VERIFY_CONTAINS(exported(withSword(), Engine::Godot).at("godot/my_sword/Up_Step.tres").c_str(),
                        "_limits = [0.0, 4.0, 0.0, 3.0]\n_data = [Vector2(1, 2), 0.0, 0.0, 0, 0, Vector2(2.999, 2), "
                        "0.0, 0.0, 0, 0, Vector2(3, 4), 0.0, 0.0, 0, 0]\npoint_count = 3");
    }

    void aNewProjectIsTurnedAsEachEnginesImporterTurnsALevel() {
        // These are where each importer puts the glTF point (1, 2, -3).
        Warnings warnings;
        const QuarterTurn turn = parseProject(R"({"format": 2})", "new.sightline", warnings).value().exporting.turn;
        QCOMPARE(jsonAt(exported(withSword(), Engine::Unreal, turn), "settings.json", "/volumes/0/position"),
                 "[100,-300,200]");
        QCOMPARE(jsonAt(exported(withSword(), Engine::Unity, turn), "settings.json", "/volumes/0/position"),
                 "[-1,2,-3]");
        QCOMPARE(jsonAt(exported(withSword(), Engine::Godot, turn), "settings.json", "/volumes/0/position"),
                 "[1,2,-3]");
        QCOMPARE(parseProject("{}", "/a.sightline", warnings).value().exporting.turn, QuarterTurn::None);
    }

    void fileNamesDoNotDependOnTheOrderOfTables() {
        std::vector<NameToSave> names{{"剣"},  {"銃"},         {"a b"},        {"a_b"},
                                      {"A?b"}, {"gun", "one"}, {"gun", "two"}, {"CON"}};
        std::vector<std::string> expected{"剣", "銃", "a_b_3", "a_b", "A_b_2", "gun", "gun_2", "CON_"};
        for (std::size_t turn = 0; turn < names.size(); ++turn) {
            QCOMPARE(fileNamesOf(names), expected);
            std::ranges::rotate(names, names.begin() + 1);
            std::ranges::rotate(expected, expected.begin() + 1);
        }
    }

    void objectsKeepTheirFlagsAndPropsHaveNormals() {
        Project project = Yard().add("Statue", {0, 0, 0}, {1, 2, 1}).project;
        project.props.back().settings.neverCut = true;
        const ExportFiles files = exported(project, Engine::Unreal);
        QCOMPARE(jsonAt(files, "settings.json", "/level_objects/0/name"), "\"Statue\"");
        QCOMPARE(jsonAt(files, "settings.json", "/level_objects/0/never_cut"), "true");
        QVERIFY(files.at("gltf/props.glb").find("\"NORMAL\"") != std::string::npos);
        QVERIFY(files.at("shaders/SightlineCutout.ush").find("\nuniform ") == std::string::npos);
    }

    void aPropWithoutItsMeshStopsTheExport() {
        Project project = withSword();
        project.props.push_back({{"Statue"}, {.shape = PropShape::MeshFile, .file = "/gone/statue.glb"}});
        Warnings warnings;
        const auto scenario = std::make_shared<const Scenario>(
            Scenario{project, buildStage(project, loadLevel(project.level, meshFilesOf(project)).value())});
        VERIFY_CONTAINS(errorOf(makeExport(scenario, warnings)), "statue.glb: props.Statue");
    }

    void anExportIsAllOrNothingAndKeepsOtherPeoplesFiles() {
        const Scratch scratch;
        const Path folder = scratch.path("out");
        VERIFY_OK(writeExport({{"a.txt", "1"}, {"old/b.txt", "2"}, {"edited.txt", "3"}}, folder));
        scratch.write("out/mine.txt", "mine");
        scratch.write("out/edited.txt", "by hand");
        VERIFY_CONTAINS(errorOf(writeExport({{"a.txt", "4"}, {"mine.txt", "5"}}, folder)),
                        "mine.txt: no export wrote this file");
        VERIFY_CONTAINS(errorOf(writeExport({{"a.txt", "4"}, {"b/new.txt", "5"}, {"mine.txt/c.txt", "6"}}, folder)),
                        "c.txt: cannot be written");
        QCOMPARE(scratch.read("out/a.txt"), "1");
        QCOMPARE(std::distance(std::filesystem::directory_iterator(folder), {}), 5);
        VERIFY_OK(writeExport({{"a.txt", "4"}}, folder));
        QVERIFY(!isFile(folder / "old/b.txt"));
        QCOMPARE(scratch.read("out/a.txt") + scratch.read("out/mine.txt") + scratch.read("out/edited.txt"),
                 "4mineby hand");
    }

    void aGameInCWithBulletMatchesTheEditor_data() { addRealLevelRows(); }

    void aGameInCWithBulletMatchesTheEditor() {
        QFETCH(const int, index);
        Project project = projectOf(realLevels().at(static_cast<std::size_t>(index)));
        project.volumes.push_back({{"Wide"},
                                   {.shape = {.position = *project.spawn.position + Vec3(3, 0, 0)},
                                    .heading = Heading::Fixed,
                                    .fixedYaw = 40,
                                    .overrides = {{2, 12.0f}}}});
        project.stateCameras.push_back({{"Air"}, PlayerState::Air, 10, 0.3f, {}, {{4, 80.0f}}});
        const Scratch scratch;
        VERIFY_OK(writeExport(exported(project, static_cast<Engine>(index % 3), static_cast<QuarterTurn>(index % 4)),
                              scratch.path("out")));
        QProcess game;
        game.start(SIGHTLINE_EXAMPLE, {QString::fromStdString(toUtf8(scratch.path("out")))});
        QVERIFY(game.waitForFinished());
        const QString output = game.readAllStandardOutput();
        QVERIFY2(game.exitStatus() == QProcess::NormalExit && game.exitCode() == 0, qPrintable(output));
        VERIFY_CONTAINS(output, "camera: 1201 ticks");
        VERIFY_CONTAINS(output, "play: 5 jumps");
        VERIFY_CONTAINS(output, "40 shots, 0 respawns");
    }
};

SIGHTLINE_SUITE(ExportTest)

} // namespace sightline

#include "export_test.moc"
