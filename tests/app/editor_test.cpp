#include "app/editor_driver.h"
#include "project/document/project_file.h"
#include "support/scenes.h"

#include <QCheckBox>
#include <QDialog>
#include <QTableView>

namespace sightline {
namespace {

int orangePixels(const QImage& image) {
    int count = 0;
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x) {
            const QColor colour = image.pixelColor(x, y);
            count += colour.hue() > 30 && colour.hue() < 45 && colour.saturation() > 170 ? 1 : 0;
        }
    }
    return count;
}

} // namespace

class EditorTest : public QObject {
    Q_OBJECT

private slots:
    void anExportIsSetUpOnceAndThenFollowsEverySave() {
        const Scratch scratch;
        EditorDriver editor(scratch.write("yard.sightline", "{}"));
        editor.willAnswer([](QDialog& dialog) {
            dialog.findChild<QLineEdit*>("export.folder")->setText("game");
            dialog.findChild<QCheckBox*>("export.on_save")->setChecked(true);
            dialog.accept();
        });
        editor.trigger("exportProject");
        VERIFY_CONTAINS(scratch.read("game/settings.json").c_str(), "\"distance\": 650");
        editor.type("camera.walk.distance", "7.25");
        editor.trigger("save");
        VERIFY_CONTAINS(scratch.read("game/settings.json").c_str(), "\"distance\": 725");
        VERIFY_CONTAINS(scratch.read("yard.sightline").c_str(), "\"folder\": \"game\"");
    }

    void openPlayWalkFireEditUndoSaveReopen_data() {
        QTest::addColumn<QString>("level");
        QTest::newRow("sample") << "";
        QTest::newRow("bare level") << "godot_zdm2";
    }

    void openPlayWalkFireEditUndoSaveReopen() {
        QFETCH(const QString, level);
        const Scratch scratch;
        EditorDriver editor;
        if (!level.isEmpty()) {
            const Path file = realLevelOrOwn(level.toStdString()).file;
            editor.willChoose(file);
            editor.trigger("open");
            QCOMPARE(editor.document().title(), QString::fromStdString(toUtf8(file.stem())));
        }
        editor.window().resize(1280, 800); // The message bar takes some of the viewport's height.
        const Project opened = editor.project();
        const Vec3 spawn = editor.document().stage().setup.spawn;

        editor.press(Qt::Key_F5);
        const PlaySession* play = editor.scene().session();
        QVERIFY(play != nullptr);
        QTRY_VERIFY(orangePixels(editor.screenshot()) > 800);
        QTest::keyPress(editor.viewport(), Qt::Key_W);
        QTRY_VERIFY_WITH_TIMEOUT(play->state().game.character.feet.z() < spawn.z() - 2.0f, 20'000);
        QTest::keyRelease(editor.viewport(), Qt::Key_W);
        QTest::mouseClick(editor.viewport(), Qt::LeftButton);
        QTRY_COMPARE(play->shots().size(), 1U);
        QCOMPARE(editor.project(), opened);
        QVERIFY(!editor.document().isModified());

        editor.type("camera.walk.height", "4");
        QTRY_VERIFY_WITH_TIMEOUT(std::abs(play->state().rig.camera.view.aim.height - 4.0f) < 0.02f, 20'000);
        editor.type("camera.walk.radius", "2,5 m");
        QCOMPARE(editor.project().game.view.camera.walk.radius, 2.5f);
        editor.press(QKeySequence::Undo);
        QCOMPARE(editor.project().game.view.camera.walk.radius, 1.0f);
        editor.press(Qt::Key_F5);
        QVERIFY(editor.scene().session() == nullptr);

        editor.willChoose(scratch.path("played"));
        editor.trigger("save");
        QVERIFY(!editor.window().isWindowModified());
        const std::string saved = formatProject(editor.project(), scratch.path("played.sightline"));
        editor.trigger("new");
        editor.drop(scratch.path("played.sightline"));
        QTRY_COMPARE(editor.document().title(), "played");
        QCOMPARE(editor.project().game.view.camera.walk.height, 4.0f);
        QCOMPARE(formatProject(editor.project(), scratch.path("played.sightline")), saved);
        QCOMPARE(editor.message(), "");
    }

    void theCutoutHasHandlesLetsClicksThroughAndIsComparedInAPicture() {
        const Scratch scratch;
        EditorDriver editor;
        editor.press(Qt::Key_X);
        editor.dragHandle("set the knee height", up(0.5f));
        VERIFY_NEAR(editor.project().game.view.cutout.kneeHeight, 1.0, 0.06);

        // A pillar stands between the camera and the plaza.
        editor.press(Qt::Key_B);
        QTRY_COMPARE(editor.scene().pointer().pose.fov, 60.0f);
        const auto selectedByClick = [&] {
            editor.click({0.75f, 1.5f, 6.2f});
            return describe(editor.document().selection(), editor.project());
        };
        QVERIFY(selectedByClick() != "Pillar 3");
        editor.choose("cutout.mode", "Off");
        QTRY_COMPARE(selectedByClick(), "Pillar 3");

        editor.press(Qt::Key_M);
        editor.willChoose(scratch.path("modes"));
        editor.trigger("savePicture");
        const QImage saved(QString::fromStdString(toUtf8(scratch.path("modes.png"))));
        QCOMPARE(saved.size(), QSize(1920, 1080));
        VERIFY_BELOW(1000, orangePixels(saved));

        // Esc also works while another panel has the keyboard focus.
        editor.trigger("frameAll");
        QTest::mouseClick(editor.reveal("tracks"), Qt::LeftButton);
        QTest::keyClick(editor.reveal("tracks"), Qt::Key_Escape);
        QCOMPARE(editor.document().workspace().state().view, ViewKind::Editor);
    }

    void aScrubIsOneStepAndEscCancelsIt() {
        EditorDriver editor;
        QLineEdit* field = editor.field("camera.walk.distance");
        const auto scrub = [&] {
            QTest::mousePress(field, Qt::LeftButton, {}, {10, 5});
            QTest::mouseMove(field, {30, 5});
            QTest::mouseMove(field, {60, 5});
        };
        scrub();
        QCOMPARE(editor.document().stage().setup.settings.view.camera.walk.distance, 7.5f);
        QTest::mouseRelease(field, Qt::LeftButton);
        QCOMPARE(editor.document().history().count(), 1);
        scrub();
        QTest::keyClick(field, Qt::Key_Escape);
        QTest::mouseRelease(field, Qt::LeftButton);
        QCOMPARE(editor.project().game.view.camera.walk.distance, 7.5f);
        QCOMPARE(editor.document().history().count(), 1);
    }

    void anAutomaticNumberShowsAndScrubsFromTheValueInEffect_data() {
        QTest::addColumn<QString>("field");
        QTest::addColumn<QString>("source");
        QTest::newRow("volume") << "volume.blend_out_time"
                                << "volume.blend_time";
        QTest::newRow("state camera") << "state.blend_out_time"
                                      << "state.blend_time";
        QTest::newRow("steam height") << "actor.steam_height"
                                      << "selected.turtle.steam_height";
        QTest::newRow("attack radius") << "actor.attack_radius"
                                       << "selected.turtle.attack_radius";
    }

    void anAutomaticNumberShowsAndScrubsFromTheValueInEffect() {
        QFETCH(const QString, field);
        QFETCH(const QString, source);
        const Scratch scratch;
        EditorDriver editor(scratch.write(
            "yard.sightline", R"({"volumes": [{"name": "Hall"}], "actors": [{"name": "Tom", "kind": "turtle"}]})"));
        editor.trigger("airCamera");
        const Project& project = editor.project();
        editor.document().workspace().select(
            {refOf(project.volumes.at(0)), refOf(project.stateCameras.at(0)), refOf(project.actors.at(0))});
        editor.type(source, "7");
        QLineEdit* box = editor.field(field);
        box->parentWidget()->parentWidget()->show(); // Its section may be folded.
        QCOMPARE(box->placeholderText(), "7 (auto)");

        QTest::mousePress(box, Qt::LeftButton, {}, {10, 5});
        QTest::mouseMove(box, {15, 5});
        QTest::mouseRelease(box, Qt::LeftButton);
        const double scrubbed = box->text().section(' ', 0, 0).toDouble();
        VERIFY_BELOW(7.0, scrubbed);
        VERIFY_BELOW(scrubbed, 7.6);
    }

    void aShortcutWaitsForTheLevelThatTheTypedValueReloads() {
        const Scratch scratch;
        scratch.write("floor.obj", "v -9 0 -9\nv -9 0 9\nv 9 0 9\nv 9 0 -9\nf 1 2 3 4\n");
        EditorDriver editor(scratch.write("yard.sightline", R"({"level": {"file": "floor.obj"}})"));
        QLineEdit* field = editor.field("level.scale");
        QCOMPARE(field->placeholderText(), "1 (auto)");
        field->setFocus();
        QTest::keyClicks(field, "3");
        QTest::keyClick(field, Qt::Key_S, Qt::ControlModifier);
        VERIFY_CONTAINS(scratch.read("yard.sightline").c_str(), "\"scale\": 3");
    }

    void badInputIsExplainedAndChangesNothing() {
        const Scratch scratch;
        EditorDriver editor;
        const Project before = editor.project();
        editor.type("camera.walk.fov", "500");
        VERIFY_CONTAINS(editor.message(), "Camera ▸ Walk ▸ Field of view: 500 is out of range");
        QCOMPARE(editor.field("camera.walk.fov")->text(), "60°");
        for (const auto& [file, cause] :
             {std::pair(scratch.write("empty.glb", ""), "empty.glb: the file is empty"),
              {scratch.write("cut.glb", "glTF\x02"), "cut off"},
              {scratch.write("p.sightline", R"({"level": {"file": "gone.obj"}, "spawn": {"yaw": "x"}})"), "spawn.yaw"},
              {scratch.write("t.csv", "---,1\nA,<b>x</b>"), "line 2, column 2: \"<b>x</b>\""}}) {
            editor.drop(file);
            QTRY_VERIFY2(editor.message().contains(cause), qPrintable(editor.message()));
            QCOMPARE(editor.project(), before);
        }
    }

    void changingTheLevelsScaleReloadsItAndUndoes() {
        const Scratch scratch;
        EditorDriver editor(scratch.write("floor.obj", "v -9 0 -9\nv -9 0 9\nv 9 0 9\nv 9 0 -9\nf 1 2 3 4\n"));
        editor.type("level.scale", "2");
        QCOMPARE(editor.document().stage().bounds().max().x(), 18.0f);
        editor.press(QKeySequence::Undo);
        QCOMPARE(editor.document().stage().bounds().max().x(), 9.0f);
    }

    void theEditorCameraFliesWhileTheRightButtonIsHeld() {
        EditorDriver editor;
        const CameraPose before = editor.scene().camera().pose();
        QTest::mousePress(editor.viewport(), Qt::RightButton, {}, {100, 100});
        QTest::mouseMove(editor.viewport(), {140, 100});
        VERIFY_NEAR(editor.scene().camera().pose().yaw, before.yaw + 10.0f, 0.01);
        QTest::keyPress(editor.viewport(), Qt::Key_E);
        QTRY_VERIFY(editor.scene().camera().pose().eye.y() > before.eye.y() + 1.0f);
        QTest::keyRelease(editor.viewport(), Qt::Key_E);
        QTest::mouseRelease(editor.viewport(), Qt::RightButton);
    }

    void aTableIsEditedUndoneAndExported() {
        const Scratch scratch;
        EditorDriver editor;
        auto* grid = qobject_cast<QTableView*>(editor.reveal("tableGrid"));
        const auto enter = [&](int row, int column, const QString& text) {
            QTest::mouseClick(grid->viewport(), Qt::LeftButton, {},
                              grid->visualRect(grid->model()->index(row, column)).center());
            QTest::keyClick(grid, Qt::Key_F2);
            QTest::keyClicks(grid->focusWidget(), text);
            QTest::keyClick(grid->focusWidget(), Qt::Key_Return);
            QTest::qWait(20);
        };
        enter(0, 1, "22.5");
        enter(1, 2, "17%");
        enter(0, 3, "lots");
        VERIFY_CONTAINS(editor.message(), "Upgrade.Sword.Damage, rank 3: \"lots\" is not a number");
        enter(0, 2, "99");
        editor.press(QKeySequence::Undo);
        editor.willChoose(scratch.path("out.csv"));
        editor.trigger("export");
        VERIFY_CONTAINS(scratch.read("out.csv").c_str(),
                        "---,1,2,3,4,5\nUpgrade.Sword.Damage,22.5,24,29,35,42\nUpgrade.Sword.Bleed.Chance,0.1,0.17,");
    }
};

SIGHTLINE_SUITE(EditorTest)

} // namespace sightline

#include "editor_test.moc"
