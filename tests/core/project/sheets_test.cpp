#include "base/text/encoding.h"
#include "project/document/project_file.h"
#include "project/tables/linked_table.h"
#include "project/tables/row_rules.h"
#include "project/tables/sheet_table.h"
#include "project/tables/table_file.h"
#include "project/upgrades/cell_text.h"
#include "project/upgrades/patch_notes.h"
#include "project/upgrades/table_problems.h"
#include "support/scenes.h"
#include "support/suite.h"

#include <fmt/format.h>

namespace sightline {
namespace {

/// Writes a table on one line, as "Tag 1:10 2:20; Other 1:5", or else its error.
QString sheetSummary(const Result<CurveTable>& table) {
    if (!table) {
        return errorOf(table);
    }
    QStringList rows;
    for (const CurveRow& row : table->rows) {
        std::string text = row.name;
        for (std::size_t column = 0; column < table->ranks.size(); ++column) {
            text += row.cells[column] ? fmt::format(" {}:{}", table->ranks[column], *row.cells[column]) : "";
        }
        rows << QString::fromStdString(text);
    }
    return rows.join("; ");
}

Result<CurveTable> sheetFrom(std::string_view text, const SheetChoices& choices = {}) {
    Warnings warnings;
    return parseSheet(text, "t.csv").and_then([&](Sheet sheet) {
        return tableOfSheet(std::move(sheet), choices, warnings);
    });
}

Result<CurveTable> buffedSheet(CurveTable table, double percent, std::string_view tag = "") {
    return applyBulkEdit(table, cellsUnderTag(table, tag).value(), {BulkKind::Buff, percent}).map([&] {
        return table;
    });
}

} // namespace

class SheetsTest : public QObject {
    Q_OBJECT

private slots:
    void sheetsAreReadAsTheyAreKept_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("expected");
        QTest::newRow("levels down") << "level,HP,Armour\n1,90,2\n2,130,3\n"
                                     << "HP 1:90 2:130; Armour 1:2 2:3";
        QTest::newRow("level last") << "HP,Level\n90,1\n130,2\n"
                                    << "HP 1:90 2:130";
        QTest::newRow("data table") << "Name,HP,Icon\nLV1,90,a.png\nLV2,130,b.png\n"
                                    << "HP 1:90 2:130";
        QTest::newRow("offset, CLVL") << ",,\n,Class,HP\n,CLVL1,9\n,CLVL2,13\n"
                                      << "HP 1:9 2:13";
        QTest::newRow("level column") << "Weapon,Level,Damage\nAxe,1,5\nAxe,2,7\nBow,1,3\n"
                                      << "Axe.Damage 1:5 2:7; Bow.Damage 1:3";
        QTest::newRow("named rows") << "---,Damage\nAxe_1,5\nAxe_2,7\nBow,3\n"
                                    << "Axe.Damage 1:5 2:7; Bow.Damage 1:3";
        QTest::newRow("headings") << "Stat,Lv.1,2nd,Tier III,★★★★,Level 5 (max)\nA,1,2,3,4,5\n"
                                  << "A 1:1 2:2 3:3 4:4 5:5";
        QTest::newRow("units") << "Tag,1,2\nWait,2.5s,2 sec\nScale,×1.5,2x\n"
                               << "Wait 1:2.5 2:2; Scale 1:1.5 2:2";
        QTest::newRow("mixed units") << "Tag,1,2\nWait,2.5s,900ms\n"
                                     << "line 2, column 3: \"900ms\" has another unit";
        QTest::newRow("second header") << "---,1,2\nA,1,2\n---,1,5\nB,5,25\n"
                                       << "A 1:1 2:2; B 1:5 5:25";
        QTest::newRow("name first") << "Name,Tag,1,Notes\nSharp,A,3,fine\n"
                                    << "A 1:3";
    }

    void sheetsAreReadAsTheyAreKept() {
        QFETCH(const QString, text);
        QFETCH(const QString, expected);
        VERIFY_CONTAINS(sheetSummary(sheetFrom(text.toStdString())), expected);
    }

    void nothingAmbiguousIsGuessed() {
        for (const auto& [text, flag, choices, expected] :
             {std::tuple("1,50\n2,70\n", "--header", SheetChoices{.header = HeaderRow::None}, "Column2 1:50 2:70"),
              {"Damage,10,20\nRange,5,6\n", "--header", {.header = HeaderRow::None}, "Damage 1:10 2:20; Range 1:5 2:6"},
              {"Tag,1,2\nA,1,2\nTotal,1,2\n", "--totals", {.totals = Totals::Skip}, "A 1:1 2:2"},
              {"Tag;1;2\nA;1.125;1.250\nB;1;2,5\n",
               "--decimal",
               {.decimal = DecimalSign::Point},
               "A 1:1.125 2:1.25; B 1:1 2:2.5"}}) {
            VERIFY_CONTAINS(errorOf(sheetFrom(text)), flag);
            QCOMPARE(sheetFrom(text).error().kind, ProblemKind::NeedsChoice);
            QCOMPARE(sheetSummary(sheetFrom(text, choices)), expected);
        }
    }

    void aSheetWithTextColumnsKeepsThemWhenItIsEditedInPlace() {
        const Scratch scratch;
        Warnings warnings;
        const Path file =
            scratch.write("t.csv", "Tag,Name,1,2,Notes\nBow.Damage,Sharp tips,10,20,\"too strong, maybe\"\n");
        CurveTable table = buffedSheet(readTable(file, warnings).value(), 10).value();
        QCOMPARE(table.rows[0].style.label, "Sharp tips");
        QVERIFY(canHold(file, table));
        QCOMPARE(updatedTableBytes(table, file, warnings),
                 "Tag,Name,1,2,Notes\nBow.Damage,Sharp tips,11,22,\"too strong, maybe\"\n");
        table.addRank();
        QVERIFY(!canHold(file, table));
        const Path down = scratch.write("down.csv", "level,HP\n1,9\n");
        QVERIFY(!canHold(down, readTable(down, warnings).value()));
    }

    void aProjectStillOpensWithASheetThatIsNowInDoubt() {
        const Scratch scratch;
        Warnings warnings;
        Project project;
        project.tables = {{scratch.write("t.csv", "Sword,5,10\nA,1,2\nTotal,1,2\n")}};
        readTables(project, warnings);
        QCOMPARE(warnings.size(), 1U);
        QCOMPARE(sheetSummary(*project.tables[0].table), "A 5:1 10:2; Total 5:1 10:2");
    }

    void unrealJsonKeepsItsIndentation() {
        const Scratch scratch;
        Warnings warnings;
        for (const std::string_view text :
             {"[\r\n\t{\r\n\t\t\"Name\": \"A.Damage\",\r\n\t\t\"1\": 10\r\n\t},\r\n\t{\r\n\t\t\"Name\": "
              "\"B.Damage\",\r\n\t\t\"1\": 10\r\n\t}\r\n]",
              "[\n    {\"Name\":\"A.Damage\", \"1\":10}\n]\n"}) {
            const Path file = scratch.write("t.json", text);
            QCOMPARE(updatedTableBytes(buffedSheet(readTable(file, warnings).value(), 10).value(), file, warnings),
                     replaced(text, "10", "11"));
        }
    }

    void aWorkbookComesBackAsItWasWritten() {
        const Scratch scratch;
        Warnings warnings;
        CurveTable sword = sheetFrom("Tag,1,2.5,Notes\n'=cmd(),0.1,,@home\n").value();
        sword.upgrades.push_back({"U", 2, "=1+1"});
        const CurveTable bow = sheetFrom("Tag,1\nB,7\n").value();
        const Path book = scratch.path("b.xlsx");
        VERIFY_OK(
            writeWorkbook(std::array{NamedCurveTable{"Sword", &sword}, NamedCurveTable{"Bow: [new]", &bow}}, book));
        VERIFY_CONTAINS(errorOf(readTable(book, warnings)), "Choose one with --sheet: Sword, Bow_ _new_.");
        QVERIFY(readChosenTable(book, {"sword"}, warnings).value().rows == sword.rows);

        std::string bytes = scratch.read("b.xlsx");
        VERIFY_CONTAINS(errorOf(readWorkbook(scratch.write("cut.xlsx", bytes.substr(0, bytes.size() / 2)))), "damaged");
        bytes.replace(bytes.find("PK\1\2") + 24, 4, "\xff\xff\xff\x7f");
        VERIFY_CONTAINS(errorOf(readWorkbook(scratch.write("huge.xlsx", bytes))), "limited to");
    }

    void otherProgramsWorkbooksKeepEveryCell() {
        Warnings warnings;
        const Path book = sourcePath("tests/fixtures/tables/inline-texts.xlsx");
        QCOMPARE(sheetSummary(readChosenTable(book, {"Sword"}, warnings)),
                 "A.Damage 1:10 2:12.5; A.Chance 1:0.25 2:0.3");
        VERIFY_CONTAINS(errorOf(readChosenTable(book, {"F"}, warnings)), "no saved result");
        QCOMPARE(sheetSummary(readTable(sourcePath("tests/fixtures/tables/axe.ods"), warnings)),
                 "Axe.Damage 1:10 2:15; Axe.Chance 1:0.25 2:0.25");
    }

    void aLinkedTableFollowsTheRowsThatChangeInItsSheet() {
        const Scratch scratch;
        Warnings warnings;
        const Path sheet = scratch.write("t.csv", "---,1\nA,1\nB,2\n");
        CurveTable table = readTable(sheet, warnings).value();
        table.link = linkTo(sheet, {}, table);
        table.upgrades.push_back({"U", 1, "Our text", {{"A", "A"}}, "Name", {{"rarity", "Rare"}}});
        table.rows[1].cells = {20.0f};
        VERIFY_OK(writeTable(table, scratch.path("t.upgrades"), TableFormat::Weapon, warnings));
        QVERIFY(readTable(scratch.path("t.upgrades"), warnings).value() == table);
        scratch.write("t.csv", "---,1\nA,5\nB,2\nC,3\n");
        const auto followed = readTable(scratch.path("t.upgrades"), warnings);
        QCOMPARE(sheetSummary(followed), "A 1:5; B 1:20; C 1:3");
        QVERIFY(followed->upgrades == table.upgrades && warnings.empty());
        std::filesystem::remove(sheet);
        QCOMPARE(sheetSummary(readTable(scratch.path("t.upgrades"), warnings)), "A 1:1; B 1:20");
        QCOMPARE(warnings.size(), 1U);
    }

    void aPastedHeaderGivesTheRanks() {
        for (const char* text : {"Tag\t2\t3\nA\t7\t8\n", "\t2\t3\nA\t7\t8\n", "Rank 2\tRank 3\n7\t8\n",
                                 "\uFEFFTag,Rank 2,Rank 3\r\nA,7,8\r\n# Upgrade,U,Text\r\n"}) {
            CurveTable table = sheetFrom("---,1,2,3\nA,1,2,3\n").value();
            VERIFY_OK(pasteCells(table, text, std::array<std::size_t, 1>{0}, 1));
            QCOMPARE(sheetSummary(table), "A 1:1 2:7 3:8");
        }
        VERIFY_NEAR(parseTypedNumber("=0.8*1.1").value(), 0.88, 1e-9);
        for (const char* bad : {"=1/0", "=2*", "=two", "=0,8*2"}) {
            QVERIFY2(!parseTypedNumber(bad), bad);
        }
    }

    void aBuffNeverMakesARowWorseOrImpossible() {
        const CurveTable table = sheetFrom("---,1,2\nS.DamageTakenMultiplier,0.9,0.8\nS.SelfDamage,11,5.5\nS.Charge."
                                           "Time,1.1,1.1\nS.Crit.Chance,0.5,1\nS.MaxTargets,2,5\nS.Mystery,4,4\n")
                                     .value();
        QCOMPARE(sheetSummary(buffedSheet(table, 10)),
                 "S.DamageTakenMultiplier 1:0.89 2:0.78; S.SelfDamage 1:10 2:5; S.Charge.Time 1:1 2:1; S.Crit.Chance "
                 "1:0.55 2:1; S.MaxTargets 1:2 2:6; S.Mystery 1:4 2:4");
        Dice dice(9);
        for (int round = 0; round < 300; ++round) {
            CurveRow row{"A",
                         {},
                         {.better = static_cast<Better>(round % 2),
                          .min = dice.between(-5, 5),
                          .max = dice.between(10, 30),
                          .step = round % 3 == 0 ? 0.5f : 0.01f}};
            const auto start = static_cast<float>(rulesOf(row).nearestAllowed(dice.between(-10, 40)));
            row.cells = {start};
            const float result = *buffedSheet({{1}, {row}}, dice.between(0, 200)).value().rows[0].cells[0];
            QCOMPARE(rulesOf(row).breach(result), "");
            QVERIFY(row.better() == Better::Higher ? result >= start - 1e-4f : result <= start + 1e-4f);
        }
    }

    void aStarInATagSpansWeapons() {
        const CurveTable table =
            sheetFrom("---,1\nU.Axe.Bleed.Damage,10\nU.Bow.Bleed.Damage,10\nU.Bow.Damage,10\n").value();
        QCOMPARE(sheetSummary(buffedSheet(table, 10, "u.*.bleed")),
                 "U.Axe.Bleed.Damage 1:11; U.Bow.Bleed.Damage 1:11; U.Bow.Damage 1:10");
    }

    void brokenRulesAndWrongPluralsAreProblems() {
        CurveTable table = sheetFrom("---,1,2\nEchoes,1,2.5\n").value();
        table.rows[0].style.whole = true;
        table.upgrades.push_back({"U", 2, "Adds {0} echoes.", {{"N", "Echoes"}}});
        const Warnings problems = findProblems(table);
        QCOMPARE(problems.size(), 2U);
        VERIFY_CONTAINS(problems[0].cause.c_str(), "\"1 echoes\"");
        QCOMPARE(problems[1].cause, "rank 2 (2.5) is not a whole number.");
    }

    void pluralsFollowUnrealsRules() {
        const CurveTable table = sheetFrom("---,1,2\nN,1,2\n").value();
        const Upgrade upgrade{"U", 2, "", {{"N", "N"}}};
        for (const auto& [text, one, two] :
             {std::tuple("shot{N:plural(,s)}", "shot", "shots"),
              {"{0}|plural(one=\"a (b)\",other=\"c, \\\"d\\\"\")!", "a (b)!", "c, \"d\"!"},
              {"{0}|plural(one={0} shot,other={0} shots)", "1 shot", "2 shots"},
              {"{0}|plural(one=a,few=b,many=c,other=d)", "a", "d"}}) {
            QCOMPARE(describeAt(text, upgrade, std::array{table.effectOf(0)}, 1), one);
            QCOMPARE(describeAt(text, upgrade, std::array{table.effectOf(0)}, 2), two);
        }
        QCOMPARE(formatValue(0.5454545f, ""), "0.54545");
    }

    void patchNotesHaveALineForEachUpgrade() {
        CurveTable before = sheetFrom("---,1,2\nA.Damage,20,30\nA.Chance,0.1,0.2\nB.Range,5,6\n").value();
        before.upgrades.push_back({"A", 2, "", {{"Damage", "A.Damage"}, {"Chance", "A.Chance", "percent"}}, "*Edge*"});
        CurveTable after = buffedSheet(before, 10, "A").value();
        after.rows[2].cells = {5.0f, 3.0f};
        QCOMPARE(patchNotes(before, after), "- **\\*Edge\\***: Damage 20/30 → 22/33 (+10%); Chance 10%/20% → 11%/22% "
                                            "(+10%)\n- **B.Range**: 6 → 3 (-50%) at rank 2\n");
    }
};

SIGHTLINE_SUITE(SheetsTest)

} // namespace sightline

#include "sheets_test.moc"
