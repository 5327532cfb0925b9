#include "app/editor_driver.h"
#include "model/object_flags.h"
#include "model/qt_text.h"
#include "project/document/inheritance.h"

#include <QAbstractButton>
#include <QApplication>
#include <QLabel>
#include <QMenu>
#include <QProcess>
#include <QStandardPaths>

namespace sightline {
namespace {

/// The cases write JSON with single quotes, to keep them readable.
Path writeJson(const Scratch& scratch, const Path& name, QString text) {
    return scratch.write(name, text.replace('\'', '"').toStdString());
}

Path writeSharingLevel(const Scratch& scratch) {
    writeJson(scratch, "studio.sightline", "{'camera':{'walk':{'radius':3}},'presets':[{'name':'Wide'}]}");
    return writeJson(scratch, "cave.sightline", "{'extends':'studio.sightline','volumes':[{'name':'Hall'}]}");
}

Json savedJson(const Scratch& scratch, const Path& name) { return Json::parse(scratch.read(name)); }

void clickNamed(EditorDriver& editor, const QString& name) {
    QWidget* button = editor.reveal(name);
    QVERIFY2(button->isVisible(), qPrintable(name));
    QTest::mouseClick(button, Qt::LeftButton);
}

QWidget* markOf(EditorDriver& editor, const QString& key) {
    return editor.reveal(key)->findChild<QWidget*>("inheritance");
}

struct ProgramRun {
    int code = -1;
    QString output;
};

/// Runs a program in the scratch folder, with none of the user's git settings.
ProgramRun runIn(const Scratch& scratch, const QString& program, const QStringList& arguments) {
    QProcessEnvironment variables = QProcessEnvironment::systemEnvironment();
    for (const QString& name : variables.keys().filter("GIT_")) {
        variables.remove(name);
    }
    variables.insert("GIT_CONFIG_GLOBAL", qPath(scratch.path("none")));
    variables.insert("GIT_CONFIG_NOSYSTEM", "1");
    QProcess process;
    process.setProcessEnvironment(variables);
    process.setProcessChannelMode(QProcess::MergedChannels);
    process.setWorkingDirectory(qPath(scratch.path("")));
    process.start(program, arguments);
    process.waitForFinished();
    return {process.exitCode(), process.readAll()};
}

} // namespace

class TeamsTest : public QObject {
    Q_OBJECT

private slots:
    void gitMergesThroughTheDriver() {
        if (QStandardPaths::findExecutable("git").isEmpty()) {
            QSKIP("git is not installed");
        }
        const Scratch scratch;
        const auto git = [&](const QString& arguments) {
            return runIn(scratch, "git",
                         QProcess::splitCommand("-c user.name=A -c user.email=a@example.com " + arguments));
        };
        const auto commit = [&](const QString& name, const QString& volumes) {
            writeJson(scratch, pathFromQt("levels/" + name),
                      "{'extends':'../studio.sightline','level':{'file':'../art/a.glb'},'volumes':[" + volumes + "]}");
            git("add .");
            QCOMPARE(git("commit -m edit").code, 0);
        };
        std::filesystem::create_directory(scratch.path("levels"));
        scratch.write(".gitattributes", "*.sightline merge=sightline\n");
        git("init -b main");
        runIn(scratch, "git",
              {"config", "merge.sightline.driver", "'" SIGHTLINE_PROGRAM "' merge %O %A %B -o %A --name %P"});
        commit("a.sightline", "");
        git("checkout -b other");
        commit("a.sightline", "{'name':'Gate','yaw':1}");
        commit("new.sightline", "{'name':'Pit','yaw':2}");
        git("checkout main");
        commit("a.sightline", "{'name':'Hall','yaw':3}");
        commit("new.sightline", "{'name':'Well','yaw':4}");
        const ProgramRun clean = git("merge other -m merge");
        QVERIFY2(clean.code == 0, qPrintable(clean.output));
        QCOMPARE(savedJson(scratch, "levels/new.sightline")["volumes"].size(), 2);
        const Json merged = savedJson(scratch, "levels/a.sightline");
        QCOMPARE(merged["volumes"].size(), 2);
        QCOMPARE(compactJson(merged["level"]["file"]), compactJson("../art/a.glb"));
        QCOMPARE(compactJson(merged["extends"]), compactJson("../studio.sightline"));

        commit("a.sightline", "{'name':'Gate','yaw':5}");
        git("checkout other");
        commit("a.sightline", "{'name':'Gate','yaw':6}");
        const ProgramRun clash = git("merge main");
        QCOMPARE(clash.code, 1);
        VERIFY_CONTAINS(clash.output, "conflict: volumes.Gate.yaw: ours has 6 and theirs has 5");
        VERIFY_CONTAINS(clash.output, "Merged levels/a.sightline, with 1 conflict.");
        VERIFY_CONTAINS(git("status --short").output, "UU levels/a.sightline");
    }

    void aFailedMergeLeavesOursAndAConflictIsSettledInTheEditor() {
        const Scratch scratch;
        writeJson(scratch, "base", "{'gun':{'damage':1,'range':11}}");
        const Path ours = writeJson(scratch, "ours.sightline", "{'gun':{'damage':2,'range':12}}");
        const std::string before = scratch.read(ours);
        const QStringList arguments{"merge", "base", "ours.sightline", "theirs", "-o", "ours.sightline"};
        scratch.write("theirs", "{");
        QCOMPARE(runIn(scratch, SIGHTLINE_PROGRAM, arguments).code, 2);
        QCOMPARE(scratch.read(ours), before);
        writeJson(scratch, "theirs", "{'gun':{'damage':3,'range':13}}");
        QCOMPARE(runIn(scratch, SIGHTLINE_PROGRAM, arguments).code, 1);

        EditorDriver editor(ours);
        VERIFY_CONTAINS(editor.message(), "a merge conflict is open");
        const bool damageIsFirst = editor.project().conflicts.at(0).place == "gun.damage";
        clickNamed(editor, damageIsFirst ? "useTheirs" : "keepMerged");
        clickNamed(editor, damageIsFirst ? "keepMerged" : "useTheirs");
        QVERIFY(!editor.message().contains("conflict"));
        editor.trigger("save");
        const Json saved = savedJson(scratch, ours);
        QVERIFY(saved["gun"]["damage"] == 3 && saved["gun"]["range"] == 12 && !saved.contains(conflictsKey));
    }

    void theInspectorEditsEitherFileWithUndo() {
        const Scratch scratch;
        EditorDriver editor(writeSharingLevel(scratch));
        const auto walk = [&] { return editor.project().game.view.camera.walk; };
        QCOMPARE(markOf(editor, "camera.walk.radius")->property("state"), "inherited");
        editor.type("camera.walk.radius", "1");
        QCOMPARE(markOf(editor, "camera.walk.radius")->property("state"), "overridden");
        editor.choose("editedFile", "studio.sightline");
        QCOMPARE(editor.field("camera.walk.radius")->text(), "3 m");
        editor.type("camera.walk.fov", "77");
        QCOMPARE(walk().fov, 77.0f);
        editor.trigger("save");
        QCOMPARE(compactJson(savedJson(scratch, "studio.sightline")["camera"]["walk"]["fov"]), compactJson(77));
        QCOMPARE(compactJson(savedJson(scratch, "cave.sightline")["camera"]["walk"]), compactJson(Json{{"radius", 1}}));
        editor.trigger("undo");
        editor.trigger("save");
        QCOMPARE(compactJson(savedJson(scratch, "studio.sightline")["camera"]["walk"]["fov"]),
                 compactJson(jsonNumber(Project().game.view.camera.walk.fov)));

        QWidget* mark = markOf(editor, "camera.walk.radius");
        QTest::mouseClick(mark, Qt::LeftButton);
        auto* menu = mark->findChild<QMenu*>();
        QCOMPARE(menu->actions().at(0)->text(), "Use the inherited value, 3");
        menu->actions().at(0)->trigger();
        menu->close();
        QCOMPARE(walk().radius, 3.0f);
    }

    void aPresetMovesBetweenTheLevelAndTheSharedFile() {
        const Scratch scratch;
        EditorDriver editor(writeSharingLevel(scratch));
        editor.document().workspace().select({refOf(editor.project().presets.at(0))});
        editor.type("preset.overrides.camera.walk.distance", "9");
        clickNamed(editor, "inheritSelection");
        QVERIFY(editor.project().presets.at(0).overrides.empty());
        editor.trigger("undo");
        clickNamed(editor, "shareSelection");
        editor.trigger("save");
        QCOMPARE(compactJson(savedJson(scratch, "studio.sightline")["presets"][0]["overrides"]["camera.walk.distance"]),
                 compactJson(9));
        QVERIFY(savedJson(scratch, "cave.sightline")["presets"].empty());
    }

    void aChangedSharedFileIsReloadedAndMergedWithUnsavedEdits() {
        const Scratch scratch;
        EditorDriver editor(writeSharingLevel(scratch));
        const auto walk = [&] { return editor.project().game.view.camera.walk; };
        scratch.write("gun.csv", "---,1\nUp.Damage,5\n");
        writeJson(scratch, "studio.sightline", "{'camera':{'walk':{'radius':4}},'tables':['gun.csv']}");
        QTRY_COMPARE(walk().radius, 4.0f);
        QVERIFY(editor.project().tables.at(0).table && !editor.document().isModified());

        editor.choose("editedFile", "studio.sightline");
        editor.type("camera.walk.fov", "77");
        writeJson(scratch, "studio.sightline", "{'camera':{'walk':{'radius':5}}}");
        QTRY_COMPARE(walk().radius, 5.0f);
        QVERIFY(walk().fov == 77.0f && editor.document().isModified());
        const auto saveConflicts = [&] {
            return findSaveConflicts(editor.project(), editor.document().written(), {editor.document().file()});
        };
        QVERIFY(saveConflicts().empty());

        const Path studio = writeJson(scratch, "studio.sightline", "{'camera':{'walk':{'radius':5,'fov':44}}}");
        QTRY_VERIFY(editor.message().contains("both on disk and here"));
        QCOMPARE(walk().fov, 77.0f);
        QCOMPARE(saveConflicts(), std::vector{studio});
    }

    void theEditorCreatesAndChoosesASharedFile() {
        const Scratch scratch;
        const Path shared = scratch.path("studio.sightline");
        {
            EditorDriver editor(writeJson(scratch, "a.sightline", "{'gun':{'damage':7},'spawn':{'yaw':9}}"));
            editor.willChoose(shared);
            editor.trigger("createSharedFile");
            editor.trigger("save");
            QVERIFY(!savedJson(scratch, "a.sightline").contains("gun"));
            QCOMPARE(compactJson(savedJson(scratch, "a.sightline")["spawn"]["yaw"]), compactJson(9));
            QCOMPARE(compactJson(savedJson(scratch, shared)["gun"]["damage"]), compactJson(7));
        }
        EditorDriver editor(writeJson(scratch, "b.sightline", "{'gun':{'damage':8}}"));
        editor.willChoose(editor.document().file());
        editor.trigger("chooseSharedFile");
        VERIFY_CONTAINS(editor.message(), "circular");
        editor.willChoose(shared);
        editor.willAnswer([](QDialog& dialog) { QTest::keyClick(&dialog, Qt::Key_Return); });
        editor.trigger("chooseSharedFile");
        QCOMPARE(editor.project().game.gun.damage, 7.0f);
        editor.trigger("undo");
        QVERIFY(!editor.project().extends && editor.project().game.gun.damage == 8.0f);
    }

    void enterReturnsTheKeyboardToTheViewport() {
        const Scratch scratch;
        EditorDriver editor(writeSharingLevel(scratch));
        editor.document().workspace().select({refOf(editor.project().volumes.at(0))});
        for (const auto& [key, text] : {std::pair("volume.name", "Gate"), std::pair("volume.priority", "4")}) {
            editor.window().activateWindow(); // A real click on the field does this.
            QTRY_COMPARE(QGuiApplication::focusWindow(), editor.window().windowHandle());
            editor.type(key, text);
            QTRY_COMPARE(QGuiApplication::focusWindow(), editor.viewport());
            QVERIFY(!editor.field(key)->hasFocus());
        }
        QCOMPARE(editor.project().volumes[0].identity.name, std::string("Gate"));
        QCOMPARE(editor.document().history().count(), 2);
    }

    void aLockedObjectCannotBeEditedUntilItIsUnlocked() {
        const Scratch scratch;
        EditorDriver editor(writeSharingLevel(scratch));
        editor.document().workspace().select({refOf(editor.project().volumes.at(0))});
        setObjectsLocked(editor.document(), editor.document().selection(), true);
        for (const char* name :
             {"volume.name", "volume.position", "volume.preset", "volume.overrides.camera.walk.fov.tick"}) {
            QVERIFY2(!editor.reveal(name)->isEnabled(), name);
        }
        editor.type("volume.priority", "4");
        QCOMPARE(editor.project().volumes[0].settings.priority, 0.0f);
        clickNamed(editor, "unlockSelection");
        editor.type("volume.priority", "4");
        QCOMPARE(editor.project().volumes[0].settings.priority, 4.0f);
    }
};

SIGHTLINE_SUITE(TeamsTest)

} // namespace sightline

#include "teams_test.moc"
