#include "project/document/assignment.h"
#include "project/document/consistency.h"
#include "project/document/presets.h"
#include "project/document/project_file.h"
#include "project/document/project_properties.h"
#include "project/document/sharing.h"
#include "project/document/snapshot.h"
#include "support/scenes.h"
#include "support/suite.h"

namespace sightline {
namespace {

/// A level that extends a world, which extends a studio's file. Each is in its own folder.
struct Chain {
    Scratch scratch;
    Path studio = write("studio/studio.sightline",
                        "{'format':2,'camera':{'walk':{'radius':3,'fov':70}},'gun':{'damage':7},'tables':['gun.csv'],"
                        "'export':{'folder':'out'},'spawn':{'position':[1,2,3]},"
                        "'presets':[{'name':'Wide','overrides':{'camera.walk.distance':12}}]}");
    Path world = write("world/world.sightline", "{'extends':'../studio/studio.sightline','gun':{'damage':8}}");
    Path level = write("levels/cave.sightline", "{'extends':'../world/world.sightline','camera':{'walk':{'fov':50}},"
                                                "'volumes':[{'name':'Hall','preset':'Wide'}]}");
    Path table = write("studio/gun.csv", "---,1\nUp.Damage,5\n");
    Warnings warnings{};
    WrittenFiles written{};

    Path write(const Path& name, QString text) const { // NOLINT(modernize-use-nodiscard)
        std::filesystem::create_directories(scratch.path(name).parent_path());
        return scratch.write(name, text.replace('\'', '"').toStdString());
    }

    Project open(const std::vector<std::string>& assignments = {}) {
        Project project = openProject(level, assignments, warnings).value();
        readTables(project, warnings);
        return project;
    }

    [[nodiscard]] Json saved(const Path& file) const { return Json::parse(scratch.read(file)); }
};

Result<void> editIn(const Path& target, Project& project, const std::function<void(Project&)>& change) {
    const Project before = project;
    change(project);
    propagateEdit(before, project);
    return assignEditToFile(before, project, target);
}

} // namespace

class ExtendsTest : public QObject {
    Q_OBJECT

private slots:
    void eachValueComesFromTheNearestFileThatHasIt() {
        Chain chain;
        const Project project = chain.open();
        QCOMPARE(project.game.view.camera.walk.radius, 3.0f);
        QCOMPARE(project.game.view.camera.walk.fov, 50.0f);
        QCOMPARE(project.game.gun.damage, 8.0f);
        QCOMPARE(project.drawsBackFaces, false); // The default of the studio's format.
        QCOMPARE(project.tables.at(0).file, chain.table);
        QCOMPARE(project.exporting.folder, chain.scratch.path("studio/out"));
        QCOMPARE(effectiveOverrides(project, project.volumes.at(0)).at(0).value, 12.0f);
        QCOMPARE(sourceOfSetting(project, "gun.damage")->file, chain.world);
        QCOMPARE(sourceOfObject(project, &Project::presets, "Wide")->file, chain.studio);
        QVERIFY(chain.warnings.empty());
    }

    void savingWritesOnlyTheLevelsOwnValuesEvenIfTheyAreDefaults() {
        Chain chain;
        const std::string studio = chain.scratch.read(chain.studio);
        const Project project = chain.open({"camera.walk.radius=1", "spawn.position=auto", "export.folder="});
        VERIFY_OK(saveProject(project, chain.written, {chain.level}, chain.warnings));
        const Json saved = chain.saved(chain.level);
        QCOMPARE(saved["camera"]["walk"].size(), 2);
        QCOMPARE(saved["camera"].size(), 1);
        QVERIFY(!saved.contains("gun") && saved["presets"].empty() && saved["tables"].empty());
        QCOMPARE(chain.scratch.read(chain.studio), studio);
        const Project again = chain.open();
        QCOMPARE(again.game.view.camera.walk.radius, 1.0f);
        QVERIFY(!again.spawn.position && again.exporting.folder.empty());
    }

    void aCopyElsewhereKeepsTheLinkAndTheSharedTables() {
        Chain chain;
        const Project project = chain.open();
        VERIFY_CONTAINS(errorOf(saveProject(project, chain.written, {chain.studio}, chain.warnings)),
                        "extends this file");
        chain.level = chain.scratch.path("copy.sightline");
        VERIFY_OK(saveProject(project, chain.written, {chain.level, LinkedFiles::Copied}, chain.warnings));
        QCOMPARE(compactJson(chain.saved(chain.level)["extends"]), compactJson("world/world.sightline"));
        QCOMPARE(chain.open().tables.at(0).file, chain.table);
        QVERIFY(!std::filesystem::exists(chain.scratch.path("copy-files")));
    }

    void aMissingOrCircularFileIsAnError() {
        Chain chain;
        chain.write("studio/studio.sightline", "{'extends':'../levels/./cave.sightline'}");
        VERIFY_CONTAINS(errorOf(openProject(chain.level, {}, chain.warnings)),
                        "studio.sightline: extends: this is circular: cave.sightline extends world.sightline extends "
                        "studio.sightline extends cave.sightline.");
        chain.write("studio/studio.sightline", "{'gun':{'damage':-1}}");
        VERIFY_CONTAINS(errorOf(openProject(chain.level, {}, chain.warnings)), "studio.sightline: gun.damage");
        chain.write("studio/studio.sightline", "{'extends':['a']}");
        VERIFY_CONTAINS(errorOf(openProject(chain.level, {}, chain.warnings)),
                        "studio.sightline: extends: this must be");
        std::filesystem::remove(chain.studio);
        const QString missing = errorOf(openProject(chain.level, {}, chain.warnings));
        VERIFY_CONTAINS(missing, "world.sightline: extends: the shared file");
        VERIFY_CONTAINS(missing, "studio/studio.sightline is missing");
    }

    void anEditedPresetIsTheLevelsCopyUntilThatIsDeleted() {
        Chain chain;
        Project project = chain.open();
        VERIFY_OK(editIn({}, project, [](Project& edited) { edited.presets[0].overrides[0].value = 20.0f; }));
        QCOMPARE(overriddenNames(project), (std::vector<std::string>{"camera.walk.fov", "Wide"}));
        QVERIFY(!chain.written.hasUnsavedChanges(*sharedFilesOf(project).back()));
        const auto removePresets = [](Project& edited) { edited.presets.clear(); };
        VERIFY_OK(editIn({}, project, removePresets));
        QCOMPARE(project.volumes[0].preset, std::string("Wide"));
        QCOMPARE(project.presets.at(0).overrides.at(0).value, 12.0f);
        VERIFY_CONTAINS(errorOf(editIn({}, project, removePresets)), "is inherited from world.sightline");
    }

    void editsGoToTheChosenFileUnlessANearerOneHasTheValue() {
        Chain chain;
        Project project = chain.open();
        VERIFY_OK(editIn(chain.studio, project, [](Project& edited) {
            edited.game.view.camera.walk.radius = 4.0f;
            edited.game.view.camera.walk.fov = 51.0f;
            edited.game.gun.damage = 9.0f;
            edited.spawn.yaw = 90.0f;
            edited.presets[0].identity.name = "Far";
            edited.shakes.push_back({{"Blast"}});
        }));
        VERIFY_OK(saveProject(project, chain.written, {chain.level}, chain.warnings));
        const Json studio = chain.saved(chain.studio);
        QCOMPARE(compactJson(studio["camera"]["walk"]["radius"]), compactJson(4));
        QCOMPARE(compactJson(studio["camera"]["walk"]["fov"]), compactJson(70));
        QCOMPARE(compactJson(studio["presets"][0]["name"]), compactJson("Far"));
        QCOMPARE(studio["shakes"].size(), 1);
        QCOMPARE(compactJson(studio["tables"][0]), compactJson("gun.csv"));
        QCOMPARE(compactJson(chain.saved(chain.world)["gun"]["damage"]), compactJson(9));
        QVERIFY(chain.saved(chain.world)["shakes"].empty());
        QCOMPARE(compactJson(chain.saved(chain.level)["spawn"]["yaw"]), compactJson(90));
        const Project again = chain.open();
        QVERIFY(again.game == project.game && again.presets == project.presets && again.volumes == project.volumes);
    }

    void anAutosaveKeepsUnsavedEditsToASharedFile() {
        Chain chain;
        Project project = chain.open();
        VERIFY_OK(editIn(chain.studio, project, [](Project& edited) { edited.game.view.camera.walk.radius = 4.0f; }));
        const Path file = chain.scratch.write("a.autosave", formatSnapshot({project, chain.level, chain.written}));
        std::filesystem::remove(chain.world);
        const WorkSnapshot recovered = readSnapshot(file, chain.warnings).value();
        QVERIFY(recovered.project.game == project.game);
        QCOMPARE(*recovered.project.tables.at(0).table, *project.tables[0].table);
        QCOMPARE(formatProject(recovered.project, chain.level), formatProject(project, chain.level));
        QVERIFY(recovered.written.hasUnsavedChanges(*sharedFilesOf(recovered.project).back()));
        QVERIFY(findSaveConflicts(recovered.project, recovered.written, {chain.level}).empty());
        chain.write("studio/studio.sightline", "{}");
        QCOMPARE(findSaveConflicts(recovered.project, recovered.written, {chain.level}), std::vector{chain.studio});
    }

    void sharingTheSampleAndStoppingChangesNothing() {
        const Scratch scratch;
        Warnings warnings;
        const Project sample = openProject(sourcePath("resources/sample/courtyard.sightline"), {}, warnings).value();
        const Path file = scratch.path("shared.sightline");
        scratch.write(file, formatProject(sharedPartOf(sample), file));
        Project project = sample;
        startSharing(project, readSharedFile(file, {}, warnings).value(), Differences::KeepOwn);
        QVERIFY(overriddenNames(project).empty() && warnings.empty());
        project = parseProject(formatProject(project, scratch.path("a")), scratch.path("a"), warnings).value();
        stopSharing(project);
        QCOMPARE(project, sample);
    }
};

SIGHTLINE_SUITE(ExtendsTest)

} // namespace sightline

#include "extends_test.moc"
