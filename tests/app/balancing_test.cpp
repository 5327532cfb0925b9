#include "app/editor_driver.h"
#include "project/document/migration.h"
#include "project/tables/table_file.h"

#include <QCheckBox>
#include <QComboBox>
#include <QHeaderView>
#include <QTabBar>
#include <QTableWidget>
#include <fmt/format.h>

namespace sightline {

class BalancingTest : public QObject {
    Q_OBJECT

private slots:
    void aWorkbookIsBuffedMeasuredNotedAndExported() {
        const Scratch scratch;
        std::vector<WorkbookSheet> sheets;
        for (const std::string weapon : {"Longsword", "Shortsword", "Axe", "Bow", "Spear", "Mace", "Staff", "Sling"}) {
            const std::string tag =
                fmt::format("Upgrade.{}.{}.Damage", weapon.ends_with("sword") ? "Sword" : "Other", weapon);
            sheets.push_back({weapon, {{{"Tag"}, {"Lv 1"}, {"Lv 2"}}, {{tag}, {"", 24}, {"", 32}}}});
        }
        const Path book = scratch.write("book.xlsx", formatWorkbook(sheets).value());
        EditorDriver editor(
            scratch.write("p.sightline", R"({"enemies": [{"name": "Grunt"}], "builds": [{"name": "Knight"}],
            "bindings": [{"property": "gun.damage", "upgrade": "Upgrade.Sword.Longsword.Damage", "power": "Damage"}]})"));
        editor.trigger("balanceLayout");
        editor.drop(book);
        QTRY_COMPARE(editor.project().tables.size(), 8U);
        qobject_cast<QTabBar*>(editor.reveal("weapons"))->setCurrentIndex(0);
        auto* tags = qobject_cast<QTableView*>(editor.reveal("tableGrid"));
        QTest::mouseClick(tags->viewport(), Qt::LeftButton, {}, tags->visualRect(tags->model()->index(0, 0)).center());
        editor.trigger("newUpgrade");
        const auto* fights = qobject_cast<QTableWidget*>(editor.reveal("fights"));
        QTest::mouseClick(fights->verticalHeader()->viewport(), Qt::LeftButton, {}, {5, 5});
        editor.type("build.ranks", "Upgrade.Sword.Longsword.Damage=1");
        QCOMPARE(fights->item(0, 0)->text(), "1");

        editor.trigger("pinBalance");
        editor.willAnswer([](QDialog& dialog) {
            auto* tag = dialog.findChild<QLineEdit*>("bulkTag");
            tag->selectAll();
            QTest::keyClicks(tag, "Upgrade.Sword");
            dialog.findChild<QCheckBox*>("everyWeapon")->click();
            QTest::keyClick(&dialog, Qt::Key_Return);
        });
        editor.trigger("buff");
        QCOMPARE(fights->item(0, 0)->text(), "1 → 0.75");
        editor.willChoose(scratch.path("notes.md"));
        editor.trigger("patchNotes");
        VERIFY_CONTAINS(QString::fromStdString(scratch.read("notes.md")),
                        "## Shortsword\n\n- **Upgrade.Sword.Shortsword.Damage**: 24/32 → 26.4/35.2 (+10%)\n");
        editor.willChoose(scratch.path("out.xlsx"));
        editor.trigger("exportWorkbook");
        Warnings warnings;
        QCOMPARE(readChosenTable(scratch.path("out.xlsx"), {"Longsword"}, warnings).value().evaluate(0, 1), 26.4f);

        sheets[0].rows[1][1].number = 50;
        scratch.write("book.xlsx", formatWorkbook(sheets).value());
        QTRY_COMPARE_WITH_TIMEOUT(fights->item(0, 0)->text(), "1 → 0.25", 20000);
        QCOMPARE(editor.project().tables[0].table->upgrades.size(), 1U);
        QCOMPARE(editor.project().tables[1].table->evaluate(0, 1), 26.4f);
    }

    void anAmbiguousSheetAsksAndALoneTableSavesWithoutAProject() {
        const Scratch scratch;
        EditorDriver editor;
        editor.document().replace(loadLevelWithProgress(nullptr, {projectWithDefaults()}).value());
        editor.willAnswer([](QDialog& dialog) {
            dialog.findChild<QComboBox*>("sheet.header")->setCurrentIndex(1);
            QTest::keyClick(&dialog, Qt::Key_Return);
        });
        editor.window().openTablesAlone(scratch.write("xp.csv", "1,50\n2,70\n3,95\n"));
        QVERIFY(!editor.scene().isVisible());
        editor.trigger("save");
        Warnings warnings;
        QCOMPARE(readTable(scratch.path("xp.upgrades"), warnings).value().evaluate(0, 1), 50.0f);
        QVERIFY(editor.document().file().empty());
    }
};

SIGHTLINE_SUITE(BalancingTest)

} // namespace sightline

#include "balancing_test.moc"
