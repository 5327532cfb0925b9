#include "app/editor_driver.h"
#include "panels/audit/heat_map.h"
#include "support/scenes.h"
#include "viewport/picture/actor_instances.h"
#include "viewport/surface/snapshot.h"

#include <QInputDialog>
#include <QLabel>
#include <QTreeWidget>

namespace sightline {
namespace {

constexpr const char* walledYard = R"({"spawn": {"position": [0, 0, 0]},
    "audit": {"void_in_view": {"severity": "off"}, "surroundings_hidden": {"severity": "off"}}, "props": [
    {"name": "Floor", "position": [0, -0.5, 0], "size": [24, 1, 24]},
    {"name": "Wall", "position": [0, 3, 4], "size": [6, 6, 0.2], "never_cut": true}]})";

} // namespace

class AuditingTest : public QObject {
    Q_OBJECT

private slots:
    void aFindingIsShownAcceptedReopenedAndFixed() {
        const Scratch scratch;
        EditorDriver editor(scratch.write("yard.sightline", walledYard));
        const Auditor& auditor = editor.document().auditor();
        const auto* list = qobject_cast<QTreeWidget*>(editor.reveal("findings"));
        const auto clickFirst = [&] {
            QTest::mouseClick(list->viewport(), Qt::LeftButton, {},
                              list->visualItemRect(list->topLevelItem(0)).center());
        };
        editor.trigger("audit");
        editor.trigger("audit");
        QVERIFY(!auditor.isBusy() && !auditor.audit());
        editor.press(Qt::Key_F4);
        QTRY_VERIFY_WITH_TIMEOUT(auditor.isCurrent(), 60000);
        QCOMPARE(list->topLevelItemCount(), 1);
        const Finding finding = auditor.audit()->findings[0];
        clickFirst();
        const WorkState& state = editor.document().workspace().state();
        QCOMPARE(state.standIn, std::optional(finding.position));
        QCOMPARE(state.standInYaw, std::optional(finding.yaw));
        QVERIFY(state.heatMap && !state.heatMap->fills.empty());

        editor.willAnswer([](QDialog& dialog) {
            qobject_cast<QInputDialog*>(&dialog)->setTextValue("On purpose");
            dialog.accept();
        });
        editor.trigger("acceptFinding");
        QCOMPARE(editor.project().accepted.at(0).reason, "On purpose");
        QTRY_VERIFY(auditor.isCurrent());
        QCOMPARE(auditor.audit()->checksRun, 0U);
        VERIFY_CONTAINS(editor.window().findChild<QLabel*>("auditStatus")->text(), "0 errors");
        clickFirst();
        editor.trigger("acceptFinding");
        QVERIFY(editor.project().accepted.empty());
        QTRY_VERIFY(auditor.isCurrent());
        clickFirst();
        editor.trigger("fixFinding");
        QVERIFY(!editor.project().props[1].settings.neverCut);
        QTRY_COMPARE_WITH_TIMEOUT(list->topLevelItemCount(), 0, 60000);
    }

    void theHeatMapCoversEveryStorey() {
        Yard yard = Yard(false).add("Low", {-9, -1, -9}, {9, 0, 9}).add("High", {-9, 4, -9}, {9, 5, 9});
        yard.project.auditStarts.push_back({{"Upstairs"}, {0, 5, 0}});
        const Audit audit = auditLevel(std::make_shared<const Scenario>(Scenario{yard.project, yard.stage()})).value();
        double area = 0.0;
        for (const OverlayFill& fill : buildHeatMap(audit, AuditRule::FloorCut).fills) {
            area += std::abs((fill.corners[1] - fill.corners[0]).cross(fill.corners[2] - fill.corners[0]).y()) / 2.0;
        }
        VERIFY_NEAR(area, audit.walkableArea(), 0.01);
    }

    void aPictureConfirmsTheAuditsVisibility() {
        Project project = projectOf(realLevelOrOwn("navcat_proto"));
        project.game.view.cutout.mode = CutoutMode::Off;
        project.audit.spacing = 1.0f;
        const auto scenario =
            std::make_shared<const Scenario>(Scenario{project, buildStage(project, loadLevel(project.level).value())});
        const Stage& stage = scenario->stage;
        Warnings warnings;
        Snapshots snapshots({640, 360});
        snapshots.setStage(stage, prepareMeshes(stage.level, warnings));
        const Audit audit = auditLevel(scenario).value();
        int confirmed = 0;
        for (const Finding& finding : audit.findings) {
            if (finding.rule == AuditRule::PlayerHidden) {
                const CameraRig rig = rigAtRest(stage, finding.position, finding.yaw, {}, finding.runs ? 1.0f : 0.0f);
                VERIFY_NEAR(snapshots
                                .playerVisible({.main = gameView(project.game.character, rig),
                                                .instances = actorInstances(stage, finding.position, finding.yaw)})
                                .value(),
                            finding.value, 0.05);
                ++confirmed;
            }
        }
        QVERIFY(confirmed >= 5);
    }
};

SIGHTLINE_SUITE(AuditingTest)

} // namespace sightline

#include "auditing_test.moc"
