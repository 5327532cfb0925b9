#include "app/editor_driver.h"
#include "panels/viewport/legend.h"
#include "shell/indoor_offer.h"

#include <QLabel>
#include <QMessageBox>
#include <QPushButton>
#include <QTreeWidget>

namespace sightline {

class IndoorsTest : public QObject {
    Q_OBJECT

private slots:
    void aRoofedLevelGetsTheIndoorCameraInOneClick() {
        EditorDriver editor(sourcePath("tests/fixtures/camera/house.obj"));
        editor.document().edit("spawn", [](Project& project) { project.spawn.position = Vec3::Zero(); });
        const auto* offer = editor.window().findChild<IndoorOffer*>();
        QTRY_VERIFY_WITH_TIMEOUT(offer->isVisible(), 30000);
        QTest::mouseClick(offer->findChild<QPushButton*>(), Qt::LeftButton);
        QCOMPARE(editor.project().game.view.camera.collision.mode, CollisionMode::Calm);
        QVERIFY(!offer->isVisible());

        editor.type("camera.walk.pitch", "45");
        QTRY_VERIFY_WITH_TIMEOUT(editor.window().findChild<Legend*>()->explanation().contains("\"UpperFloor\" is"),
                                 30000);
        editor.trigger("undo");
        editor.trigger("undo");
        QVERIFY(offer->isVisible());
    }

    void exploringGivesATakeAndLeavesTheProjectAlone() {
        EditorDriver editor(sourcePath("tests/fixtures/levels/fort.obj"));
        editor.press(Qt::Key_F3);
        const Replay& replay = editor.document().replay();
        QTRY_VERIFY_WITH_TIMEOUT(replay.run() != nullptr, 60000);
        QCOMPARE(replay.current()->name, "Bot tour 1");
        QCOMPARE(replay.run()->ticks(), 60 * ticksPerSecond);
        QVERIFY(!editor.document().isModified());
    }

    void aFixWithSideEffectsAsksFirstAndAMissingOneSaysWhy() {
        const Scratch scratch;
        EditorDriver editor(scratch.write("yard.sightline", R"({"spawn": {"position": [0, 0, 0]},
            "props": [{"name": "Floor", "position": [0, -0.5, 0], "size": [24, 1, 24]}],
            "volumes": [{"name": "Sky", "position": [0, 12, 0], "size": [12, 4, 12], "blend_time": 0.1, "overrides": {"camera.run.distance": 16}},
                        {"name": "Away", "position": [90, 0, 0]}]})"));
        const auto* list = qobject_cast<QTreeWidget*>(editor.reveal("findings"));
        const auto clickRow = [&](int row) {
            QTest::mouseClick(list->viewport(), Qt::LeftButton, {},
                              list->visualItemRect(list->topLevelItem(row)).center());
        };
        editor.press(Qt::Key_F4);
        QTRY_VERIFY_WITH_TIMEOUT(editor.document().auditor().isCurrent(), 60000);
        editor.trigger("compareModes");
        clickRow(1);
        QCOMPARE(editor.document().workspace().state().view, ViewKind::Editor);
        VERIFY_CONTAINS(editor.window().findChild<QLabel*>("fixAdvice")->text(),
                        "There is no quick fix. No floor lies under");

        clickRow(0);
        QString question;
        editor.willAnswer([&](QDialog& dialog) {
            question = qobject_cast<QMessageBox*>(&dialog)->text();
            dialog.reject();
        });
        editor.trigger("fixFinding");
        VERIFY_CONTAINS(question, "camera-whip: from 0 to");
        QVERIFY(!editor.document().isModified());
    }
};

SIGHTLINE_SUITE(IndoorsTest)

} // namespace sightline

#include "indoors_test.moc"
