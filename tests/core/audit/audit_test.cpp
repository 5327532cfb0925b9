#include "audit/audit_json.h"
#include "audit/audit_page.h"
#include "audit/fix_trial.h"
#include "audit/suggest/suggest.h"
#include "core/audit/single_ray_audit.h"
#include "project/document/presets.h"
#include "project/document/project_file.h"
#include "support/scenes.h"
#include "support/suite.h"
#include "support/tours.h"

#include <tbb/global_control.h>

#include <numeric>
#include <thread>

namespace sightline {
namespace {

/// Returns a floor 30.5 m square, which holds the centres of 61 by 61 cells.
Yard smallYard() { return Yard(false).add("Floor", {-15.25f, -1, -15.25f}, {15.25f, 0, 15.25f}); }

std::shared_ptr<const Scenario> auditScenario(const Project& project, const Audit* before = nullptr) {
    return scenarioOf(project, before != nullptr ? &before->scenario->stage : nullptr);
}

Audit runFullAudit(const Project& project, const AuditOptions& options = {}) {
    return auditLevel(auditScenario(project), options).value();
}

QString ruleNames(const Audit& audit) {
    QStringList rules;
    for (const Finding& finding : audit.findings) {
        rules << (finding.status == FindingStatus::Open ? nameOf(finding.rule) : "known");
    }
    rules.removeDuplicates();
    return rules.join(' ');
}

QString jsonReport(const Audit& audit) { return QString::fromStdString(auditJson(audit)); }

Volume volumeOver(const std::string& name, const Vec3& position, float distance) {
    Volume volume{{name}, {.shape = {.position = position}, .blendTime = 2.0f}};
    setOverride(volume.settings.overrides, slotOf(*schemaOf<ViewSettings>().find("camera.run.distance")), distance);
    return volume;
}

bool reaches(const Audit& audit, const Vec3& feet) {
    const auto cells = audit.floor->cellsIn(columnAt(feet, audit.floor->spacing()));
    return std::any_of(cells.begin(), cells.end(),
                       [&](const FloorCell& cell) { return std::abs(cell.feet.y() - feet.y()) < 0.1f; });
}

/// Checks a finding's heading and measurement against single rays from its position.
void verifyWithSingleRays(const Audit& audit, const Finding& finding) {
    const AuditContext context{*audit.scenario, *audit.floor};
    const std::array cells{FloorCell{finding.position, columnAt(finding.position, audit.floor->spacing())}};
    const CellBatch batch(context, cells);
    if (const auto views = single_ray::viewRule(finding.rule, batch)) {
        const Finding expected = worstView(batch, views->limit, views->test).value();
        QCOMPARE(finding.yaw, expected.yaw);
        QCOMPARE(finding.runs, expected.runs);
        if (finding.rule !=
            AuditRule::PlayerHidden) { // Its value comes from `playerVisibility`, which uses single rays.
            QCOMPARE(finding.value, expected.value);
        }
    } else if (finding.rule == AuditRule::ShotStopsShort) {
        float nearest = std::numeric_limits<float>::max();
        float yaw = 0.0f;
        for (std::size_t heading = 0; heading < context.settings.headingCount(); ++heading) {
            const auto target = single_ray::missedTarget(batch, 0, heading);
            if (target && (*target - finding.position).norm() < nearest) {
                nearest = (*target - finding.position).norm();
                yaw = context.viewYaw(heading);
            }
        }
        QCOMPARE(finding.value, nearest);
        QCOMPARE(finding.yaw, yaw);
    }
}

Project withFault(AuditRule rule) {
    Yard yard = smallYard();
    Project& project = yard.project;
    switch (rule) {
    case AuditRule::PlayerHidden:
        yard.add("<b>Wall", {-3, 0, 4}, {3, 6, 4.2f}).project.props.back().settings.neverCut = true;
        project.audit.voidInView.severity = Severity::Off;         // From some positions the eye is inside the wall.
        project.audit.surroundingsHidden.severity = Severity::Off; // The wall hides those too.
        break;
    case AuditRule::VoidInView:
        yard.add("Cliff", {-30, -1, 13}, {30, 30, 40});
        project.audit.surroundingsHidden.severity = Severity::Off; // So does the cliff.
        break;
    case AuditRule::FloorCut:
        project.game.view.cutout.mode = CutoutMode::Cone;
        break;
    case AuditRule::ShotStopsShort:
        yard.add("Ramp", {-17, 0, -15.25f}, {17, 4, -4}, PropShape::Ramp).project.game.trace.useRamp = false;
        project.audit.voidInView.severity = Severity::Off;
        break;
    case AuditRule::CameraWhip:
        project.volumes = {volumeOver("Snap", {0, 1, -5}, 16)};
        project.volumes[0].settings.blendTime = 0.1f;
        break;
    case AuditRule::VolumeConflict:
        project.volumes = {volumeOver("West", {-2, 1, 0}, 10), volumeOver("East", {2, 1, 0}, 11)};
        break;
    case AuditRule::SurroundingsHidden:
        yard.add("Ceiling", {-30, 2.8f, -30}, {30, 3, 30});
        break;
    case AuditRule::PlayerOutOfFrame:
        project.game.view.camera.run.distance = 2.0f;
        break;
    case AuditRule::VolumeUnreachable:
        project.volumes = {volumeOver("Sky", {0, 12, 0}, 10)};
        break;
    case AuditRule::FloorUnseen:
        project.volumes = {
            {{"Watch"}, {.shape = {.size = {40, 4, 40}}, .rig = {RigKind::Fixed, {0, 12, 22}, RigAim::Hold, 30.0f}}}};
        project.audit.playerHidden.severity = project.audit.surroundingsHidden.severity = Severity::Off;
        break;
    case AuditRule::RailInGeometry:
        yard.add("Sign", {-1, 11, 21}, {1, 13, 23}).project.volumes = {
            {{"Side"},
             {.shape = {.size = {40, 4, 40}}, .rig = {.kind = RigKind::Rail, .rail = {{-20, 12, 22}, {20, 12, 22}}}}}};
        project.audit.floorUnseen.severity = project.audit.voidInView.severity =
            project.audit.surroundingsHidden.severity = Severity::Off;
        break;
    case AuditRule::SubjectUnframed:
        yard.target({14, 0, 0}).project.volumes = {{{"Arena"}, {.shape = {.size = {40, 4, 40}}}, "", {"Target"}}};
        project.game.view.camera.framing.range = 10.0f;
        break;
    }
    return project;
}

} // namespace

class AuditTest : public QObject {
    Q_OBJECT

private slots:
    void anEmptyYardHasItsAreaAndNoFindings() {
        const Audit audit = runFullAudit(smallYard().project);
        QCOMPARE(ruleNames(audit), "");
        // The capsule can also stand with its centre slightly past the edge.
        QVERIFY(audit.walkableArea() >= 30.5f * 30.5f && audit.walkableArea() <= 31.5f * 31.5f);
        QCOMPARE(audit.samples(), audit.floor->cells().size() * 32);
    }

    void theFloorIsWhatWalkingJumpingAndFallingReach() {
        Yard yard = Yard(false)
                        .add("Floor", {-8, -1, -8}, {8, 0, 8})
                        .add("Low", {-7, 0, -7}, {-5, 1.1f, -5})
                        .add("High", {5, 0, -7}, {7, 2, -5})
                        .add("Near", {11, -1, -2}, {15, 0, 2})
                        .add("Far", {-19, -1, -2}, {-15, 0, 2})
                        .add("Pit", {-3, -7, 8}, {3, -6, 14})
                        .add("Ramp", {-1, 0, -4}, {1, 3, 2}, PropShape::Ramp)
                        .add("Deck", {-2, 2.8f, -8}, {2, 3, -4});
        yard.project.spawn.position = {0, 3, 5};
        const Audit audit = runFullAudit(yard.project);
        for (const Vec3& feet : {Vec3(-6, 1.1f, -6), Vec3(13, 0, 0), Vec3(0, -6, 11), Vec3(0, 3, -6), Vec3(0, 0, -6)}) {
            QVERIFY2(reaches(audit, feet), qPrintable(shown(feet)));
        }
        QVERIFY(!reaches(audit, {-17, 0, 0}) && !reaches(audit, {6, 0, -6}));
        yard.project.props.pop_back();
        yard.project.props.pop_back();
        QVERIFY(!reaches(runFullAudit(yard.project), {6, 2, -6}));
        yard.project.auditStarts.push_back({{"Island"}, {-17, 1, 0}});
        QVERIFY(reaches(runFullAudit(yard.project), {-16, 0, 1}));
    }

    void aDoorwayOffTheGridIsFoundAndAWallIsNotCrossed() {
        Yard yard =
            smallYard().add("Left", {-40, -9, -3.01f}, {0.3f, 9, -3}).add("Right", {1.2f, -9, -3.01f}, {40, 9, -3});
        QVERIFY(reaches(runFullAudit(yard.project), {5, 0, -8}));
        QVERIFY(!reaches(runFullAudit(yard.add("Door", {0.3f, 0, -3.01f}, {1.2f, 9, -3}).project), {5, 0, -8}));
    }

    void aVolumeThatTugsOrFlipsTheCameraIsAWhip() {
        for (const auto& [file, words] :
             {std::pair("corner.sightline", "tugs the camera back"), {"switchback.sightline", "Running through"}}) {
            Project project = cameraCase(file);
            project.audit = {.spacing = 1.0f, .regionRadius = 36.0f};
            const Audit audit = runFullAudit(project);
            QCOMPARE(ruleNames(audit), "camera-whip");
            VERIFY_CONTAINS(QString::fromStdString(audit.findings[0].message), words);
            QVERIFY(audit.findings[0].fix.has_value() != !audit.findings[0].advice.empty());
        }
    }

    void aFindingNamesItsPlaceAndStorey() {
        Yard yard = smallYard().add("Deck", {-15, 7.8f, -15}, {15, 8, 15}).add("Statue", {-2, 8, 4}, {2, 14, 4.2f});
        yard.project.props.back().settings.neverCut = true;
        yard.project.auditStarts.push_back({{"Upstairs"}, {0, 8, 0}});
        const Finding finding = runFullAudit(yard.project).findings.at(0);
        QCOMPARE(finding.place, "near \"Statue\", storey 2 of 2, height 8 m");
        yard.project.volumes = {{{"Shrine"}, {.shape = {.position = {0, 9, 0}, .size = {20, 4, 20}}}}};
        VERIFY_CONTAINS(jsonReport(runFullAudit(yard.project)), "in \\\"Shrine\\\", storey 2 of 2");
    }

    void tryingAFixReportsTheRulesThatItMakesWorse() {
        // Moving this volume onto the floor makes it act, and it acts too abruptly.
        Project project = withFault(AuditRule::VolumeUnreachable);
        const Audit gentle = runFullAudit(project);
        QVERIFY(tryQuickFix(gentle, gentle.findings.at(0)).value().empty());
        project.volumes = {volumeOver("Sky", {0, 12, 0}, 16)};
        project.volumes[0].settings.blendTime = 0.1f;
        const Audit abrupt = runFullAudit(project);
        const std::vector<SideEffect> effects = tryQuickFix(abrupt, abrupt.findings.at(0)).value();
        QCOMPARE(effects.size(), 1U);
        QCOMPARE(effects[0].rule, AuditRule::CameraWhip);
        QVERIFY(effects[0].areaBefore == 0.0f && effects[0].areaAfter > 0.0f);
    }

    void aWallThatIsNotDrawnIsNoVoidButTheEmptinessAroundACellIs() {
        Project project = cameraCase("one-sided-wall.gltf");
        project.spawn.position = Vec3::Zero();
        project.audit = {.regionRadius = 2.0f};
        QCOMPARE(ruleNames(runFullAudit(project)), "");
        project.drawsBackFaces = true;
        project.game.view.cutout.mode = CutoutMode::Off;
        VERIFY_CONTAINS(ruleNames(runFullAudit(project)), "void-in-view");

        Yard cell = newYard(false)
                        .add("Floor", {-1.5f, -0.2f, -1.5f}, {1.5f, 0, 1.5f})
                        .add("Roof", {-1.5f, 2, -1.5f}, {1.5f, 2.2f, 1.5f});
        QCOMPARE(ruleNames(runFullAudit(cell.project)), "void-in-view");
    }

    void pullingTheCameraInHelpsOnRealLevelsAndCausesNoWhip() {
        NEED_SHARED();
        for (const std::size_t index : {1U, 5U, 6U}) {
            Project project = projectOf(realLevels().at(index));
            project.audit.spacing = 1.0f;
            const Audit before = runFullAudit(project);
            const auto worst = std::ranges::find(before.findings, AuditRule::VoidInView, &Finding::rule);
            QVERIFY(worst != before.findings.end());
            const Suggestion suggestion = suggestVolumes(before.scenario, {.finding = *worst}, &before).value();
            const Audit after = auditLevel(withProposals(*before.scenario, suggestion.proposals)).value();
            const auto badViews = [&](const Audit& audit) {
                const std::vector<float> heat = audit.heatValues(AuditRule::VoidInView);
                return std::accumulate(worst->cells.begin(), worst->cells.end(), 0.0,
                                       [&](double sum, std::uint32_t cell) { return sum + heat[cell]; });
            };
            VERIFY_BELOW(badViews(after), 0.8 * badViews(before));
            QCOMPARE(std::ranges::count(after.findings, AuditRule::CameraWhip, &Finding::rule), 0);
        }
    }

    void eachPlantedFaultIsFoundAndItsFixRemovesIt_data() {
        QTest::addColumn<int>("rule");
        for (int rule = 0; const char* name : auditRuleNames) {
            QTest::newRow(name) << rule++;
        }
    }

    void eachPlantedFaultIsFoundAndItsFixRemovesIt() {
        QFETCH(const int, rule);
        Project project = withFault(static_cast<AuditRule>(rule));
        const Audit audit = runFullAudit(project);
        QCOMPARE(ruleNames(audit), QTest::currentDataTag());
        VERIFY_BELOW(static_cast<double>(audit.findings.size()), 5.0);
        const Audit reference = single_ray::audit(audit.scenario, audit.floor);
        QCOMPARE(reference.checksRun, 0U); // Every outcome is the reference's own.
        QCOMPARE(jsonReport(audit), jsonReport(reference));
        for (const Finding& finding : audit.findings) {
            verifyWithSingleRays(audit, finding);
        }
        const Finding& worst = audit.findings.front();
        if (worst.rule == AuditRule::VoidInView) {
            const Suggestion suggestion = suggestVolumes(audit.scenario, {.finding = worst}, &audit).value();
            project = withProposals(*audit.scenario, suggestion.proposals)->project;
            for (const std::uint32_t cell : worst.cells) {
                QVERIFY(std::ranges::any_of(project.volumes, [&](const Volume& volume) {
                    return volume.settings.shape.distanceTo(audit.floor->cells()[cell].feet) == 0.0f;
                }));
            }
            // The volume leaves at most its own surroundings, and one that covers the yard leaves nothing.
            VERIFY_BELOW(openArea(runFullAudit(project), worst.rule), 0.5f * openArea(audit, worst.rule));
            project.volumes[0].settings.shape.size = {99, 9, 99};
        } else {
            worst.fix.value().apply(project);
        }
        QCOMPARE(ruleNames(runFullAudit(project)), "");
    }

    void steepStairsThatHideThePlayerAreNoFloorCutAndANeedlessStartChangesNothing() {
        Project project = smallYard().add("Stairs", {-3, 0, -9}, {3, 6, -3}, PropShape::Ramp).project;
        project.audit.minArea = 0.0f;
        const Audit audit = runFullAudit(project);
        QVERIFY(!ruleNames(audit).contains("floor-cut"));
        project.auditStarts.push_back({{"Needless"}, {7.1f, 0, 7.2f}});
        QVERIFY(runFullAudit(project).floor->cells() == audit.floor->cells());
    }

    void aConflictCoversTheOverlapAndTouchingVolumesDoNotConflict() {
        Project project = withFault(AuditRule::VolumeConflict);
        const Finding finding = runFullAudit(project).findings.at(0);
        QCOMPARE(finding.area, 7 * 15 * 0.25f);
        QCOMPARE(finding.position, Vec3::Zero());
        VERIFY_CONTAINS(finding.message.c_str(), "camera.run.distance (10 and 11)");
        project.volumes[1].settings.shape.position.x() = 6.0f;
        QCOMPARE(ruleNames(runFullAudit(project)), "");
    }

    void threadsAndSingleRaysGiveTheSameResultOnARealLevel() {
        NEED_SHARED()
        Project project = projectOf(realLevels().at(1));
        project.audit.regionRadius = 14.0f;
        project.game.view.cutout.playerRadius = project.game.view.cutout.cameraRadius = 0.15f;
        project.game.view.cutout.edgeWidth = 0.1f;
        const Audit one = runFullAudit(project, {.threads = 1});
        VERIFY_CONTAINS(ruleNames(one), "player-hidden");
        const tbb::global_control moreThreadsThanCores(tbb::global_control::max_allowed_parallelism, 5);
        QCOMPARE(jsonReport(runFullAudit(project, {.threads = 5})), jsonReport(one));
        const Audit reference = single_ray::audit(one.scenario, one.floor);
        QCOMPARE(reference.checksRun, 0U);
        for (const Rule& rule : auditRules()) {
            // A ray along an edge may hit either face.
            const std::vector<float> a = one.heatValues(rule.kind);
            const std::vector<float> b = reference.heatValues(rule.kind);
            VERIFY_BELOW(std::inner_product(a.begin(), a.end(), b.begin(), 0.0, std::plus<>(), std::not_equal_to<>()),
                         0.005 * static_cast<double>(a.size()));
        }
    }

    void progressRisesToOneOnTheCallingThread() {
        std::vector<float> reported;
        std::atomic<bool> onOtherThread = false;
        runFullAudit(smallYard().project, {.progress = [&, caller = std::this_thread::get_id()](float fraction) {
                         if (std::this_thread::get_id() == caller) {
                             reported.push_back(fraction);
                         } else {
                             onOtherThread = true;
                         }
                         return true;
                     }});
        QVERIFY(!onOtherThread);
        QVERIFY(std::ranges::is_sorted(reported));
        QCOMPARE(reported.back(), 1.0f);
    }

    void cancellingStopsAtOnceAndExceptionsReachTheCaller() {
        const auto scenario = auditScenario(smallYard().project);
        int refusals = 0;
        const auto cancelHalfway = [&](float fraction) {
            refusals += fraction > 0.5f ? 1 : 0;
            return refusals == 0;
        };
        QVERIFY(!auditLevel(scenario, {.progress = cancelHalfway}));
        QCOMPARE(refusals, 1);
        const auto throwHalfway = [](float fraction) {
            if (fraction > 0.5f) {
                throw std::bad_alloc();
            }
            return true;
        };
        QVERIFY_THROWS_EXCEPTION(std::bad_alloc, std::ignore = auditLevel(scenario, {.progress = throwHalfway}));
    }

    void aPartialRerunEqualsAFullOne() {
        Project project = withFault(AuditRule::PlayerHidden);
        project.props.push_back(withFault(AuditRule::ShotStopsShort).props.back());
        project.volumes = withFault(AuditRule::VolumeConflict).volumes;
        Audit audit = runFullAudit(project);
        const std::size_t all = audit.checksRun;
        const std::vector<std::pair<double, std::function<void()>>> edits{
            {0.0, [&] { project.volumes[0].identity.name = "Renamed"; }},
            {0.4, [&] { project.volumes[0].settings.shape.position.z() += 3.0f; }},
            {0.4,
             [&] {
                 project.volumes[1].settings.blendTime = 0.0f;
                 project.volumes[1].settings.blendDistance = 0.0f;
             }},
            {0.2, [&] { project.game.trace.useRamp = false; }},
            {0.2, [&] { project.audit.playerHidden.minVisible = 0.2f; }},
            {0.9, [&] { project.props[1].settings.position.x() += 4.0f; }},
            {0.9, [&] { project.props.erase(project.props.begin() + 1); }},
            {0.4, [&] { project.volumes.pop_back(); }},
            {1.1, [&] { project.game.view.cutout.mode = CutoutMode::Off; }}};
        for (const auto& [fraction, edit] : edits) {
            edit();
            audit = auditLevel(auditScenario(project, &audit), {}, &audit).value();
            const Audit full = runFullAudit(project);
            QCOMPARE(jsonReport(audit), jsonReport(full));
            for (const Rule& rule : auditRules()) {
                QCOMPARE(audit.heatValues(rule.kind), full.heatValues(rule.kind));
            }
            VERIFY_BELOW(static_cast<double>(audit.checksRun), fraction * static_cast<double>(all) + 0.5);
        }
    }

    void anAcceptedFindingIsSavedAndComesBackWhenItGrows() {
        Project project = withFault(AuditRule::PlayerHidden);
        for (const Finding& finding : runFullAudit(project).findings) {
            project.accepted.push_back({{"Fine"}, finding.rule, finding.position, finding.area, "A cut scene"});
        }
        Warnings warnings;
        project = parseProject(formatProject(project, "a.sightline"), "a.sightline", warnings).value();
        QCOMPARE(ruleNames(runFullAudit(project)), "known");
        QCOMPARE(runFullAudit(project).findings[0].reason, "A cut scene");
        project.props[1].settings.size.x() = 24.0f;
        VERIFY_CONTAINS(ruleNames(runFullAudit(project)), "player-hidden");
    }

    void aBaselineLeavesOnlyNewFindingsOpen() {
        const Scratch scratch;
        Project project = withFault(AuditRule::PlayerHidden);
        const auto baseline = readBaseline(scratch.write("base.json", auditJson(runFullAudit(project))));
        project.volumes = withFault(AuditRule::VolumeConflict).volumes;
        Audit audit = runFullAudit(project);
        applyBaseline(audit, baseline.value());
        QCOMPARE(ruleNames(audit), "volume-conflict known");
        VERIFY_CONTAINS(errorOf(readBaseline(scratch.write("bad.json", "[]"))),
                        "bad.json: findings: there is no such list");
        VERIFY_CONTAINS(
            errorOf(readBaseline(scratch.write("bad.json", R"({"findings": [{"rule": "x", "position": [0,0,0]}]})"))),
            "findings.0.rule");
    }

    void theHtmlReportEscapesNames() {
        const QString page =
            QString::fromStdString(auditHtmlReport(runFullAudit(withFault(AuditRule::PlayerHidden)), "<script>"));
        QVERIFY(page.contains("&lt;b&gt;Wall") && page.contains("&lt;script&gt;") && page.contains("<svg viewBox"));
        QVERIFY(!page.contains("<b>") && !page.contains("<script") && !page.contains("http"));
    }

    void tooMuchFloorAndNoFloorAreClearErrors() {
        Project huge = Yard(false).add("Plane", {-1000, -1, -1000}, {1000, 0, 1000}).project;
        const QString error = errorOf(auditLevel(auditScenario(huge)));
        VERIFY_CONTAINS(error, "about 4000000 m² of floor, which is 16.0 million cells");
        VERIFY_CONTAINS(error, "widen audit.spacing to 4");
        huge.audit.regionCentre = {500, 0, 0};
        huge.audit.regionRadius = 10.0f;
        VERIFY_NEAR(runFullAudit(huge).walkableArea(), 314.0, 5.0);
        VERIFY_CONTAINS(errorOf(auditLevel(auditScenario(Yard(false).project))),
                        "spawn.position: no floor can be reached");
        QVERIFY(auditLevel(auditScenario(huge), {.progress = [](float fraction) { return fraction < 0.5f; }})
                    .error()
                    .wasCancelled());
    }
};

SIGHTLINE_SUITE(AuditTest)

} // namespace sightline

#include "audit_test.moc"
