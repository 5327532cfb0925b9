#include "app/editor_driver.h"
#include "app/killed_editor.h"
#include "model/autosave.h"
#include "model/child_import.h"
#include "model/qt_text.h"
#include "model/table_edits.h"
#include "project/document/snapshot.h"
#include "support/scenes.h"

#include <QAbstractButton>
#include <QApplication>
#include <QDirIterator>
#include <QLabel>
#include <QMessageBox>
#include <QProcess>
#include <QTimer>
#include <fmt/format.h>
#include <sys/resource.h>
#include <unistd.h>

#include <QPushButton>
#include <csignal>
#include <future>

namespace sightline {
namespace {

void setBoth(Project& project, int number) {
    project.game.gun.damage = static_cast<float>(number);
    CurveTable table = *project.tables.at(0).table;
    table.rows[0].cells.edit()[0] = static_cast<float>(number);
    project.tables[0].table = std::make_shared<const CurveTable>(table);
}

Path writeArmedYard(const Scratch& scratch) {
    scratch.write("gun.csv", "---,1\nUp.Damage,0\n");
    return scratch.write("yard.sightline", R"({"gun": {"damage": 0}, "tables": ["gun.csv"]})");
}

/// Returns the number of the last edit that is in both the project and its table.
float editIn(const Project& project) {
    return std::min(project.game.gun.damage, project.tables.at(0).table->rows.at(0).cells[0].value());
}

void pressButton(QDialog& dialog, const QString& text) {
    for (QAbstractButton* button : dialog.findChildren<QAbstractButton*>()) {
        if (button->text().remove('&') == text) {
            button->click();
        }
    }
}

/// Kills an editor at a random time. Returns what was lost, or an empty string if no work was.
QString killOnce(unsigned seed) {
    Dice dice(seed);
    const Scratch scratch;
    const Path file = writeArmedYard(scratch);
    QProcess editor;
    QProcessEnvironment variables = QProcessEnvironment::systemEnvironment();
    for (const char* name : {"XDG_DATA_HOME", "TMPDIR"}) {
        variables.insert(name, qPath(scratch.path("")));
    }
    editor.setProcessEnvironment(variables);
    editor.start(QCoreApplication::applicationFilePath(),
                 {qText(editUntilKilledFlag), qPath(file), QString::number(std::array{0, 1, 7, 60}[seed % 4])});
    if (!editor.waitForReadyRead(60000)) {
        return "it did not start";
    }
    // What was done two seconds before the end must be safe.
    const float life = dice.between(0, seed % 4 == 1 ? 1000 : 3500);
    int safe = 0;
    QElapsedTimer clock;
    for (clock.start(); static_cast<float>(clock.elapsed()) < life; editor.waitForReadyRead(1)) {
        while (editor.canReadLine()) {
            const int edit = editor.readLine().trimmed().toInt();
            if (static_cast<float>(clock.elapsed()) < life - 2000) {
                safe = edit;
            }
        }
    }
    editor.kill();
    editor.waitForFinished();

    Warnings warnings;
    auto project = openProject(file, {}, warnings);
    if (project) {
        readTables(*project, warnings);
    }
    if (!project || !warnings.empty()) {
        return "the project does not open whole: " + errorOf(project);
    }
    float kept = editIn(*project);
    for (QDirIterator found(qPath(scratch.path("")), {"*.autosave"}, QDir::Files, QDirIterator::Subdirectories);
         found.hasNext();) {
        const auto snapshot = readSnapshot(pathFromQt(found.next()), warnings);
        if (!snapshot) {
            return errorOf(snapshot);
        }
        kept = std::max(kept, editIn(snapshot->project));
    }
    return kept >= static_cast<float>(safe) ? QString()
                                            : QString("seed %1 kept edit %2 of %3").arg(seed).arg(kept).arg(safe);
}

} // namespace

void editUntilKilled(const Path& project, int saveEvery) {
    EditorDriver editor(project);
    QTimer timer;
    QObject::connect(&timer, &QTimer::timeout, [&, number = 0]() mutable {
        editor.document().edit("edit", [&](Project& edited) { setBoth(edited, ++number); });
        std::printf("%d\n", number);
        std::fflush(stdout);
        if (saveEvery > 0 && number % saveEvery == 0) {
            editor.window().findChild<QAction*>("save")->trigger();
        }
    });
    timer.start(saveEvery == 1 ? 0 : 20);
    QApplication::exec();
}

class SafetyTest : public QObject {
    Q_OBJECT

private slots:
    void aKilledEditorLeavesAWholeProjectAndItsLastWork() {
        const unsigned kills = qEnvironmentVariableIsSet("SIGHTLINE_STRESS") ? 100 : 4;
        for (unsigned seed = 0; seed < kills; seed += 2) {
            auto other = std::async(killOnce, seed + 1);
            QCOMPARE(killOnce(seed) + other.get(), "");
        }
    }

    void untitledWorkIsRecoveredWithItsTablesAndTakes() {
        const Scratch scratch;
        Project before;
        Path copy;
        {
            EditorDriver editor;
            editor.document().edit("edit", [](Project& project) { setBoth(project, 77); });
            before = editor.project();
            const auto written = [] {
                return QDirIterator(qEnvironmentVariable("XDG_DATA_HOME"), {"*.autosave"}, QDir::Files,
                                    QDirIterator::Subdirectories)
                    .next();
            };
            QTRY_VERIFY(!written().isEmpty());
            QVERIFY(Autosave::orphans().empty());
            copy = pathFromQt(written()).replace_filename("left.autosave");
            QVERIFY(QFile::copy(written(), qPath(copy)));
        }
        QCOMPARE(Autosave::orphans(), std::vector{copy});
        EditorDriver editor(writeArmedYard(scratch));
        editor.willAnswer([](QDialog& dialog) { pressButton(dialog, "Recover"); });
        editor.trigger("recover");
        QVERIFY(editor.document().isModified() && editor.document().file().empty());
        QCOMPARE(formatProject(editor.project(), "a"), formatProject(before, "a"));
        QCOMPARE(*editor.project().tables[0].table, *before.tables[0].table);
        QCOMPARE(*editor.project().takes[1].take, *before.takes[1].take);
        VERIFY_OK(editor.document().save(scratch.path("saved.sightline")));
        QTRY_VERIFY(!isFile(copy));
    }

    void aFullDiskOrAReadOnlyFolderLeavesTheOldFilesAndTheEdits() {
        const Scratch scratch;
        const Path file = writeArmedYard(scratch);
        EditorDriver editor(file);
        const std::string before = scratch.read("yard.sightline") + scratch.read("gun.csv");
        editor.document().edit("edit", [](Project& project) { setBoth(project, 5); });

        // The table fits under this limit, and the project does not.
        rlimit usual{};
        getrlimit(RLIMIT_FSIZE, &usual);
        const rlimit full{1000, usual.rlim_max};
        std::signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &full);
        const auto onFullDisk = editor.document().save(file);
        setrlimit(RLIMIT_FSIZE, &usual);
        VERIFY_CONTAINS(errorOf(onFullDisk), "yard.sightline: cannot be written");

        const uid_t user = geteuid();
        std::filesystem::permissions(file.parent_path(), static_cast<std::filesystem::perms>(0555));
        QVERIFY(user != 0 || seteuid(65534) == 0); // Root would write anyway.
        const auto readOnly = editor.document().save(file);
        QVERIFY(seteuid(user) == 0);
        std::filesystem::permissions(file.parent_path(), std::filesystem::perms::owner_all);
        VERIFY_CONTAINS(errorOf(readOnly), "cannot be written");

        QCOMPARE(scratch.read("yard.sightline") + scratch.read("gun.csv"), before);
        QCOMPARE(std::distance(std::filesystem::directory_iterator(file.parent_path()), {}), 2);
        QVERIFY(editor.document().isModified());
        VERIFY_OK(editor.document().save(file));
        QCOMPARE(scratch.read("gun.csv"), "---,1\nUp.Damage,5\n");
    }

    void aProjectThatChangedOnDiskIsNotOverwrittenUnasked() {
        const Scratch scratch;
        EditorDriver editor(writeArmedYard(scratch));
        editor.type("camera.walk.radius", "3");
        const std::string theirs = R"({"gun": {"damage": 9}})";
        scratch.write("yard.sightline", theirs);
        QTRY_VERIFY(editor.message().contains("changed on disk"));
        editor.willAnswer([](QDialog& dialog) { dialog.reject(); });
        editor.trigger("save");
        QCOMPARE(scratch.read("yard.sightline"), theirs);
        editor.willAnswer(
            [](QDialog& dialog) { qobject_cast<QMessageBox*>(&dialog)->button(QMessageBox::Discard)->click(); });
        editor.trigger("revert");
        QCOMPARE(editor.project().game.gun.damage, 9.0f);
    }

    void aTableThatChangedOrWentOnDiskIsNeitherOverwrittenUnaskedNorLost() {
        const Scratch scratch;
        EditorDriver editor(writeArmedYard(scratch));
        std::filesystem::remove(scratch.path("gun.csv"));
        editor.willAnswer([](QDialog& dialog) { dialog.reject(); });
        editor.trigger("save");
        QVERIFY(!isFile(scratch.path("gun.csv")));
        editor.willAnswer([](QDialog& dialog) { pressButton(dialog, "Recreate"); });
        editor.trigger("save");
        QCOMPARE(scratch.read("gun.csv"), "---,1\nUp.Damage,0\n");

        editor.document().edit("edit", [](Project& project) { setBoth(project, 5); });
        const std::string merged = "---,1\n<<<<<<< ours\nUp.Damage,7\n=======\nUp.Damage,8\n>>>>>>> theirs\n";
        scratch.write("gun.csv", merged);
        editor.willAnswer([](QDialog& dialog) { dialog.reject(); });
        editor.trigger("save");
        QCOMPARE(scratch.read("gun.csv"), merged);
        editor.willAnswer([](QDialog& dialog) { pressButton(dialog, "Replace"); });
        editor.trigger("save");
        QCOMPARE(scratch.read("gun.csv"), "---,1\nUp.Damage,5\n");
    }

    void aRenamedProjectIsNoticedAndItsOldFileStaysGone() {
        const Scratch scratch;
        EditorDriver editor(writeArmedYard(scratch));
        editor.type("camera.walk.radius", "3");
        std::filesystem::rename(scratch.path("yard.sightline"), scratch.path("court.sightline"));
        QTRY_VERIFY(editor.message().contains("renamed to court.sightline"));
        editor.willAnswer([](QDialog& dialog) { qobject_cast<QMessageBox*>(&dialog)->defaultButton()->click(); });
        editor.trigger("save");
        QVERIFY(!isFile(scratch.path("yard.sightline")));
        VERIFY_CONTAINS(qText(scratch.read("court.sightline")), "\"radius\": 3,");
        QCOMPARE(editor.message(), "");

        std::filesystem::remove(scratch.path("gun.csv"));
        editor.willAnswer([](QDialog& dialog) { pressButton(dialog, "Remove from the project"); });
        editor.trigger("save");
        QVERIFY(!isFile(scratch.path("gun.csv")) && editor.project().tables.empty() && !editor.document().isModified());
    }

    void aProjectWhoseFolderMovedIsSavedWithTheFilesThere() {
        const Scratch scratch;
        std::filesystem::create_directory(scratch.path("old"));
        scratch.write("old/gun.csv", "---,1\nUp.Damage,0\n");
        scratch.write("old/yard.obj", "v -9 0 -9\nv -9 0 9\nv 9 0 9\nv 9 0 -9\nf 1 2 3 4\n");
        EditorDriver editor(
            scratch.write("old/yard.sightline", R"({"level": {"file": "yard.obj"}, "tables": ["gun.csv"]})"));
        editor.document().edit("edit", [](Project& project) { setBoth(project, 5); });
        std::filesystem::rename(scratch.path("old"), scratch.path("new"));
        editor.willAnswer([](QDialog& dialog) { pressButton(dialog, "Save as…"); });
        editor.willChoose(scratch.path("new/mine.sightline"));
        editor.trigger("save");
        VERIFY_CONTAINS(qText(scratch.read("new/mine.sightline")), "\"file\": \"yard.obj\"");
        QCOMPARE(scratch.read("new/gun.csv"), "---,1\nUp.Damage,5\n");
        QVERIFY(!std::filesystem::exists(scratch.path("old")));
    }

    void anErrorClearsOnceItsCauseIsGone() {
        const Scratch scratch;
        const std::string table = "---,1\nUp.Damage,0\n";
        scratch.write("gun.csv", "---,1\nUp.Damage,oops\n");
        scratch.write("yard.obj", "v -9 0 -9\nv -9 0 9\nv 9 0 9\nv 9 0 -9\nf 1 2 3 4\n");
        EditorDriver editor(
            scratch.write("yard.sightline", R"({"level": {"file": "yard.obj"}, "tables": ["gun.csv"]})"));
        for (int round = 0; round < 2; ++round) { // The table is broken at first, and then again while it is open.
            scratch.write("gun.csv", "---,1\nUp.Damage,oops\n");
            QTRY_VERIFY(editor.message().contains("oops"));
            scratch.write("gun.csv", table);
            QTRY_COMPARE(editor.message(), "");
        }
        for (const char* name : {"yard.obj", "yard.sightline", "gun.csv"}) {
            std::filesystem::rename(scratch.path(name), scratch.path("away"));
            QTRY_VERIFY_WITH_TIMEOUT(editor.message().contains(name), 10'000);
            std::filesystem::rename(scratch.path("away"), scratch.path(name));
            QTRY_COMPARE(editor.message(), "");
        }
    }

    void saveAsLeavesTheOldProjectItsTablesTakesAndExport() {
        const Scratch scratch;
        const std::string table = "Tag;1\nUp.Damage;0,0\n";
        const std::string take = "t,move_x,move_z\n0,0,-1\n2,0,0\n";
        scratch.write("gun.csv", table);
        scratch.write("run.csv", take);
        EditorDriver editor(scratch.write("yard.sightline", R"({"tables": ["gun.csv"], "takes": ["run.csv"],
            "export": {"folder": "game", "on_save": true}})"));
        editor.willChoose(scratch.path("other.sightline"));
        editor.trigger("saveAs");
        QCOMPARE(scratch.read("other-files/gun.csv"), table);
        QCOMPARE(editor.project().takes.at(0).file, scratch.path("other-files/run-take.csv"));
        editor.document().edit("edit", [](Project& project) {
            setBoth(project, 5);
            project.takes[0].take = std::make_shared<const Take>(*project.takes[0].take);
        });
        editor.trigger("save");
        QCOMPARE(scratch.read("other-files/gun.csv"), "Tag;1\nUp.Damage;5\n");
        QCOMPARE(scratch.read("gun.csv") + scratch.read("run.csv"), table + take);
        QVERIFY(!std::filesystem::exists(scratch.path("game")));
    }

    void whatIsBeingTypedCountsForSavingExportingAndClosing() {
        const Scratch scratch;
        EditorDriver editor(scratch.write("yard.sightline", R"({"export": {"folder": "game"}})"));
        const auto beginTyping = [&](const QString& text) {
            QLineEdit* field = editor.field("gun.damage");
            field->setFocus();
            QTest::keyClicks(field, text);
            return field;
        };
        QTest::keyClick(beginTyping("42"), Qt::Key_S, Qt::ControlModifier);
        VERIFY_CONTAINS(scratch.read("yard.sightline").c_str(), "\"damage\": 42");
        QTest::keyClick(beginTyping("43"), Qt::Key_E, Qt::ControlModifier);
        VERIFY_CONTAINS(scratch.read("game/settings.json").c_str(), "\"damage\": 43");
        editor.trigger("save");
        beginTyping("44");
        editor.willAnswer([](QDialog& dialog) { pressButton(dialog, "Save"); });
        editor.window().close();
        VERIFY_CONTAINS(scratch.read("yard.sightline").c_str(), "\"damage\": 44");
    }

    void aNewTableNeverTakesTheFileOfASavedOne() {
        const Scratch scratch;
        EditorDriver editor(writeArmedYard(scratch));
        for (int count = 0; count < 2; ++count) {
            addNewTable(editor.document(), "Sword");
            editor.trigger("save");
        }
        QCOMPARE(editor.project().tables.at(1).file, scratch.path("Sword.upgrades"));
        QCOMPARE(editor.project().tables.at(2).file, scratch.path("Sword-2.upgrades"));
    }

    void recoveredWorkKnowsWhatChangedOnDiskMeanwhile() {
        const Scratch scratch;
        const Path file = writeArmedYard(scratch);
        EditorDriver editor(file);
        editor.document().edit("edit", [](Project& project) { setBoth(project, 5); });
        const Path kept = scratch.write("kept", formatSnapshot({editor.project(), file, editor.document().written()}));
        const auto conflicts = [&] {
            Warnings warnings;
            const WorkSnapshot recovered = readSnapshot(kept, warnings).value();
            return findSaveConflicts(recovered.project, recovered.written, {file});
        };
        QVERIFY(conflicts().empty());
        scratch.write("yard.sightline", "{}");
        const Path table = scratch.write("gun.csv", "---,1\nUp.Damage,9\n");
        QCOMPARE(conflicts(), (std::vector{file, table}));
    }

    void aCrashOrAHangOfTheImporterCostsAMessage() {
        const Scratch scratch;
        const LevelSource source{scratch.write("yard.obj", "v 0 0 0\nv 9 0 0\nv 0 9 0\nf 1 2 3\n"), 2.0f};
        const auto fake = [&](const std::string& script) {
            const Path program = scratch.write("importer", "#!/bin/sh\n" + script + "\n");
            std::filesystem::permissions(program, std::filesystem::perms::owner_all);
            return ChildImport{qPath(program), std::chrono::milliseconds(1000)};
        };
        QCOMPARE(ChildImport()(source, {}).value().bounds.max(), Vec3(18, 18, 0));
        VERIFY_CONTAINS(errorOf(fake("kill -SEGV $$")(source, {})), "yard.obj: the importer crashed");
        VERIFY_CONTAINS(errorOf(fake("printf '\\177\\001cut'")(source, {})), "yard.obj: the importer crashed");
        VERIFY_CONTAINS(errorOf(fake("exec sleep 99")(source, {})), "did not respond");
        QVERIFY(fake("exec sleep 99")(source, [](float) { return false; }).error().wasCancelled());
    }

    void aLargeLevelArrivesWholeAndItsCollisionFollowsEditsAndUndo() {

        const Scratch scratch;
        EditorDriver editor(scratch.write("plain.obj", largeFloorObj()));
        Document& document = editor.document();
        const Mesh direct = importLevel(editor.project().level).value().mesh;
        QVERIFY(document.stage().level.level->mesh.triangles == direct.triangles);
        QVERIFY(std::ranges::equal(document.stage().level.level->mesh.vertices, direct.vertices, {}, &Vertex::position,
                                   &Vertex::position));
        QCOMPARE(document.stage().scene->bounds().max(), Vec3(250, 9, 250));

        const auto isWalled = [&] {
            return document.stage().scene->castRay({{1, 1, 1}, Vec3::UnitZ(), 20.0f}).has_value();
        };
        Project changed = editor.project();
        QVERIFY(isWalled() && !isSlowToStage(changed, document.stage().level, document.stage()));
        changed.imported = {{.identity = {"Wall"}, .collides = false}};
        QVERIFY(isSlowToStage(changed, document.stage().level, document.stage()));
        document.workspace().select({spawnRef()});
        QVERIFY(document.edit("open the wall", [&](Project& project) { project = changed; }));
        // A paste also selects its objects while the edit is still loading.
        document.workspace().select({{ObjectType::Imported, 0, "Wall"}});
        QTRY_VERIFY(!document.isLoading());
        QVERIFY(!isWalled());
        QCOMPARE(countOf(document.selection(), ObjectType::Imported), 1U);
        document.undo();
        QTRY_VERIFY(!document.isLoading());
        QVERIFY(document.selection() == Selection{spawnRef()});
        document.redo();
        QTRY_VERIFY(!document.isLoading());

        // Cancelling a slow undo puts the history back where the project still is.
        document.undo();
        QVERIFY(document.isLoading());
        QVERIFY(!document.edit("meanwhile", [](Project& project) { project.game.gun.damage = 1.0f; }));
        document.cancelLoad();
        QVERIFY(!isWalled());
        QCOMPARE(document.history().index(), 1);

        document.undo();
        QTRY_VERIFY(!document.isLoading());
        QVERIFY(isWalled());
        QCOMPARE(document.history().index(), 0);
    }

    void theImportReportGivesTheSizeAndCorrectsTheUnit() {
        const Scratch scratch;
        EditorDriver editor(scratch.write(
            "yard.obj", "v 0 0 0\nv 0 0 3600\nv 3600 0 0\nv 0 360 0\nf 1 2 3\nf 1 3 4\nf 1 1 2\nl 1 2\n"));
        const auto* report = editor.window().findChild<QLabel*>("importReport");
        QVERIFY(report->isVisible());
        editor.choose("levelUnit", "Unit: centimetres");
        VERIFY_CONTAINS(report->text(),
                        "36 by 36 m, and 3.6 m high: 2 times the player's height, and 6 s to run across");
        VERIFY_CONTAINS(report->text(), "Faces without area: 1");
        VERIFY_CONTAINS(report->text(), "Lines and points: 1");
    }
};

SIGHTLINE_SUITE(SafetyTest)

} // namespace sightline

#include "safety_test.moc"
