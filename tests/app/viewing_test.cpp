#include "app/editor_driver.h"
#include "model/qt_text.h"
#include "panels/viewport/editor_picture.h"

#include <QComboBox>
#include <QDir>
#include <QLabel>
#include <QLineEdit>
#include <QProgressDialog>
#include <QPushButton>
#include <QSettings>
#include <QToolBar>

namespace sightline {
namespace {

constexpr const char* twoStoreys = R"({"spawn": {"position": [0, 0, 4]}, "props": [
    {"name": "Ground", "position": [0, -0.5, 0], "size": [20, 1, 30]},
    {"name": "Ramp", "shape": "ramp", "position": [8, 2, 0], "size": [3, 4, 10]},
    {"name": "Upper", "position": [0, 3.85, -10], "size": [20, 0.3, 10]}],
    "volumes": [{"name": "Loft", "position": [0, 5.5, -10], "size": [4, 4, 4]}]})";

Picture shownPicture(EditorDriver& editor) {
    return editorPicture(editor.document(), {editor.scene().camera().pose()}, editor.document().workspace().liveRig());
}

} // namespace

class ViewingTest : public QObject {
    Q_OBJECT

    Scratch scratch_;

private slots:
    void fullScreenPlayHasNoBarsAndCleanEndsWithTheGamesView() {
        EditorDriver editor;
        const WorkState& state = editor.document().workspace().state();
        const auto* bar = editor.scene().findChild<QToolBar*>();
        editor.press(Qt::Key_F5);
        editor.trigger("cleanView");
        editor.trigger("fullScreen");
        QTRY_COMPARE(editor.viewport()->height(), editor.scene().height());
        QVERIFY(state.isClean && bar->isHidden());
        editor.document().playback().stop();
        QTRY_VERIFY(!state.isClean && !bar->isHidden());
    }

    void theViewFollowsThePlayerWhenTheScaleChanges() {
        const Scratch scratch;
        EditorDriver editor(
            scratch.write("far.obj", "v 900 0 900\nv 900 0 999\nv 999 0 999\nv 999 0 900\nf 1 2 3 4\n"));
        editor.type("level.scale", "0.5");
        QTRY_VERIFY(editor.document().stage().setup.spawn.x() < 500.0f);
        QVERIFY(editor.scene().camera().pose().shows(editor.document().stage().setup.spawn));
        VERIFY_BELOW((editor.scene().camera().pose().eye - editor.document().stage().setup.spawn).norm(), 50.0f);
    }

    void cleanup() { QSettings().remove("inset"); }

    void aVolumeIsDrawnAndMovedInOrthographicViews() {
        EditorDriver editor(
            scratch_.write("flat.sightline", R"({"props": [{"position": [0, -0.5, 0], "size": [60, 1, 60]}]})"));
        const CameraPose before = editor.scene().camera().pose();
        editor.press(QKeySequence("Alt+2"));
        QCOMPARE(editor.onScreen({2, 0, 1}), editor.onScreen({2, 30, 1}));
        editor.press(Qt::Key_1);
        editor.drag({-6, 0, -4}, {-2, 0, 2});
        QCOMPARE(editor.project().volumes.size(), 1U);
        const VolumeShape drawn = editor.project().volumes[0].settings.shape;
        VERIFY_NEAR(flat(drawn.size), Vec3(4, 0, 6), 0.2);
        VERIFY_NEAR(flat(drawn.position), Vec3(-4, 0, -1), 0.2);

        editor.press(QKeySequence("Alt+3"));
        QCOMPARE(editor.onScreen({-4, 1, 5}), editor.onScreen({-4, 1, -5}));
        const std::vector<Handle> handles = editor.scene().handles();
        const auto lift = std::ranges::find(handles, HandleRole::AxisY, &Handle::role);
        QVERIFY(lift != handles.end());
        editor.drag(lift->path.back(), lift->path.back() + up(-1.5f));
        VERIFY_NEAR(editor.project().volumes[0].settings.shape.position, Vec3(drawn.position + up(-1.5f)), 0.1);

        editor.press(Qt::Key_U);
        QVERIFY(editor.project().volumes[0].settings.overrides.empty());
        editor.press(QKeySequence("Alt+1"));
        QCOMPARE(editor.scene().camera().pose().pitch, before.pitch);
    }

    void theSliceIsPickedByStoreyOrTypedAndFramingLiftsIt() {
        EditorDriver editor(scratch_.write("storeys.sightline", twoStoreys));
        const auto slice = [&] { return editor.document().workspace().state().slice; };
        editor.press(Qt::Key_PageDown);
        QTRY_VERIFY(slice());
        VERIFY_NEAR(*slice(), 6.0, 0.1);
        editor.press(Qt::Key_PageDown);
        VERIFY_BELOW(1.5f, *slice());
        VERIFY_BELOW(*slice(), 3.7f);
        VERIFY_CONTAINS(editor.window().findChild<QComboBox*>("storey")->currentText(), "Storey 1");

        auto* field = editor.window().findChild<QLineEdit*>("sliceHeight");
        field->setFocus();
        field->selectAll();
        QTest::keyClicks(field, "1.25");
        QTest::keyClick(field, Qt::Key_Return);
        QCOMPARE(slice(), 1.25f);
        editor.document().workspace().select({refOf(editor.project().volumes[0])});
        editor.press(Qt::Key_F);
        VERIFY_BELOW(5.0f, *slice());
        editor.trigger("storeyUp");
        editor.trigger("storeyUp");
        QVERIFY(!slice());
    }

    void theInsetIsDraggedAndClosed() {
        EditorDriver editor;
        const QSize size = editor.viewport()->size();
        Picture picture = shownPicture(editor);
        const QRect first = insetRects(picture, size).at(0);
        QTest::qWait(300);
        QTest::mousePress(editor.viewport(), Qt::LeftButton, {}, first.center());
        QTest::mouseMove(editor.viewport(), {1, 1});
        QTest::mouseRelease(editor.viewport(), Qt::LeftButton, {}, {1, 1});
        QVERIFY(editor.document().selection().empty());
        QCOMPARE(QSettings().value("inset/x").toFloat(), 0.0f);
        QTest::qWait(300);
        picture.insetPlace = Vec2::Zero();
        QTest::mouseClick(editor.viewport(), Qt::LeftButton, {},
                          insetCloseButton(insetRects(picture, size).at(0), 1.0).center());
        QVERIFY(shownPicture(editor).insets.empty());
        editor.press(Qt::Key_G);
        QCOMPARE(shownPicture(editor).insets.size(), 1U);
    }

    void theCleanViewHasEffectsAndNoOverlay() {
        EditorDriver editor;
        editor.press(Qt::Key_B);
        QVERIFY(!shownPicture(editor).overlay.lines.empty());
        editor.press(QKeySequence("Ctrl+H"));
        const Picture clean = shownPicture(editor);
        QVERIFY(clean.overlay.lines.empty() && clean.overlay.fills.empty() && clean.overlay.labels.empty());
        QVERIFY(clean.insets.empty() && clean.main.cutout && !clean.main.effects->fills.empty());
    }

    void aMarkedRangeIsExportedWithABesideBAndCancellingLeavesNothing() {
        const Scratch out;
        EditorDriver editor;
        Replay& replay = editor.document().replay();
        replay.pinA(true);
        editor.type("camera.walk.distance", "3");
        QTRY_VERIFY(!replay.isBusy() && replay.runA() != nullptr);
        const auto exportTo = [&](const Path& file) {
            editor.willAnswer([&](QDialog& dialog) {
                dialog.findChild<QComboBox*>("videoFormat")->setCurrentIndex(3);
                dialog.findChild<QComboBox*>("videoSize")->setCurrentText("640 × 360");
                dialog.accept();
            });
            editor.willChoose(file);
            editor.trigger("exportVideo");
        };
        QTimer canceller;
        QObject::connect(&canceller, &QTimer::timeout, &canceller, [] {
            if (auto* dialog = qobject_cast<QProgressDialog*>(QApplication::activeModalWidget())) {
                dialog->findChild<QPushButton*>()->click();
            }
        });
        canceller.start(20);
        exportTo(out.path("all.png"));
        canceller.stop();
        QVERIFY(std::filesystem::is_empty(out.path("")));

        replay.change([](Transport& transport) { transport.range = {{10, 16}}; });
        exportTo(out.path("part.png"));
        QCOMPARE(QDir(qPath(out.path(""))).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot),
                 QStringList({"part-0001.png", "part-0002.png", "part-0003.png"}));
        const QImage frame(qPath(out.path("part-0002.png")));
        QCOMPARE(frame.size(), QSize(1280, 360));
        QVERIFY(frame.copy(0, 100, 640, 260) != frame.copy(640, 100, 640, 260));
    }
};

SIGHTLINE_SUITE(ViewingTest)

} // namespace sightline

#include "viewing_test.moc"
