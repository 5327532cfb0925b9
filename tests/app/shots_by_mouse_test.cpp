#include "app/editor_driver.h"
#include "support/scenes.h"

#include <QPushButton>

namespace sightline {

class ShotsByMouseTest : public QObject {
    Q_OBJECT

private slots:
    void aRealLevelGetsAFixedShotARailABossAndARevealByMouse() {
        EditorDriver editor(realLevelOrOwn("godot_zdm2").file);
        const Vec3 spawn = editor.document().stage().setup.spawn;
        const auto rig = [&] { return rigAtRest(editor.document().stage(), spawn, 0.0f); };
        const auto press = [&](const char* button) { QTest::mouseClick(editor.reveal(button), Qt::LeftButton); };
        const auto drawVolume = [&] {
            editor.scene().camera().lookAt(spawn, 0.0f, 70.0f, 14.0f);
            editor.trigger("boxVolume");
            editor.drag(spawn + Vec3(-1, 0, 1), spawn + Vec3(1, 0, -3));
        };
        editor.trigger("slice");

        editor.scene().camera().lookAt(spawn, 0.0f, 70.0f, 14.0f);
        editor.trigger("target");
        editor.click(spawn + Vec3(0, 0, -5));
        const Actor boss = editor.project().actors.at(0);
        drawVolume();
        press("pickSubject");
        editor.click(boss.settings.feet + up(1.0f));
        QCOMPARE(editor.project().volumes.at(0).frame, std::vector{boss.identity.name});
        QCOMPARE(rig().framing.tracked.size(), 1U);

        drawVolume();
        editor.scene().camera().lookAt(spawn, 30.0f, 35.0f, 4.0f);
        const Vec3 eye = editor.scene().camera().pose().eye;
        editor.press(QKeySequence("Shift+U"));
        VERIFY_NEAR(rig().camera.view.pose.eye, eye, 0.01);
        editor.scene().camera().lookAt(spawn, 0.0f, 70.0f, 14.0f);
        editor.dragHandle("move the eye", {1, 0, 0});
        VERIFY_NEAR(rig().camera.view.pose.eye, Vec3(eye + Vec3(1, 0, 0)), 0.1);
        editor.dragHandle("aim the camera", {1, 0, 0});
        VERIFY_BELOW(40.0f, editor.project().volumes.at(1).settings.rig.yaw.value());

        drawVolume();
        editor.choose("volume.preset", "Side-on");
        press("drawRail");
        for (const Vec3& point : {Vec3(1, 0, 1), Vec3(1, 0, -3), Vec3(1, 0, -3)}) {
            editor.click(spawn + point);
        }
        const std::vector<Vec3> rail = editor.project().volumes.at(2).settings.rig.rail;
        QCOMPARE(rail.size(), 2U);
        VERIFY_NEAR(rig().camera.view.pose.eye, Vec3(spawn + Vec3(1, 3, 0)), 0.2);
        editor.scene().camera().lookAt(spawn, 90.0f, 30.0f, 14.0f);
        editor.dragHandle("raise rail point 2", up(1.0f));
        VERIFY_NEAR(editor.project().volumes.at(2).settings.rig.rail[1], Vec3(rail[1] + up(1.0f)), 0.1);

        drawVolume();
        const Vec3 revealEye = editor.scene().camera().pose().eye;
        editor.press(QKeySequence("Shift+U"));
        editor.type("volume.signal", "DoorOpens");
        editor.type("volume.duration", "60");
        editor.press(Qt::Key_F5);
        press("signal.DoorOpens");
        QTRY_VERIFY_WITH_TIMEOUT(
            (editor.document().workspace().liveRig().camera.view.pose.eye - revealEye).norm() < 0.1f, 30000);
        editor.press(Qt::Key_F5);
        QCOMPARE(editor.document().replay().current()->take->fired.at(0).name, "DoorOpens");
        QCOMPARE(editor.message(), "");
    }

    void aNewShakeIsPreviewedAndAKeptTakeBecomesATeammate() {
        EditorDriver editor;
        editor.trigger("shake");
        editor.type("shake.duration", "30");
        QTRY_VERIFY(editor.document().workspace().liveRig().shake.strength() > 0.5f);
        editor.trigger("teammate");
        QCOMPARE(editor.document().stage().teammates.at(0).name, "Tour");
        editor.trigger("undo");
        QVERIFY(editor.document().stage().teammates.empty());
    }
};

SIGHTLINE_SUITE(ShotsByMouseTest)

} // namespace sightline

#include "shots_by_mouse_test.moc"
