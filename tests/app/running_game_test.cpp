#include "app/editor_driver.h"
#include "project/document/project_file.h"
#include "project/takes/take_file.h"
#include "support/c_game.h"

#include <QAbstractItemView>
#include <QLabel>

namespace sightline {

class RunningGameTest : public QObject {
    Q_OBJECT

private slots:
    void editsReachAGameAndItsCaptureComesBack() {
        const Scratch scratch;
        const Path file = scratch.path("yard.sightline");
        Yard yard;
        yard.project.exporting = {.engine = Engine::Godot, .folder = scratch.path("out")};
        scratch.write("yard.sightline", formatProject(yard.project, file));
        EditorDriver editor(file);
        const auto exportedRadius = [&] {
            float radius = -1.0f;
            sl_data_get(loadedByC(scratch.read("out/runtime.sldata")).get(), "camera.walk.radius", &radius, nullptr);
            return radius;
        };
        editor.press(QKeySequence("Ctrl+L"));
        QTRY_VERIFY(isFile(scratch.path("out/settings.json")));
        editor.document().edit("tune", [](Project& project) { project.game.view.camera.walk.radius = 1.75f; });
        QTRY_COMPARE(exportedRadius(), 1.75f);
        editor.trigger("undo");
        QTRY_COMPARE(exportedRadius(), yard.project.game.view.camera.walk.radius);

        const std::string capture = captureOfAShot(scenarioOf(Yard().add("Crate", {-2, 0, -4}, {2, 3, -3.1f})));
        const Replay& replay = editor.document().replay();
        std::filesystem::create_directories(scratch.path("out/captures"));
        scratch.write("out/captures/Monday.slcapture", capture.substr(0, capture.size() / 3));
        QTRY_VERIFY(replay.current() && replay.current()->name == "Monday");
        scratch.write("out/captures/Monday.slcapture", capture);
        QTRY_COMPARE(replay.current()->take->ticks, 60);
        QCOMPARE(replay.takes().size(), 1U);

        QVERIFY(editor.reveal("shotList"));
        QTRY_VERIFY(replay.run() != nullptr && replay.run()->player->shots.size() == 1);
        editor.trigger("nextDifference");
        QTRY_VERIFY(editor.window()
                        .findChild<QLabel*>("decision")
                        ->text()
                        .contains("The game hit something 3.1 m ahead that this level lacks"));
    }

    void aDroppedCaptureIsSavedWithTheProject() {
        const Scratch scratch;
        const Path file = scratch.path("yard.sightline");
        scratch.write("yard.sightline", formatProject(Yard().project, file));
        EditorDriver editor(file);
        const std::string capture = captureOfAShot(scenarioOf(Yard()));
        editor.drop(scratch.write("crash.slcapture", capture.substr(0, capture.size() - 5)));
        QTRY_COMPARE(editor.project().takes.size(), 1U);
        VERIFY_CONTAINS(editor.message(), "cut off");
        editor.trigger("save");
        Warnings warnings;
        const Project saved = openProject(file, {}, warnings).value();
        const Take take = readTake(saved.takes.at(0).file, warnings).value();
        QCOMPARE(take.ticks, 59);
        QCOMPARE(take.capture->shots.size(), 1U);
    }
};

SIGHTLINE_SUITE(RunningGameTest)

} // namespace sightline

#include "running_game_test.moc"
