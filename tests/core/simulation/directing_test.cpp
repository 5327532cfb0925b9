#include "audit/audit.h"
#include "project/document/assignment.h"
#include "project/document/project_file.h"
#include "project/document/signals.h"
#include "project/takes/take_file.h"
#include "support/c_api.h"
#include "support/scenes.h"
#include "support/suite.h"
#include "support/tours.h"

namespace sightline {
namespace {

/// Parses a project that has a 30 m floor and these members.
Result<Project> directedYard(const std::string& members, const std::string& props = "") {
    Warnings warnings;
    return parseProject(
        R"({"format": 2, "spawn": {"position": [0, 0, 0]}, "props": [{"name": "Floor", "position": [0, -0.5, 0], "size": [30, 1, 30]})" +
            props + "], " + members + "}",
        "yard.sightline", warnings);
}

std::shared_ptr<const Take> directedTake(const std::string& text) {
    Warnings warnings;
    return std::make_shared<const Take>(parseTake(text, "take.csv", warnings).value());
}

QString findingsOf(const Project& project, AuditRule rule) {
    QString messages;
    const Audit audit = auditLevel(scenarioOf(project)).value();
    for (const Finding& finding : audit.findings) {
        messages += finding.rule == rule ? QString::fromStdString(finding.message) : "";
    }
    return messages;
}

constexpr const char* bossAndReveal =
    R"("actors": [{"name": "Boss", "kind": "turtle", "position": [9, 0, 3], "route": [[0, -9]]}],
    "volumes": [{"name": "Arena", "size": [30, 6, 30], "frame": ["Boss"]},
                {"name": "Door", "rig": "fixed", "eye": [5, 6, 7], "signal": "DoorOpens", "duration": 2}],
    "shakes": [{"name": "Rumble", "event": "DoorOpens", "strength": 2}, {"name": "Hit", "event": "hit:Boss"}])";

} // namespace

class DirectingTest : public QObject {
    Q_OBJECT

private slots:
    void rigsSurviveAProjectFileAndRuntimeData() {
        const auto scenario = sampleScenario();
        Warnings warnings;
        const Project reread =
            parseProject(formatProject(scenario->project, "a.sightline"), "a.sightline", warnings).value();
        QVERIFY(reread.volumes == scenario->project.volumes && reread.shakes == scenario->project.shakes);
        const RuntimeData written = buildRuntimeData(*scenario);
        RuntimeData read;
        QVERIFY(!parseRuntimeData(formatRuntimeData(written), read));
        for (std::size_t index = 0; index < written.volumes.size(); ++index) {
            const VolumeSettings& before = written.volumes[index].settings;
            const VolumeSettings& after = read.volumes.at(index).settings;
            QVERIFY(before.rig == after.rig && before.frame == after.frame && before.signal == after.signal);
        }
        QVERIFY(read.shakes.at(2).settings == scenario->project.shakes.at(2).settings);
    }

    void mistakesAreExplained() {
        VERIFY_CONTAINS(errorOf(directedYard(R"("volumes": [{"name": "Side", "rig": "rail", "rail": [[0, 3, 0]]}])")),
                        "volumes.0.rail (Side): a rail needs at least two different points");
        const Project project =
            directedYard(
                R"("actors": [{"name": "Boss"}], "volumes": [{"name": "A", "frame": ["Bos"], "signal": "hit:Leaver"}],
            "shakes": [{"name": "S", "event": "explod"}, {"name": "Own", "event": "DoorOpens"}])")
                .value();
        const Warnings warnings = scenarioOf(project)->stage.unresolved;
        QCOMPARE(warnings.size(), 3U);
        VERIFY_CONTAINS(QString::fromStdString(warnings[0].text()),
                        R"(volumes.A.frame: there is no actor called "Bos")");
        VERIFY_CONTAINS(QString::fromStdString(warnings[1].text()), R"(there is no actor called "Leaver")");
        VERIFY_CONTAINS(QString::fromStdString(warnings[2].text()), "explode");
        Warnings unheard;
        warnOfUnheardSignals({.fired = {{60, "DoorOpen"}, {61, "dooropens"}}}, "take.csv", project, unheard);
        QCOMPARE(unheard.size(), 1U);
        VERIFY_CONTAINS(QString::fromStdString(unheard[0].text()), "DoorOpens");
    }

    void renamingAnActorUpdatesWhatNamesIt() {
        Project project = directedYard(bossAndReveal).value();
        QVERIFY(applyAssignments(project, std::array<std::string, 1>{"actors.Boss.name=Ogre, the elder"}));
        QCOMPARE(project.volumes[0].frame, std::vector<std::string>{"Ogre, the elder"});
        QCOMPARE(project.shakes[1].settings.event, "hit:Ogre, the elder");
        const Property& frame = *schemaOf<Volume>().find("frame");
        QCOMPARE(frame.parse(frame.format({.names = project.volumes[0].frame}))->names, project.volumes[0].frame);
    }

    void theSideOnPresetGivesARailAndShotsThatFollowTheFacing() {
        Project project =
            directedYard(R"("volumes": [{"name": "Path", "position": [0, 1.5, 0], "size": [24, 4, 4]}])").value();
        QVERIFY(applyAssignments(project, std::array<std::string, 1>{"volumes.Path.preset=Side-on"}));
        const CameraRig rig = rigAtRest(scenarioOf(project)->stage, {6, 0, 0}, 90.0f);
        VERIFY_NEAR(rig.camera.view.pose.eye, Vec3(6, 3, 10), 0.05);
        QCOMPARE(rig.mixed.camera.aimSource, AimSource::Facing);
    }

    void aTakeKeepsItsSignalsAndReplaysAsItWasPlayed() {
        Project project = directedYard(bossAndReveal).value();
        project.game.view.camera.framing.team = TeamCamera::Separate;
        project.takes.push_back(
            {.identity = {"Friend"}, .take = directedTake("t,move_x,move_z\n0,-1,0\n1,0,0\n"), .teammate = true});
        const auto scenario = scenarioOf(project);
        const auto take = directedTake("t,move_x,move_z,buttons,signal\n0,0,-1,,\n0.5,0,-1,,DoorOpens\n0.5,0,-1,,\"=1,"
                                       "2\"\n1,0,0,lock,\n6,0,0,,\n");
        QVERIFY(*directedTake(formatTake(*take)) == *take);
        QCOMPARE(take->between(20, 60).fired.at(1).tick, 10);

        const Run run = simulate(scenario, take).value();
        SimulationState played = initialState(scenario->stage, take->start);
        for (int tick = 0; tick < take->ticks; ++tick) {
            advance(played, scenario->stage, take->inputAt(tick), take->signalsAt(tick));
            QVERIFY(played.rig.camera.view.pose == run.camera->frames[static_cast<std::size_t>(tick) + 1].pose);
        }
        QCOMPARE(played.rig.framing.lock.target, 0U);
        QVERIFY(run.stateAt(130).rig.camera.view.pose == run.camera->frames[130].pose);
        QVERIFY(run.stateAt(take->ticks).teamRigs.at(0).rig.camera.view.pose ==
                played.teamRigs.at(0).rig.camera.view.pose);
        VERIFY_NEAR(run.camera->frames[145].pose.eye, Vec3(5, 6, 7), 0.05);
        const Run shaken =
            simulate(scenario, directedTake("t,move_x,move_z,signal\n0,0,0,\n0.2,0,0,hit:Boss\n1,0,0,\n")).value();
        VERIFY_BELOW(5.0f * shaken.comfortWithoutShake.jerk.value, shaken.comfort.jerk.value);
    }

    void teammatesShareACameraOrGetHoles() {
        Project project = directedYard(R"("volumes": [])").value();
        project.takes.push_back(
            {.identity = {"Friend"}, .take = directedTake("t,move_x,move_z\n0,1,0\n2,0,0\n"), .teammate = true});
        const auto still = directedTake("t,move_x,move_z\n0,0,0\n5,0,0\n");
        for (const TeamCamera team : {TeamCamera::Shared, TeamCamera::Separate}) {
            project.game.view.camera.framing.team = team;
            const auto scenario = scenarioOf(project);
            const SimulationState end = simulate(scenario, still)->stateAt(300);
            const Vec3 teammate = scenario->stage.teammates.at(0).at(300).feet;
            QCOMPARE(end.rig.camera.view.pose.shows(teammate + up(1.0f)), team == TeamCamera::Shared);
            QCOMPARE(end.teamRigs.size(), team == TeamCamera::Shared ? 0U : 1U);
            const CutoutFrame frame = cutoutOf(end.rig, end.rig.camera.view, {});
            QCOMPARE(frame.others.size(), 1U);
            QCOMPARE(frame.others[0].body.feet, teammate);
            QVERIFY(simulate(scenario, project.takes[0].take)->stateAt(60).rig.framing.tracked.empty());
        }
    }

    void theCApiTakesSubjectsAndSignals() {
        const auto scenario = scenarioOf(directedYard(bossAndReveal).value());
        RuntimeData exported = buildRuntimeData(*scenario);
        const auto data = loadedByC(formatRuntimeData(exported));
        const sl_camera_input input = sl_camera_input_default();
        const auto camera = cameraByC(data.get(), input);
        sl_camera_details details{};
        details.size = sizeof(details);
        const auto run = [&](int frames) {
            for (int frame = 0; frame < frames; ++frame) {
                sl_camera_update(camera.get(), 0.01, &input, nullptr, nullptr, nullptr);
            }
            sl_camera_get_details(camera.get(), &details, nullptr);
        };
        sl_subject enemy = sl_subject_default();
        enemy.id = 40;
        enemy.role = SL_SUBJECT_ENEMY;
        enemy.body.feet = {4, 0, -6};
        QCOMPARE(sl_camera_set_subjects(camera.get(), &enemy, 1, nullptr), SL_OK);
        QCOMPARE(sl_camera_signal(camera.get(), "DoorOpen", nullptr, nullptr), SL_NOT_FOUND);
        QCOMPARE(sl_camera_signal(camera.get(), "DoorOpens", nullptr, nullptr), SL_OK);
        QCOMPARE(sl_camera_signal(camera.get(), "lock", nullptr, nullptr), SL_OK);
        run(15);
        QVERIFY(details.roll != 0.0f);
        run(150);
        VERIFY_NEAR(details.rig_weight, 1.0, 0.01);
        QVERIFY(details.is_locked_on != 0 && details.lock_target == 40);
        sl_subject_cutout holes{};
        holes.size = sizeof(holes);
        QCOMPARE(sl_camera_subject_cutout(camera.get(), &holes, nullptr), SL_OK);
        QCOMPARE(holes.count, 1U);
    }

    void theAuditChecksRigsAndSubjects() {
        const std::string wall = R"(, {"name": "Screen", "position": [0, 3, 0], "size": [12, 6, 0.5]})";
        const std::string fixed =
            R"("audit": {"spacing": 1, "headings": 2}, "volumes": [{"name": "Cam", "size": [10, 4, 10], "rig": "fixed", "eye": [0, 4, 10])";
        QCOMPARE(findingsOf(directedYard(fixed + "}]").value(), AuditRule::FloorUnseen), "");
        VERIFY_CONTAINS(
            findingsOf(directedYard(fixed + R"(, "aim": "hold", "eye_yaw": 50}])").value(), AuditRule::FloorUnseen),
            "outside the picture");
        Project project = directedYard(fixed + "}]", wall).value();
        project.spawn.position = Vec3(0, 0, 5);
        VERIFY_CONTAINS(findingsOf(project, AuditRule::FloorUnseen), R"(behind "Screen")");
        QCOMPARE(findingsOf(project, AuditRule::RailInGeometry), "");
        project.volumes[0].settings.rig = {.kind = RigKind::Rail, .rail = {{0, 3, 8}, {0, 3, -8}}};
        VERIFY_CONTAINS(findingsOf(project, AuditRule::RailInGeometry),
                        R"(The rail of "Cam" runs inside "Screen", 7.)");

        project = directedYard(std::string(R"("audit": {"spacing": 1, "headings": 2}, )") + bossAndReveal).value();
        QCOMPARE(findingsOf(project, AuditRule::SubjectUnframed), "");
        project.game.view.camera.framing.range = 5.0f;
        VERIFY_CONTAINS(findingsOf(project, AuditRule::SubjectUnframed), R"("Arena" cannot frame "Boss")");
    }

    void theSampleTakeGoesThroughEveryKindOfShot() {
        const auto scenario = sampleScenario();
        const Run run = simulate(scenario, findNamed(scenario->project.takes, "Boss run")->take).value();
        for (const char* name : {"Bridge", "Gatehouse", "Boss reveal", "Boss arena"}) {
            const VolumeId id = findNamed(scenario->project.volumes, name)->identity.id;
            QVERIFY2(std::ranges::any_of(run.camera->weights,
                                         [&](const WeightSpan& span) {
                                             return span.volume == id && std::ranges::max(span.weights) > 250;
                                         }),
                     name);
        }
        QVERIFY(!run.camera->steadyPoses.empty());
    }
};

SIGHTLINE_SUITE(DirectingTest)

} // namespace sightline

#include "directing_test.moc"
