#include "base/text/encoding.h"
#include "project/tables/csv_in_place.h"
#include "project/tables/table_file.h"
#include "project/tables/unreal_csv.h"
#include "support/scenes.h"
#include "support/suite.h"

#include <rapidcheck.h>

namespace sightline {
namespace {

Result<CurveTable> tableFrom(const QByteArray& bytes) {
    Warnings warnings;
    return decodeText(bytes.toStdString(), "t.csv").and_then([&](const std::string& text) {
        return parseTable(text, "t.csv", warnings);
    });
}

} // namespace

class TableTest : public QObject {
    Q_OBJECT

private slots:
    void curvesEvaluateAsUnrealDoes() {
        CurveTable table{{1, 5, 10}, {{"A", {5.0f, 15.0f, 20.0f}}, {"One key", {std::nullopt, 5.0f, std::nullopt}}}};
        const auto valueAt = [&](Interpolation mode, float rank, std::size_t row = 0) {
            table.rows[row].style.interpolation = mode;
            return table.evaluate(row, rank);
        };
        VERIFY_NEAR(valueAt(Interpolation::Cubic, 3.0f), 9.166667, 1e-5);
        QCOMPARE(valueAt(Interpolation::Linear, 3.0f), 10.0f);
        QCOMPARE(valueAt(Interpolation::Constant, 4.999f), 5.0f);
        QCOMPARE(valueAt(Interpolation::Constant, 5.0f), 15.0f);
        QCOMPARE(valueAt(Interpolation::Cubic, -4.0f), 5.0f);
        QCOMPARE(valueAt(Interpolation::Linear, 99.0f), 20.0f);
        QCOMPARE(valueAt(Interpolation::Cubic, 7.0f, 1), 5.0f);
        // Half-way along a Bézier with 5, 5 + 3 * 4 / 3, 15 and 15.
        table.rows[0].style.shapes = {{1.0f, {.leave = 3.0f}}, {5.0f, {Interpolation::Constant, 0.0f}}};
        QCOMPARE(valueAt(Interpolation::Cubic, 3.0f), (5 + 3 * 9 + 3 * 15 + 15) / 8.0f);
        QCOMPARE(valueAt(Interpolation::Cubic, 9.0f), 15.0f);

        const std::array<CurveKey, 2> line{{{1, 10}, {3, 30}}};
        for (const auto& [way, early, late] : {std::tuple(Extrapolation::Constant, 10.0f, 30.0f),
                                               {Extrapolation::Linear, 5.0f, 35.0f},
                                               {Extrapolation::Cycle, 25.0f, 15.0f},
                                               {Extrapolation::CycleWithOffset, 5.0f, 35.0f},
                                               {Extrapolation::Oscillate, 15.0f, 25.0f}}) {
            QCOMPARE(evaluateCurve(line, 0.5f, way, Extrapolation::Constant), early);
            QCOMPARE(evaluateCurve(line, 3.5f, Extrapolation::Constant, way), late);
        }
    }

    void automaticTangentsMatchUnreals() {
        NEED_SHARED()
        std::map<QString, std::pair<std::vector<CurveKey>, std::vector<float>>> curves;
        for (const QStringList& row : tsvRows(sharedPath("curve-tables/unreal_auto_tangents.tsv"))) {
            curves[row[0]].first.push_back({row[1].toFloat(), row[2].toFloat()});
            curves[row[0]].second.push_back(row[3].toFloat());
        }
        QVERIFY(curves.size() > 10);
        for (const auto& [name, curve] : curves) {
            for (std::size_t key = 0; key < curve.first.size(); ++key) {
                if (name == "19" && key == 5) {
                    continue; // This end key has a slope of 3.82, which no rule on its neighbours gives: it was set.
                }
                VERIFY_NEAR(automaticTangent(curve.first, key), curve.second[key],
                            1e-5 * (1.0 + std::abs(curve.second[key])));
            }
        }
    }

    void aTableAsPeopleSaveItReadsLikeTheCleanOne_data() {
        QTest::addColumn<QByteArray>("bytes");
        const QString clean = "---,1,2.5\nÉpée,0.25,1200\n";
        QTest::newRow("clean") << clean.toUtf8();
        QTest::newRow("mark and CRLF") << "\xEF\xBB\xBF" + QString(clean).replace("\n", "\r\n").toUtf8();
        QTest::newRow("UTF-16") << "\xFF\xFE" +
                                       QByteArray(reinterpret_cast<const char*>(clean.utf16()), clean.size() * 2);
        QTest::newRow("Windows-1252") << clean.toLatin1();
        QTest::newRow("semicolons") << QByteArray("---;1;2,5\nÉpée;0,25;1.200\n");
        QTest::newRow("tabs") << QByteArray("\t1\t2.5\nÉpée\t0.25\t1,200");
        QTest::newRow("sep line") << QByteArray("sep=;\n---;1;2.5\nÉpée;0.25;1200\n");
        QTest::newRow("title and blanks")
            << QByteArray(",Sword table,,\n,,,\n,Tag, Rank 1 ,Lv. 2.5,\n\n, Épée ,25%,\"1,200\",\n");
        QTest::newRow("Markdown") << QByteArray("| Level | 1 | 2.5 |\n|---|--:|---|\n| Épée | .25 | 1.2e3 |");
        QTest::newRow("ranks out of order") << QByteArray("---,2.5,1\nÉpée,1200,0.25\n");
        QTest::newRow("JSON") << QByteArray(R"([{"2.5": 1200, "Name": "Épée", "1": 0.25}])");
    }

    void aTableAsPeopleSaveItReadsLikeTheCleanOne() {
        QFETCH(const QByteArray, bytes);
        const auto table = tableFrom(bytes);
        VERIFY_OK(table);
        QCOMPARE(*table, (CurveTable{{1.0f, 2.5f}, {{"Épée", {0.25f, 1200.0f}}}}));
    }

    void errorsGiveTheLocationAndCause_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("error");
        QTest::newRow("word") << "---,1,2\n\nA,1,lots"
                              << "t.csv: line 3, column 3: \"lots\" is not a number";
        QTest::newRow("infinity") << "---,1\nA,inf"
                                  << "line 2, column 2";
        QTest::newRow("ambiguous") << "---;1\nA;1,234"
                                   << "decimals or thousands";
        QTest::newRow("too long") << "---,1\nA,0,5"
                                  << "line 2, column 3: \"5\" has no rank";
        QTest::newRow("rank twice") << "---,1,1.0\nA,1,2"
                                    << "line 1, column 3: rank 1.0 appears twice";
        QTest::newRow("name twice") << "---,1\nA,1\na,2"
                                    << "already a row, on line 2";
        QTest::newRow("not ranks") << "Thing,Damage\nA,1\nB,2"
                                   << "\"Damage\" is not a rank";
        QTest::newRow("open quote") << "---,1\n\"A,1\n"
                                    << "line 2, column 1: a quote";
        QTest::newRow("JSON under a comment") << "// Pistol\n[{\"Name\": \"A\", \"1\": 2}]"
                                              << "not valid JSON";
        QTest::newRow("JSON in a code fence") << "```json\n[{\"Name\": \"A\", \"1\": 2}]\n```"
                                              << "not valid JSON";
        QTest::newRow("cut-off JSON") << R"([{"Name": "A", "1": )"
                                      << "cut off";
    }

    void errorsGiveTheLocationAndCause() {
        QFETCH(const QString, text);
        QFETCH(const QString, error);
        VERIFY_CONTAINS(errorOf(tableFrom(text.toUtf8())), error);
    }

    void aCsvUnderACommentMayHoldBraces() {
        VERIFY_OK(tableFrom("// Pistol\n---,1,2\nA,10,20\n# Upgrade,A,Deals {Damage}\n"));
    }

    void aBlankIsNoKeyAndIsFilledForUnreal() {
        const CurveTable table = tableFrom("---,1,2,5\nA,10,,50\n").value();
        QCOMPARE(table.evaluate(0, 2.0f), 20.0f);
        const Scratch scratch;
        Warnings warnings;
        VERIFY_OK(writeTable(table, scratch.path("t.csv"), TableFormat::UnrealCsv, warnings));
        QCOMPARE(scratch.read("t.csv"), "---,1,2,5\nA,10,20,50\n");
        QCOMPARE(warnings.size(), 1U);
    }

    void aNameNeverBecomesAFormula() {
        const Scratch scratch;
        Warnings warnings;
        VERIFY_OK(writeTable({{1.0f}, {{"=1+1", {-2.0f}}}}, scratch.path("t.csv"), TableFormat::UnrealCsv, warnings));
        QCOMPARE(scratch.read("t.csv"), "---,1\n'=1+1,-2\n");
    }

    void editsKeepTheTableValid() {
        CurveTable table = tableFrom("---,1,2\nA,10,\nB,1,2\n").value();
        VERIFY_CONTAINS(errorOf(table.setCell(0, 0, std::nullopt)), "at least one value");
        VERIFY_CONTAINS(errorOf(table.removeRank(0)), "at least one value");

        VERIFY_CONTAINS(errorOf(table.setRank(0, 2.0f)), "already a rank");
        VERIFY_OK(table.setRank(0, 7.0f));
        table.addRank();
        QCOMPARE(table, tableFrom("---,2,7,8\nA,,10,10\nB,2,1,1\n").value());
        VERIFY_CONTAINS(errorOf(table.findRow("Bb")), "Did you mean \"B\"?");
    }

    void anyTableSurvivesEveryFormat() {
        const Scratch scratch;
        QVERIFY(rc::check([&](const std::set<short>& ranks, const std::set<int>& rows) {
            RC_PRE(!ranks.empty() && !rows.empty());
            CurveTable table;
            for (const short rank : ranks) {
                table.ranks.push_back(static_cast<float>(rank) / 8.0f);
            }
            for (const int number : rows) {
                const auto start = *rc::gen::element<std::string>("Upgrade.", "-", "a,b;", "\"é", "# ", "x|");
                CurveRow& row = table.rows.emplace_back(
                    CurveRow{start + std::to_string(number) + "." + std::to_string(table.rows.size()), {}});
                while (row.cells.list().size() < ranks.size()) {
                    row.cells.edit().emplace_back(*rc::gen::arbitrary<float>() *
                                                  *rc::gen::element(1.0f, 1e-12f, 1e-25f));
                }
            }
            for (const TableFormat format :
                 {TableFormat::UnrealCsv, TableFormat::UnrealJson, TableFormat::SpreadsheetCsv, TableFormat::Weapon}) {
                Warnings warnings;
                RC_ASSERT(writeTable(table, scratch.path("t"), format, warnings).has_value());
                RC_ASSERT((readTable(scratch.path("t"), warnings).value_or(CurveTable()) == table));
            }
            // Patch the table into a file with a different layout.
            CurveTable edited = table;
            edited.addRank();
            edited.insertRow(0);
            edited.rows.pop_back();
            const auto patched = patchCsv(formatUnrealCsv(table), edited);
            RC_ASSERT((tableFrom(QByteArray::fromStdString(patched.value_or(""))).value_or(CurveTable()) == edited));
        }));
    }

    void realTablesOpen() {
        NEED_SHARED()
        std::map<QString, CurveTable> tables;
        Warnings warnings;
        for (const QStringList& row : tsvRows(sharedPath("curve-tables/SOURCES.tsv"))) {
            const auto table = readTable(sharedPath("curve-tables") / row[0].toStdString(), warnings);
            VERIFY_OK(table);
            tables[row[0]] = *table;
        }
        QCOMPARE(tables["aura_ranger.csv"], tables["aura_ranger.json"]);
        QCOMPARE(tables["marcio_markdown.csv"].evaluate(0, 20.5f), 35.0f);
        QCOMPARE(tables["zrenkix_ragged.csv"].evaluate(2, 5.0f), 20.0f);
        QCOMPARE(warnings.size(), 2U); // The two short rows of the ragged table.
    }
};

SIGHTLINE_SUITE(TableTest)

} // namespace sightline

#include "table_test.moc"
