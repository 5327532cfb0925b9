#include "export/export.h"
#include "project/document/project_file.h"
#include "project/takes/take_file.h"
#include "simulation/balance/rank_gains.h"
#include "support/scenes.h"
#include "support/suite.h"
#include "support/tours.h"

namespace sightline {
namespace {

Project balancedProject(const std::string& members) {
    Warnings warnings;
    Project project =
        parseProject(R"({"bindings": [{"property": "gun.damage", "upgrade": "Upgrade.Rounds", "power": "Damage"}],
        "builds": [{"name": "Late", "ranks": {"Upgrade.Rounds": 3}}], "enemies": [{"name": "Grunt", "health": 100}, {"name": "Ogre", "health": 120, "armour": 10}])" +
                         members + "}",
                     "p.sightline", warnings)
            .value();
    const CurveTable table{
        {1, 2, 3},
        {{"Gun.Damage", {30.0f, 32.0f, 50.0f}}},
        {{"Upgrade.Rounds", 3, "shot{0:plural(,s)} {0}|plural(one={0} a,other=\"b, c\")", {{"Damage", "Gun.Damage"}}}}};
    project.tables = {{"gun.upgrades", std::make_shared<const CurveTable>(table)}};
    return project;
}

} // namespace

class BalanceTest : public QObject {
    Q_OBJECT

private slots:
    void theGridGivesShotsTimeAndMetrics() {
        const auto scenario = scenarioOf(balancedProject(
            R"x(, "metrics": [{"name": "Net hit", "formula": "Upgrade.Rounds.Damage - armour"}, {"name": "Hits", "formula": "ceil(health / net_hit) + 0 * gun.interval * Gun.Damage"}])x"));
        const Balance balance(scenario->project, scenario->stage.upgrades->set);
        QVERIFY(balance.problems().empty());
        QCOMPARE(balance.fights(balance.loadoutOf(0)),
                 (std::vector<Fight>{{200, 2, 0.25, 50, 2}, {200, 3, 0.5, 40, 3}}));
        const RankGains gains = rankGains(balance, {.figure = ShotsToKill}).at(0);
        QCOMPARE(gains.figures, (std::vector<double>{4, 4, 4, 2}));
        QCOMPARE(gains.wastedRanks, std::vector{2});
    }

    void badFormulasAndBrokenBoundsAreNamed() {
        const auto scenario = scenarioOf(balancedProject(
            R"x(, "metrics": [{"name": "A", "formula": "2 * helth"}, {"name": "B", "formula": "2 * * 3"}],
            "bounds": [{"name": "Quick", "max": 0.3}, {"name": "Fine", "enemy": "Grunt", "max": 0.25}, {"name": "Typo", "build": "Lat"}])x"));
        const Project& project = scenario->project;
        const Balance balance(project, scenario->stage.upgrades->set);
        VERIFY_CONTAINS(QString::fromStdString(balance.problems().at(0).text()),
                        R"(metrics.A.formula: "helth", at character 5,)");
        VERIFY_CONTAINS(balance.problems().at(0).cause.c_str(), "\"health\"");
        VERIFY_CONTAINS(balance.problems().at(1).cause.c_str(), "near character");
        QCOMPARE(breachesOf(project.bounds[0], balance),
                 std::vector<std::string>{"time_to_kill of Late against Ogre is 0.5, above 0.3"});
        QVERIFY(breachesOf(project.bounds[1], balance).empty());
        VERIFY_CONTAINS(QString::fromStdString(breachesOf(project.bounds[2], balance).at(0)), "\"Late\"");
    }

    void timeToKillIsThatOfAReplay() {
        Dice dice(2);
        Warnings warnings;
        const auto holdFire = std::make_shared<const Take>(
            parseTake("t,move_x,move_z,buttons\n0,0,0,fire\n20,0,0,\n", "", warnings).value());
        for (int round = 0; round < 12; ++round) {
            Project project = Yard().target({0, 0, -5}).project;
            project.game.gun = {dice.between(3, 30), dice.between(0.02f, 0.4f)};
            const auto scenario = scenarioOf(project);
            const Fight fight = Balance(project, scenario->stage.upgrades->set).fights({}).at(0);
            const Run run = simulate(scenario, holdFire).value();
            const int lastTick = run.player->shots.at(static_cast<std::size_t>(fight[ShotsToKill]) - 1).tick;
            QVERIFY(run.stateAt(lastTick - 1).game.actors[0].isStandingTarget() &&
                    !run.stateAt(lastTick).game.actors[0].isStandingTarget());
            VERIFY_NEAR(secondsAt(lastTick - 1), fight[TimeToKill], tickSeconds);
        }
    }

    void unrealGetsPluralsThatItAcceptsAndAWarningAboutRankZero() {
        Warnings warnings;
        const ExportFiles files = makeExport(scenarioOf(balancedProject("")), warnings).value();
        VERIFY_CONTAINS(files.at("unreal/ST_Upgrades.csv").c_str(),
                        "{Damage}|plural(one=\\\"\"shot\\\"\",other=\\\"\"shots\\\"\") "
                        "{Damage_2}|plural(one=\\\"\"{Damage_3} a\\\"\",other=\\\"\"b, c\\\"\")");
        VERIFY_CONTAINS(files.at("unreal/DT_Upgrades.json").c_str(), "\"shots b, c\"");
        VERIFY_CONTAINS(warnings.at(0).cause.c_str(), "at rank 0 the engine's curve gives 30");
    }
};

SIGHTLINE_SUITE(BalanceTest)

} // namespace sightline

#include "balance_test.moc"
