#include "app/editor_driver.h"

#include <QLabel>
#include <QPushButton>
#include <QTreeWidget>

namespace sightline {
namespace {

constexpr std::string_view cave = R"({"format": 2, "spawn": {"position": [0, 0, 0]}, "audit": {"spacing": 1},
    "props": [{"name": "Floor", "position": [0, -0.5, 12], "size": [20, 1, 44]},
              {"name": "Roof", "position": [0, 12, 0], "size": [40, 17, 20]}]})";

void clickFirstRow(QTreeWidget& list) {
    QTest::mouseClick(list.viewport(), Qt::LeftButton, {}, list.visualItemRect(list.topLevelItem(0)).center());
}

} // namespace

class SuggestingTest : public QObject {
    Q_OBJECT

private slots:
    void proposalsArePreviewedAndAcceptedAsOneUndoStep() {
        const Scratch scratch;
        EditorDriver editor(scratch.write("cave.sightline", cave));
        const Suggester& suggester = editor.document().suggester();
        const WorkState& state = editor.document().workspace().state();
        editor.press(QKeySequence("Shift+F4"));
        QVERIFY(suggester.isBusy());
        editor.press(QKeySequence("Shift+F4"));
        QVERIFY(!suggester.isBusy() && !suggester.suggestion());

        editor.press(QKeySequence("Shift+F4"));
        QTRY_VERIFY_WITH_TIMEOUT(suggester.suggestion().has_value(), 120'000);
        const std::vector<Proposal> proposals = suggester.suggestion()->proposals;
        auto* list = editor.window().findChild<QTreeWidget*>("proposals");
        QVERIFY(list->isVisible() && list->topLevelItemCount() > 0);
        VERIFY_CONTAINS(editor.window().findChild<QLabel*>("suggestStatus")->text(), "Eye outside");
        clickFirstRow(*list);
        QCOMPARE(state.standIn, std::optional(proposals.front().viewpoint));
        QCOMPARE(state.proposals->proposed->project.volumes.size(), proposals.size());
        QVERIFY(!editor.document().isModified());

        editor.trigger("acceptAllProposals");
        QCOMPARE(editor.project().volumes.size(), proposals.size());
        QVERIFY(!state.proposals && list->topLevelItemCount() == 0);
        editor.press(QKeySequence::Undo);
        QVERIFY(editor.project().volumes.empty() && editor.project().presets.empty());
        QCOMPARE(list->topLevelItemCount(), static_cast<int>(proposals.size()));
        QVERIFY(!suggester.isOutOfDate());
        editor.trigger("redo");
        QCOMPARE(list->topLevelItemCount(), 0);
    }

    void theShotsPanelOffersTheSettingThatFixesAMiss() {
        const Scratch scratch;
        EditorDriver editor(scratch.write("ledge.sightline", R"({"spawn": {"position": [0, 0, 0]},
            "props": [{"name": "Floor", "position": [0, -0.5, 0], "size": [40, 1, 40]},
                      {"name": "Ledge", "position": [0, 1.1, -7], "size": [10, 2.2, 4]}],
            "actors": [{"name": "Dummy", "kind": "target", "position": [0, 2.2, -6]}]})"));
        QWidget* panel = editor.reveal("segments")->parentWidget();
        editor.trigger("probe");
        const auto* remedy = panel->findChild<QLabel*>("remedy");
        QTRY_VERIFY(remedy->isVisible());
        VERIFY_CONTAINS(remedy->text(), "set Trace ▸ Elevation sweep to 10. That changes no pinned shot.");
        const auto buttons = panel->findChildren<QPushButton*>();
        const auto button = std::ranges::find(buttons, "Set Elevation sweep to 10", &QPushButton::text);
        QVERIFY(button != buttons.end());
        QTest::mouseClick(*button, Qt::LeftButton);
        QCOMPARE(editor.project().game.trace.elevationSweep, 10.0f);
        QTRY_VERIFY(!remedy->isVisible());
    }
};

SIGHTLINE_SUITE(SuggestingTest)

} // namespace sightline

#include "suggesting_test.moc"
