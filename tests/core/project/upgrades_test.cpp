#include "base/text/encoding.h"
#include "project/document/project_file.h"
#include "project/tables/csv_in_place.h"
#include "project/tables/row_index.h"
#include "project/tables/table_file.h"
#include "project/tables/unreal_losses.h"
#include "project/tables/weapon_file.h"
#include "project/takes/take_file.h"
#include "project/upgrades/bulk_edits.h"
#include "project/upgrades/cell_text.h"
#include "project/upgrades/renaming.h"
#include "project/upgrades/table_diff.h"
#include "project/upgrades/table_problems.h"
#include "support/allocations.h"
#include "support/scenes.h"
#include "support/suite.h"
#include "upgrades/tag.h"

#include <QProcess>

#include <clocale>

namespace sightline {
namespace {

Result<CurveTable> parsedTable(const std::string& text) {
    Warnings warnings;
    return parseTable(text, "t", warnings);
}

CurveTable gunTable() {
    CurveTable table =
        parsedTable("---,1,3\nGun.Damage,30,50\nGun.Fire.Multiplier,1.1,1.5\nGun.Cooldown,2,1\n").value();
    table.upgrades = {{"Gun.Power",
                       3,
                       "{0} damage, {Fire} fire, every {gun.cooldown:seconds}",
                       {{"Damage", "Gun.Damage"}, {"Fire", "Gun.Fire.Multiplier", "bonus"}}}};
    return table;
}

Project gunProject() {
    Project project = Yard().project;
    project.tables.push_back({"gun.upgrades", std::make_shared<const CurveTable>(gunTable())});
    project.bindings = {{{"c"}, "gun.damage", "Gun.Power", "Fire", BindingOperation::Multiply},
                        {{"b"}, "gun.damage", "Gun.Power", "1", BindingOperation::Add},
                        {{"a"}, "gun.damage", "gun.power", "Damage"}};
    project.loadout = {{{"Gun.Power"}, 3.0f}};
    return project;
}

QString allOf(const Warnings& problems) {
    QStringList lines;
    for (const Problem& problem : problems) {
        lines << QString::fromStdString(problem.text());
    }
    return lines.join('\n');
}

Cells afterBulkEdit(const std::string& row, const BulkEdit& edit) {
    CurveTable table = parsedTable("---,1,2,3\n" + row).value();
    return applyBulkEdit(table, cellsUnderTag(table, "").value(), edit) ? table.rows[0].cells : Cells();
}

} // namespace

class UpgradesTest : public QObject {
    Q_OBJECT

private slots:
    void aTagMatchesItsChildrenButNotALongerWord() {
        QVERIFY(isUnderTag("upgrade.SWORD.Bleed", "Upgrade.Sword") && isUnderTag("Upgrade.Sword", "Upgrade.Sword"));
        QVERIFY(!isUnderTag("Upgrade.Swordfish", "Upgrade.Sword") && !isUnderTag("Upgrade", "Upgrade.Sword"));
    }

    void numbersAreFormattedWithoutNoise_data() {
        QTest::addColumn<float>("value");
        QTest::addColumn<QString>("expected");
        for (const auto& [format, value, expected] : {std::tuple("percent", 0.25f, "25%"),
                                                      {"percent", 0.125f, "12.5%"},
                                                      {"percent", 0.07f, "7%"},
                                                      {"bonus", 1.1f, "+10%"},
                                                      {"bonus", 0.85f, "-15%"},
                                                      {"number", 12.499991f, "12.5"},
                                                      {"number", 1234567.0f, "1234567"},
                                                      {"number", -0.0f, "0"},
                                                      {"whole", 12.499991f, "13"},
                                                      {"multiplier", 1.5f, "1.5×"},
                                                      {"seconds", 2.5f, "2.5 s"},
                                                      {".2", 1.005f, "1.01"},
                                                      {"percent.1", 0.25f, "25.0%"},
                                                      {"plural(shot,shots)", 1.0f, "shot"},
                                                      {"plural(shot,shots)", 1.5f, "shots"},
                                                      {"procent", 1.0f, "none"}}) {
            QTest::newRow(format) << value << QString(expected);
        }
    }

    void numbersAreFormattedWithoutNoise() {
        QFETCH(const float, value);
        QFETCH(const QString, expected);
        QCOMPARE(QString::fromStdString(formatValue(value, QTest::currentDataTag()).value_or("none")), expected);
    }

    void rankPowerGivesTheRanksValuesAndNeutralOnesWhenNotOwned() {
        const UpgradeSet upgrades = buildStage(gunProject(), {}).upgrades->set;
        const UpgradeHandle handle = upgrades.find("GUN.power").handle.value();
        Loadout loadout;
        const auto values = [&] {
            return std::vector(upgrades.rankPower(loadout, handle).values.begin(),
                               upgrades.rankPower(loadout, handle).values.end());
        };
        QCOMPARE(values(), std::vector({0.0f, 1.0f}));
        loadout.setRank(handle, 2);
        QCOMPARE(values()[0], 40.0f);
        loadout.setRank(handle, 99);
        QCOMPARE(allocationsIn([&] { QVERIFY(upgrades.rankPower(loadout, handle).rank == 3); }), 0U);
        QVERIFY(!upgrades.find("Gun.Powr").handle);
        QCOMPARE(upgrades.find("Gun.Powr").nearest, "Gun.Power");
        QCOMPARE(upgrades.describe(handle, 2), "40 damage, +30% fire, every 1.5 s");

        const CurveTable table = gunTable();
        const std::string text = "{0} {0}|plural(one=hit,other=hits) `{0`} {Nope}";
        QCOMPARE(describeAt(text, table.upgrades[0], RowIndex(table).effectsFor(table.upgrades[0], text), 1.0f, 2.0f),
                 "30 → 40 hits {0} {Nope}");
    }

    void bindingsSetThenAddThenMultiplyAndDoNothingAtRankZero() {
        Project project = gunProject();
        QCOMPARE(buildStage(project, {}).setup.settings.gun.damage, (50.0f + 1.5f) * 1.5f);
        project.loadout[0].rank = 0.0f;
        QCOMPARE(buildStage(project, {}).setup.settings.gun.damage, 25.0f);
        project.bindings[0].upgrade = "Gun.Powre";
        VERIFY_CONTAINS(allOf(buildStage(project, {}).warnings()), "Did you mean \"Gun.Power\"?");
    }

    void aBuffRespectsDirectionAndNeutralValue() {
        QCOMPARE(afterBulkEdit("Damage,20,,30", {BulkKind::Buff, 10}), Cells({22.0f, std::nullopt, 33.0f}));
        QCOMPARE(afterBulkEdit("Speed.Multiplier,1.1,1.5,2", {BulkKind::Buff, 10}), Cells({1.11f, 1.55f, 2.1f}));
        QCOMPARE(afterBulkEdit("ManaCost,8,8,8", {BulkKind::Buff, 100}), Cells({4.0f, 4.0f, 4.0f}));
        QCOMPARE(afterBulkEdit("CooldownMultiplier,0.9,0.8,0.25", {BulkKind::Buff, 100}), Cells({0.8f, 0.6f, 0.125f}));
        QCOMPARE(afterBulkEdit("CooldownReduction,0.1,0.2,0.3", {BulkKind::Buff, -50}), Cells({0.05f, 0.1f, 0.15f}));
        QCOMPARE(afterBulkEdit("A,1,2,3", {BulkKind::Buff, -100}), Cells());
        QCOMPARE(afterBulkEdit("A,1,2,3e38", {BulkKind::Multiply, 10}), Cells());
        QCOMPARE(afterBulkEdit("A,1.24,1.25,7", {BulkKind::Round, 0.5}), Cells({1.0f, 1.5f, 7.0f}));
        QCOMPARE(afterBulkEdit("A,0,,0", {BulkKind::Linear, 2, 8}), Cells({2.0f, 5.0f, 8.0f}));
        QCOMPARE(afterBulkEdit("A,0,,0", {BulkKind::Geometric, 2, 8}), Cells({2.0f, 4.0f, 8.0f}));
        VERIFY_NEAR(afterBulkEdit("A,0,,0", {BulkKind::Diminishing, 0, 9})[1].value(), 10 - std::sqrt(10.0), 1e-5);
    }

    void renamingATagOrAPowerUpdatesAllThatUseIt() {
        Project project = gunProject();
        project.takes.push_back({.identity = {"Run"},
                                 .take = std::make_shared<const Take>(Take{.loadout = TakeLoadout{{"Gun.Power", 2}}})});
        VERIFY_CONTAINS(errorOf(renameTag(project, 0, "Gun.Damage", "gun.cooldown", RenameScope::Row)),
                        "already a row");
        VERIFY_OK(renameTag(project, 0, "Gun", "Upgrade.Rifle", RenameScope::EverythingUnder));
        const std::vector<Power> powers = project.tables[0].table->upgrades[0].powers;
        setPowers(project, 0, 0, {{"Burn", powers[1].row, "bonus"}, powers[0]}, {1, 0});
        QCOMPARE(project.tables[0].table->upgrades[0].description,
                 "{1} damage, {Burn} fire, every {Upgrade.Rifle.cooldown:seconds}");
        QCOMPARE(project.takes[0].take->loadout->at(0).first, "Upgrade.Rifle.Power");
        const Stage stage = buildStage(project, {});
        QCOMPARE(allOf(stage.warnings()), "");
        QCOMPARE(stage.setup.settings.gun.damage, (50.0f + 1.5f) * 1.5f);
    }

    void problemsAreFoundAndACleanTableHasNone() {
        CurveTable table = gunTable();
        QCOMPARE(allOf(findProblems(table)), "");
        table.upgrades[0].description = "{Damge} and 15% more, {0:procent}";
        table.rows[0].cells = {30.0f, 20.0f};
        table.rows[1].style.after = Extrapolation::Cycle;
        const QString found = allOf(findProblems(table));
        for (const char* expected :
             {R"("{Damge}" has no row. Did you mean "Damage"?)", "has 15% typed in", "\"procent\" is not a format",
              "Gun.Cooldown: no upgrade uses", "rank 3 (20) is worse than rank 1 (30)", "cannot be exported"}) {
            VERIFY_CONTAINS(found, expected);
        }
        VERIFY_CONTAINS(allOf(unrealMisreads("---;1\nA;2")), "would find none");
        VERIFY_CONTAINS(allOf(unrealMisreads("---,1,2\nA,2\nB,1,")), "line 2: Unreal drops this row");
        NEED_SHARED()
        Warnings warnings;
        QCOMPARE(allOf(findProblems(readTable(sharedPath("curve-tables/cps_typo_tag.csv"), warnings).value())),
                 "Attributes.Pirmary.Vigor: \"Pirmary\" looks like a typo of \"Primary\", which its neighbours have.");
        QCOMPARE(allOf(findProblems(readTable(sharedPath("curve-tables/actionrpg_sword.csv"), warnings).value())), "");
    }

    void anAssetDumpKeepsItsModesTangentsAndExtrapolation() {
        const auto table = parsedTable(R"([{"Type": "CurveTable", "Rows": {
            "Step": {"InterpMode": "ERichCurveInterpMode::RCIM_Constant", "Keys": [{"Time": 1, "Value": 10}, {"Time": 3, "Value": 30}], "PostInfinityExtrap": "RCCE_Linear"},
            "Rich": {"Keys": [{"InterpMode": "RCIM_Cubic", "Time": 0, "Value": 0, "LeaveTangent": 3}, {"InterpMode": "RCIM_Linear", "Time": 1, "Value": 0, "ArriveTangent": 0}]}}}])");
        VERIFY_OK(table);
        QCOMPARE(table->evaluate(0, 2.9f), 10.0f);
        QCOMPARE(table->evaluate(0, 4.0f), 40.0f);
        QCOMPARE(table->evaluate(1, 0.5f), 0.375f);
        QCOMPARE(parsedTable(formatWeaponFile(*table)).value(), *table);
        VERIFY_CONTAINS(errorOf(parsedTable(R"([{"Rows": {"A": {"Keys": [{"Time": 1, "Value": "x"}]}}}])")),
                        "t: A: a key's Value");
    }

    void aWeaponFileNamesWhatIsWrongAndFormatOneStillOpens() {
        VERIFY_CONTAINS(errorOf(parsedTable(R"({"ranks": [1, 2], "rows": [{"tag": "A", "values": [1, "x"]}]})")),
                        "rows.0.values, column 2");
        VERIFY_CONTAINS(errorOf(parsedTable(R"({"ranks": [1, 2], "rows": [{"tag": "A", "values": [1]}]})")),
                        "each of the 2 ranks");
        VERIFY_CONTAINS(
            errorOf(parsedTable(R"({"ranks": [1], "rows": [{"tag": "A", "values": [1], "beter": "lower"}]})")),
            "Did you mean \"better\"?");
        VERIFY_CONTAINS(errorOf(parsedTable(R"({"format": 2, "ranks": [1]})")), "update Sightline");
        Warnings warnings;
        const CurveTable table = readTable(sourcePath("tests/fixtures/format-1/gun.upgrades"), warnings).value();
        QCOMPARE(table.upgrades.at(0).powers.at(1).format, "whole");
        QCOMPARE(table.evaluate(0, 2.0f), 29.0f);
        const Take take = readTake(sourcePath("tests/fixtures/format-1/run-take.csv"), warnings).value();
        QCOMPARE(take.loadout, TakeLoadout({{"Upgrade.Gun.Rounds", 2}}));
        QCOMPARE(parseTake(formatTake(take), "", warnings).value(), take);
        QVERIFY(warnings.empty());
    }

    void aCsvEditedInPlaceKeepsItsFormatting() {
        const std::string old =
            "\xEF\xBB\xBFSwords;;\r\nTag;Rank 1;Rank 2\r\n# basics\r\n Damage ;1,500;25%\r\n\r\nReach;2,00;3,00\r\n";
        CurveTable table = parsedTable(decodeText(old, "").value()).value();
        QCOMPARE(patchCsv(old, table), old);
        VERIFY_OK(table.setCell(1, 0, 2.125f));
        QCOMPARE(patchCsv(old, table), replaced(old, "2,00", "2,1250"));
        table.addRank();
        std::swap(table.rows[0], table.rows[1]);
        QCOMPARE(patchCsv(old, table).value_or(""), "\xEF\xBB\xBFSwords;;\r\nTag;Rank 1;Rank 2;3\r\n# "
                                                    "basics\r\nReach;2,1250;3,00;3\r\n\r\n Damage ;1,500;25%;0,25\r\n");

        const std::string wide("\xFF\xFE-\0,\0"
                               "1\0\n\0\xE9\0,\0"
                               "2\0",
                               16);
        QCOMPARE(patchCsv(wide, parsedTable("-,1\né,3").value()), wide.substr(0, 14) + std::string("3\0", 2));
        NEED_SHARED()
        for (const QStringList& row : tsvRows(sharedPath("curve-tables/SOURCES.tsv"))) {
            if (const std::string bytes = readFile(sharedPath("curve-tables") / row[0].toStdString()).value();
                row[0].endsWith(".csv")) {
                QCOMPARE(patchCsv(bytes, parsedTable(decodeText(bytes, "").value()).value()), bytes);
            }
        }
    }

    void anImportKeepsTextsAndInterpolation() {
        CurveTable table = gunTable();
        table.rows[0].style.interpolation = Interpolation::Cubic;
        const CurveTable after =
            mergeImportedValues(table, parsedTable("---,1,2\ngun.damage,30,45\nGun.New,1,2").value());
        QCOMPARE(after.upgrades, table.upgrades);
        QCOMPARE(after.rows[0], (CurveRow{"Gun.Damage", {30.0f, 45.0f, std::nullopt}, table.rows[0].style}));
        QCOMPARE(diffTables(table, after).count, 4U);
    }

    void cellsPasteFromASpreadsheetAndNeverCopyAsAFormula() {
        CurveTable table = gunTable();
        const std::vector<std::size_t> rows{1, 2};
        VERIFY_OK(pasteCells(table, "1,25\t150%\r\n\t0,5\r\n", rows, 1));
        VERIFY_OK(pasteCells(table, "=Evil\t1\t-2\n", {}, 0));
        QCOMPARE(copyCells(table, std::vector<std::size_t>{1, 2, 3}, 0, 2),
                 "Gun.Fire.Multiplier\t1.25\t1.5\nGun.Cooldown\t\t0.5\n'=Evil\t1\t-2\n");
        VERIFY_CONTAINS(errorOf(pasteCells(table, "1\tlots", rows, 1)),
                        "Gun.Fire.Multiplier, rank 3: \"lots\" is not a number");
        table.upgrades[0].description = "+{0}, =cmd";
        const Scratch scratch;
        Warnings warnings;
        VERIFY_OK(writeTable(table, scratch.path("s.csv"), TableFormat::SpreadsheetCsv, warnings));
        VERIFY_CONTAINS(scratch.read("s.csv").c_str(), "\r\n'=Evil,1,-2\r\n# Upgrade,Gun.Power,\"'+{0}, =cmd\"");
    }

    void aGermanLocaleChangesNoByte() {
        const auto everything = [] {
            const Scratch scratch;
            std::string bytes = formatProject(gunProject(), "/p.sightline") + formatValue(1234.5f, "").value();
            for (const TableFormat format :
                 {TableFormat::UnrealCsv, TableFormat::UnrealJson, TableFormat::SpreadsheetCsv, TableFormat::Weapon}) {
                Warnings warnings;
                std::ignore = writeTable(gunTable(), scratch.path("t"), format, warnings);
                bytes += scratch.read("t") +
                         formatWeaponFile(parsedTable(decodeText(scratch.read("t"), "").value()).value());
            }
            return bytes;
        };
        const std::string plain = everything();
        const Scratch locales;
        QCOMPARE(QProcess::execute("localedef", {"-i", "de_DE", "-f", "ISO-8859-1",
                                                 QString::fromStdString(toUtf8(locales.path("de_DE")))}),
                 0);
        qputenv("LOCPATH", toUtf8(locales.path("")).c_str());
        const std::locale before = std::locale::global(std::locale("de_DE"));
        const std::string mark = std::localeconv()->decimal_point;
        const std::string german = everything();
        std::locale::global(before);
        QCOMPARE(mark, ",");
        QCOMPARE(german, plain);
    }
};

SIGHTLINE_SUITE(UpgradesTest)

} // namespace sightline

#include "upgrades_test.moc"
