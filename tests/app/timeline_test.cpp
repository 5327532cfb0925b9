#include "app/editor_driver.h"
#include "model/table_edits.h"
#include "panels/timeline/track_view.h"

#include <QComboBox>
#include <QLabel>
#include <QPushButton>
#include <QToolButton>
#include <QTreeWidget>

namespace sightline {
namespace {

/// The sample, with its first take simulated.
struct TakeEditor : EditorDriver {
    TakeEditor() { settle(); }

    Replay& replay() { return document().replay(); }
    void settle() { QTRY_VERIFY(!replay().isBusy()); }

    QPoint tickOnTracks(int tick) {
        return {qRound(qobject_cast<TrackView*>(reveal("tracks"))->trackLayout().tickToX(tick)), 40};
    }

    void clickShot(int row) {
        auto* list = qobject_cast<QTreeView*>(reveal("shotList"));
        QTRY_VERIFY(list->model()->rowCount() > row);
        list->scrollTo(list->model()->index(row, 0));
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {},
                          list->visualRect(list->model()->index(row, 0)).center());
    }

    QString decision() { return qobject_cast<QLabel*>(reveal("decision"))->text(); }
};

} // namespace

class TimelineTest : public QObject {
    Q_OBJECT

private slots:
    void overlappingVolumesHaveLanesOfTheirOwnThatScroll() {
        TakeEditor editor;
        editor.document().edit("add volumes", [](Project& project) {
            project.volumes.clear();
            for (int index = 0; index < 30; ++index) {
                project.volumes.push_back({{"Everywhere " + std::to_string(index)}, {{.size = {500, 500, 500}}}});
            }
        });
        auto* tracks = qobject_cast<TrackView*>(editor.reveal("tracks"));
        QTRY_VERIFY(tracks->trackLayout().volumes.size() >= 30);
        const int last = tracks->trackLayout().lanes() - 1;
        QVERIFY(!tracks->trackLayout().shows(last));
        for (int lane = TrackLayout::State; lane <= last; ++lane) {
            QTest::keyClick(tracks, Qt::Key_Down);
            const TrackLayout layout = tracks->trackLayout();
            QVERIFY(layout.scrollingArea().contains(layout.lane(lane)));
            QVERIFY(layout.lane(lane).height() >= tracks->fontMetrics().height());
            QVERIFY(lane == TrackLayout::State || layout.lane(lane).top() > layout.lane(lane - 1).bottom());
        }
        const QRect small = tracks->trackLayout().lane(last);
        QTest::mouseClick(tracks, Qt::LeftButton, {}, {20, small.center().y()});
        QVERIFY(tracks->trackLayout().lane(last).height() > 4 * small.height());
        QTest::keyClick(tracks, Qt::Key_Return);
        QCOMPARE(tracks->trackLayout().lane(last).height(), small.height());
    }

    void aGraphsScaleIsRoundAndHoldsItsValues() {
        const auto ends = [](const GraphScale& scale) { return QPointF(scale.low, scale.high); };
        QCOMPARE(ends(scaleFor(0.0, 6.3, 2.0, 4)), QPointF(0, 8));
        QCOMPARE(ends(scaleFor(-37.0, 120.0, 20.0, 4)), QPointF(-50, 150));
        QCOMPARE(ends(scaleFor(60.0, 60.0, 5.0, 4)), QPointF(56, 64));
        QCOMPARE(ends(scaleFor(0.0, 0.0, 1.0, 4)), QPointF(0, 1));
        QCOMPARE(ends(scaleFor(100.0, 100.0, 100.0, 4)), QPointF(0, 100));
    }

    void aDroppedLogIsMappedInADialog() {
        const Scratch scratch;
        std::string log = "when,player,a,b,c\n";
        for (int row = 0; row <= 20; ++row) {
            log += QString("%1,Ann,0,%2,90\n%1,Bo,%2,0,90\n").arg(row * 50).arg(row * 25).toStdString();
        }
        EditorDriver editor(
            scratch.write("flat.sightline", R"({"props": [{"position": [0, -0.5, 0], "size": [30, 1, 30]}]})"));
        editor.willChoose(scratch.write("run.csv", log));
        QStringList said;
        editor.willAnswer([&](QDialog& dialog) {
            const auto choose = [&](const char* name, int index) {
                auto* box = dialog.findChild<QComboBox*>(name);
                box->setCurrentIndex(index);
                emit box->activated(index);
            };
            const auto* status = dialog.findChild<QLabel*>("logStatus");
            auto* import = dialog.findChild<QPushButton*>("logImport");
            said << status->text();
            for (const auto& [name, column] : {std::pair("logTime", 1), {"logX", 3}, {"logY", 4}, {"logZ", 5}}) {
                choose(name, column);
            }
            std::ignore = QTest::qWaitFor([&] { return import->isEnabled(); });
            said << status->text();
            choose("logPlayer", 1);
            choose("logUnit", 0);
            said << status->text();
            dialog.findChild<QPushButton*>("logBestFit")->click();
            import->click();
        });
        editor.trigger("importTake");
        VERIFY_CONTAINS(said.value(0), "Choose the columns");
        VERIFY_CONTAINS(said.value(1), "The path fits the level. It has 21 rows, and lasts 1 s. The log has 2 players");
        VERIFY_CONTAINS(said.value(2), "in centimetres");
        QCOMPARE(editor.project().takes.at(0).identity.name, "run Bo");
        VERIFY_NEAR(editor.project().takes[0].take->path.back().feet, Vec3(0, 0, -5), 1e-3);

        editor.willAnswer([](QDialog& dialog) { dialog.reject(); });
        editor.drop(scratch.write("game.log", "t=0 X=0 Y=0 Z=90\nt=1 X=300 Y=0 Z=90\n"));
        QTest::qWait(500);
        QCOMPARE(editor.project().takes.size(), 1U);
        QCOMPARE(editor.message(), "");
    }
    void aPlayIsRecordedKeptTrimmedTakenOverAndSaved() {
        const Scratch scratch;
        TakeEditor editor;
        editor.press(Qt::Key_F5);
        QTest::keyPress(editor.viewport(), Qt::Key_D);
        QTRY_VERIFY_WITH_TIMEOUT(editor.scene().session()->state().tick > 70, 20'000);
        QTest::keyRelease(editor.viewport(), Qt::Key_D);
        const SimulationState live = editor.scene().session()->state();
        editor.press(Qt::Key_Escape);
        editor.settle();
        QVERIFY(!editor.document().isModified());
        QCOMPARE(editor.replay().run()->stateAt(live.tick).rig.camera.view.pose, live.rig.camera.view.pose);

        editor.press(Qt::Key_K);
        editor.settle();
        QTest::mouseClick(editor.reveal("tracks"), Qt::LeftButton, {}, editor.tickOnTracks(40));
        editor.trigger("trimAfter");
        editor.settle();
        QCOMPARE(editor.project().takes.back().take->ticks, 40);

        editor.replay().seek(30);
        const Vec3 there = editor.document().workspace().replayState()->game.character.feet;
        editor.press(Qt::Key_F7);
        QTRY_VERIFY_WITH_TIMEOUT(editor.scene().session()->state().tick > 50, 20'000);
        editor.press(Qt::Key_Escape);
        editor.settle();
        QCOMPARE(editor.replay().current()->name, "Play 2");
        QCOMPARE(editor.replay().run()->player->frames.at(30).feet, there);
        editor.trigger("deleteTake");
        QVERIFY(!editor.replay().current());

        editor.willChoose(scratch.path("p"));
        editor.trigger("save");
        const auto reopened = openWithProgress(nullptr, scratch.path("p.sightline"));
        QCOMPARE(reopened->project.takes.size(), editor.project().takes.size());
        QCOMPARE(*reopened->project.takes.back().take, *editor.project().takes.back().take);
    }

    void theTimelineScrubsStepsAndLoops() {
        TakeEditor editor;
        QWidget* tracks = editor.reveal("tracks");
        QTest::mousePress(tracks, Qt::LeftButton, {}, editor.tickOnTracks(100));
        QTest::mouseMove(tracks, editor.tickOnTracks(300));
        QTest::mouseRelease(tracks, Qt::LeftButton, {}, editor.tickOnTracks(300));
        const int tick = editor.replay().tick();
        VERIFY_NEAR(tick, 300, 3);
        editor.press(Qt::Key_Period);
        QTRY_COMPARE(editor.document().workspace().liveRig().camera.view.pose,
                     editor.replay().run()->camera->frames.at(static_cast<std::size_t>(tick) + 1).pose);
        editor.trigger("yaw_rate");
        QCOMPARE(editor.replay().tick(), editor.replay().run()->comfort.yawRate.worstTick);

        QTest::mousePress(tracks, Qt::LeftButton, Qt::ShiftModifier, editor.tickOnTracks(200));
        QTest::mouseMove(tracks, editor.tickOnTracks(240));
        QTest::mouseRelease(tracks, Qt::LeftButton);
        int laps = 0;
        int last = 0;
        connect(&editor.replay(), &Replay::moved, tracks, [&] {
            VERIFY_NEAR(editor.replay().tick(), 220, 24);
            laps += editor.replay().tick() < std::exchange(last, editor.replay().tick()) ? 1 : 0;
        });
        editor.trigger("loop");
        editor.press(Qt::Key_Space);
        QTRY_VERIFY_WITH_TIMEOUT(laps >= 3, 20'000);
        editor.replay().disconnect(tracks);
    }

    void anEditShowsWhileTheSliderMovesAndIsComparedWithA() {
        TakeEditor editor;
        editor.replay().seek(1);
        editor.trigger("pinA");
        editor.settle();
        const auto player = editor.replay().run()->player;
        QLineEdit* field = editor.field("camera.walk.distance");
        QTest::mousePress(field, Qt::LeftButton, {}, {10, 5});
        for (const int x : {20, 40, 60}) {
            QTest::mouseMove(field, {x, 5});
        }
        editor.settle();
        QVERIFY(editor.document().isDragging());
        QCOMPARE(editor.replay().run()->camera->frames.front().distance, 7.5f);
        QCOMPARE(editor.replay().runA()->camera->frames.front().distance, 6.5f);
        QCOMPARE(editor.replay().run()->player, player);
        QCOMPARE(editor.document().workspace().replayState()->rig.mixed.camera.walk.distance, 7.5f);
        QTest::mouseRelease(field, Qt::LeftButton);

        const QTreeWidgetItem* row = qobject_cast<QTreeWidget*>(editor.reveal("differences"))->topLevelItem(0);
        QCOMPARE(row->text(0) + " " + row->text(1) + " " + row->text(2), "camera.walk.distance 6.5 7.5");
        editor.document().edit("start", [](Project& project) { project.auditStarts.push_back({{"Roof"}}); });
        addNewTable(editor.document(), "Bow");
        QTRY_COMPARE(qobject_cast<QTreeWidget*>(editor.reveal("differences"))->topLevelItemCount(), 2);
        QTest::mouseClick(editor.reveal("revertToA"), Qt::LeftButton);
        QCOMPARE(editor.project().game.view.camera.walk.distance, 6.5f);
        QCOMPARE(editor.project().auditStarts.back().identity.name, "Roof");
    }

    void aChosenShotGoesToItsMomentIsExplainedAndCanBePinned() {
        TakeEditor editor;
        const std::vector<ShotRecord> shots = editor.replay().run()->player->shots;
        const auto ramp = std::find_if(shots.begin(), shots.end(),
                                       [](const ShotRecord& shot) { return shot.result == TraceKind::Ramp; });
        QVERIFY(ramp != shots.end());
        const auto pinned = static_cast<int>(editor.project().shots.size());
        editor.clickShot(pinned + static_cast<int>(ramp - shots.begin()));
        QCOMPARE(editor.replay().tick(), ramp->tick);
        QTRY_VERIFY2(editor.decision().endsWith("°: ramp"), qPrintable(editor.decision()));

        editor.trigger("pinShot");
        editor.trigger("useRamp");
        QTRY_VERIFY(editor.decision().contains("ramps are off"));
        const QAbstractItemModel* list = qobject_cast<QTreeView*>(editor.reveal("shotList"))->model();
        QTRY_VERIFY(list->index(pinned, 0).data().toString().startsWith("✗"));
        QVERIFY(editor.window().findChild<QAction*>("takeChanged")->isVisible());
        editor.press(QKeySequence::Undo);
        QTRY_VERIFY(list->index(pinned, 0).data().toString().startsWith("✓"));
    }

    void theProbeFollowsItsAim() {
        TakeEditor editor;
        editor.document().workspace().change([](WorkState& state) { state.standIn = Vec3(-11, 0, -2); });
        editor.scene().camera().lookAt({-8, 0, -4}, 0.0f, 60.0f, 16.0f);
        editor.press(Qt::Key_P);
        QTRY_VERIFY2(editor.decision().contains("elevation hit a target"), qPrintable(editor.decision()));
        const std::vector<Handle> handles = editor.scene().handles();
        editor.drag(std::find_if(handles.begin(), handles.end(),
                                 [](const Handle& each) { return each.name == "aim the probe"; })
                        ->path.front(),
                    {-14, 0, -2});
        VERIFY_NEAR(editor.document().workspace().state().aim->yaw, -90.0, 2.0);
        QTRY_VERIFY2(editor.decision().contains("forward hit at 12 m"), qPrintable(editor.decision()));
    }

    void aLongShotCanBeAimedFromNearTheStandIn() {
        TakeEditor editor;
        editor.document().workspace().change([](WorkState& state) {
            state.standIn = Vec3(0, 0, 0);
            state.aim = Aim{0.0f, -30.0f, 1.5f}; // It goes into the sky.
        });
        editor.scene().camera().lookAt({0, 0, 0}, 0.0f, 90.0f, 20.0f);
        editor.press(Qt::Key_P);
        const std::vector<Handle> handles = editor.scene().handles();
        const auto handle = std::ranges::find(handles, "swing the probe", &Handle::name);
        QVERIFY(handle != handles.end());
        const Vec3 point = handle->path.front();
        VERIFY_NEAR(point, Vec3(0, 4.0f, -4.33f), 0.01);
        editor.drag(point, {-4.33f, 4.0f, 0}); // It stays as far from the eye above.
        VERIFY_NEAR(editor.document().workspace().state().aim->yaw, -90.0, 1.0);
        VERIFY_NEAR(editor.document().workspace().state().aim->pitch, -30.0, 1.0);
    }

    void aDroppedLogBecomesATakeAndABadOneIsRefused() {
        const Scratch scratch;
        TakeEditor editor;
        editor.drop(scratch.write("bad.csv", "t,move_x,move_z,buttons\n0,0,0,kick\n"));
        QTRY_VERIFY(editor.message().contains("line 2, column 4"));
        editor.willAnswer([](QDialog& dialog) {
            auto* import = dialog.findChild<QPushButton*>("logImport");
            std::ignore = QTest::qWaitFor([&] { return import->isEnabled(); });
            import->click();
        });
        editor.drop(scratch.write("log.csv", "t;x;y;z\n10;0;0;0\n12,5;5;0;0\n"));
        QTRY_COMPARE(editor.replay().current()->name, "log");
        editor.settle();
        VERIFY_NEAR(editor.replay().run()->player->frames.at(75).feet, Vec3(2.5f, 0, 0), 1e-4);
    }
};

SIGHTLINE_SUITE(TimelineTest)

} // namespace sightline

#include "timeline_test.moc"
