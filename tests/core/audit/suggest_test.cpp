#include "audit/fix_trial.h"
#include "audit/suggest/audit_check.h"
#include "audit/suggest/audit_memory.h"
#include "audit/suggest/finishing.h"
#include "audit/suggest/floor_places.h"
#include "audit/suggest/suggest.h"
#include "project/document/project_file.h"
#include "support/suite.h"
#include "support/tours.h"

#include <numeric>

namespace sightline {
namespace {

/// Returns a fenced yard in the south, and a corridor from it to a hall that is cut into the rock in the north.
Project caveAndYard() {
    Project project = newYard(false)
                          .add("Floor", {-14, -1, -34}, {14, 0, 40})
                          .add("Roof", {-30, 3.4f, -50}, {30, 20, -6})
                          .add("West rock", {-30, 0, -16}, {-1.5f, 3.4f, -6})
                          .add("East rock", {1.5f, 0, -16}, {30, 3.4f, -6})
                          .add("West wall", {-30, 0, -50}, {-9, 3.4f, -16})
                          .add("East wall", {9, 0, -50}, {30, 3.4f, -16})
                          .add("North wall", {-9, 0, -50}, {9, 3.4f, -34})
                          .project;
    project.spawn.position = Vec3(0, 0, -25);
    project.audit.spacing = 1.0f;
    return project;
}

/// Returns a high hall and a low room that are cut into the rock, and joined by a corridor.
Project twoCaves() {
    Project project = newYard(false)
                          .add("Floor", {-9, -1, -34}, {9, 0, 4})
                          .add("Hall roof", {-30, 8, -50}, {30, 30, -16})
                          .add("Low roof", {-30, 3.4f, -16}, {30, 30, 20})
                          .add("West rock", {-30, 0, -16}, {-1.5f, 3.4f, -6})
                          .add("East rock", {1.5f, 0, -16}, {30, 3.4f, -6})
                          .add("West wall", {-30, 0, -50}, {-9, 8, 20})
                          .add("East wall", {9, 0, -50}, {30, 8, 20})
                          .add("North wall", {-9, 0, -50}, {9, 8, -34})
                          .add("South wall", {-9, 0, 4}, {9, 3.4f, 20})
                          .project;
    project.spawn.position = Vec3(0, 0, -25);
    project.audit.spacing = 1.0f;
    return project;
}

/// Returns two crossing streets among solid blocks, which are a little higher than the camera of a walk can get.
/// The south-east block has its own height.
Project lowTown(float southEastHeight) {
    Yard yard = newYard(false).add("Floor", {-16, -1, -16}, {16, 0, 16});
    for (const float x : {-40.0f, 3.0f}) {
        for (const float z : {-40.0f, 3.0f}) {
            yard.add("Block", {x, 0, z}, {x + 37.0f, x > 0.0f && z > 0.0f ? southEastHeight : 6.3f, z + 37.0f});
        }
    }
    yard.project.audit.spacing = 1.0f;
    return yard.project;
}

/// A project with and without its proposals, on tours that the search did not see.
struct SuggestionTrial {
    explicit SuggestionTrial(const Project& project)
        : base(scenarioOf(project)), proposed(withProposals(*base, suggestVolumes(base).value().proposals)),
          tours(toursOf(*base, 12)), before(judgeCamera(base->project, base->stage, tours, runs)),
          after(judgeCamera(proposed->project, base->stage, tours, runs)) {}

    double bestSingleOutside(std::span<const float> scales) {
        return rankSingleCameras(*base, tours, runs, before.distance, scales).begin()->first;
    }

    [[nodiscard]] std::vector<AuditRule> worseRules() const {
        return findWorseRules(auditLevel(base).value(), auditLevel(proposed).value());
    }

    std::shared_ptr<const Scenario> base;
    std::shared_ptr<const Scenario> proposed;
    Tours tours;
    std::vector<Run> runs;
    CameraVerdict before;
    CameraVerdict after;
};

/// Farther out at a walk, the eye is 1.5 + 9.4 sin 38° = 7.29 m up from above, and 1.5 + 9.4 sin 42° = 7.79 m when
/// steep.
constexpr float onlySteepClears = 7.6f;

/// Finishes drafts that give some of these boxes the steep look that clears `lowTown`'s blocks. Returns the project
/// before and after that.
std::array<std::shared_ptr<const Scenario>, 2> finishSteepDrafts(const Project& project,
                                                                 const std::vector<VolumeShape>& boxes,
                                                                 const std::vector<std::size_t>& drafted) {
    const auto base = scenarioOf(project);
    const GameSettings& game = base->stage.setup.settings;
    SearchSpace space{
        .scenario = base.get(), .view = game.view, .looks = {looksAround(game.view.camera, game.trace).front()}};
    addFartherLooks(space.looks, game.view.camera, game.trace);
    for (const VolumeShape& box : boxes) {
        space.sites.push_back({{}, box});
    }
    Drafts drafts;
    for (const std::size_t site : drafted) {
        drafts.push_back({site, space.looks.size() - 1});
    }
    std::vector<TrialTake> takes;
    for (const auto& take : toursOf(*base, 12, 100)) {
        takes.push_back({take});
    }
    SearchWork work({});
    const Trials trials(
        *base, takes, [](const Vec3&) { return true; }, work);
    const Audit before = auditLevel(base).value();
    DraftImprover improver(space, trials, before, 12, work);
    improver.setCosts(improver.costs().atPrice(0.0005, 0.0, 0.0));
    improver.adoptBest({{drafts}});
    const auto unfinished = withProposals(*base, space.finalProposalsOf(improver.current().drafts));
    finishDrafts(improver, space, trials, LookTable(space, trials, work));
    return {unfinished, withProposals(*base, space.finalProposalsOf(improver.current().drafts))};
}

std::string textOf(const Scenario& scenario, const Suggestion& suggestion) {
    return formatProject(withProposals(scenario, suggestion.proposals)->project, "cave.sightline");
}

Vec3 eyeAt(const Scenario& scenario, const Vec3& feet) {
    return rigAtRest(scenario.stage, feet, 0.0f).camera.view.pose.eye;
}

} // namespace

class SuggestTest : public QObject {
    Q_OBJECT

private slots:
    void placesAreTheOnesThatADesignerWouldName() {
        const Audit audit = auditLevel(scenarioOf(caveAndYard())).value();
        std::vector<std::uint32_t> cells(audit.floor->cells().size());
        std::iota(cells.begin(), cells.end(), 0U);
        const std::vector<Place> places = dividePlaces(audit.scenario->stage, *audit.floor, cells, 36);
        const auto nameAt = [&](const Vec3& feet) {
            const Place& place = *std::ranges::find_if(places, [&](const Place& each) {
                return std::ranges::any_of(each.cells, [&](std::uint32_t cell) {
                    return (audit.floor->cells()[cell].feet - feet).norm() < 0.75f;
                });
            });
            return QString::fromStdString(PlaceNamer(*audit.floor).nameOf(place.kind, place.cells));
        };
        QCOMPARE(nameAt({0, 0, -11}), "North corridor");
        QCOMPARE(nameAt({0, 0, -25}), "North hall");
        VERIFY_CONTAINS(nameAt({0, 0, 35}), "open ground");
        QCOMPARE(places.back().cells.size(), cells.size());
    }

    void aFlatYardGetsNoVolume() {
        const Suggestion suggestion =
            suggestVolumes(scenarioOf(newYard(false).add("Floor", {-15, -1, -15}, {15, 0, 15}).project)).value();
        QVERIFY(suggestion.proposals.empty());
        QCOMPARE(suggestion.whyNone, "The eye is already inside the level for 100.0% of the time.");
    }

    void theCaveIsHelpedAndTheYardKeepsItsLookOnAnyNumberOfThreads() {
        const auto base = scenarioOf(caveAndYard());
        const Suggestion suggestion = suggestVolumes(base, {.maxVolumes = 3}).value();
        const auto proposed = withProposals(*base, suggestion.proposals);
        QVERIFY(!suggestion.proposals.empty() && suggestion.proposals.size() <= 3);
        const Tours tours = toursOf(*base, 6);
        std::vector<Run> runs;
        const CameraVerdict before = judgeCamera(base->project, base->stage, tours, runs);
        const CameraVerdict after = judgeCamera(proposed->project, base->stage, tours, runs);
        VERIFY_BELOW(after.outside, 0.5 * before.outside);
        VERIFY_BELOW(0.5 * before.distance, after.distance);
        VERIFY_BELOW(after.peakYawRate, 180.0);
        QVERIFY(findWorseRules(auditLevel(base).value(), auditLevel(proposed).value()).empty());
        VERIFY_NEAR(eyeAt(*proposed, {0, 0, 34}), eyeAt(*base, {0, 0, 34}), 1e-3);
        QCOMPARE(textOf(*base, suggestVolumes(base, {.maxVolumes = 3, .threads = 1}).value()),
                 textOf(*base, suggestion));
    }

    void aLevelThatIsTightEverywhereDoesBetterThanWithAnySingleCamera() {
        SuggestionTrial trial(twoCaves());
        VERIFY_BELOW(trial.after.outside, trial.bestSingleOutside(nearerScales));
        QCOMPARE(trial.after.jolts, 0);
        VERIFY_BELOW(0.5 * trial.before.distance, trial.after.distance);
        QVERIFY(trial.worseRules().empty());
    }

    void amongLowBuildingsTheCameraGoesOutAndOverThem() {
        SuggestionTrial trial(lowTown(6.3f));
        VERIFY_BELOW(trial.after.outside, 0.5 * trial.bestSingleOutside(nearerScales));
        VERIFY_BELOW(trial.before.distance, trial.after.distance);
        QCOMPARE(trial.after.jolts, 0);
    }

    void aBlockThatNoPitchClearsGetsARaisedPivot() {
        // At 42°, the steepest pitch at which the gun shoots ahead, the run's eye is 1.5 + 9.5 sin 42° = 7.86 m up.
        SuggestionTrial trial(lowTown(8.2f));
        VERIFY_BELOW(trial.after.outside, 0.5 * trial.bestSingleOutside(nearerScales));
        VERIFY_BELOW(trial.after.outside, 0.5 * trial.bestSingleOutside(fartherScales));
        QCOMPARE(trial.after.jolts, 0);
        QVERIFY(trial.worseRules().empty());
    }

    void openGroundGetsTheDesignersCameraBackAndStreetsDoNot() {
        Yard yard;
        yard.project = lowTown(onlySteepClears);
        yard.project.spawn.position = Vec3(0, 0, 48);
        const Project project = yard.add("Road", {-3, -1, 16}, {3, 0, 50})
                                    .add("Field", {-10, -1, 50}, {10, 0, 90})
                                    .add("Fence", {-11, 0, 50}, {-10, 1.4f, 90}) // The bot stays off empty plains.
                                    .add("Fence", {10, 0, 50}, {11, 1.4f, 90})
                                    .project;
        const VolumeShape street{.position = {0, 0, 28}, .size = {6, 4, 12}};
        const VolumeShape field{.position = {0, 0, 73}, .size = {24, 4, 34}};
        const auto [unfinished, finished] = finishSteepDrafts(project, {street, field, {.size = {200, 20, 200}}}, {2});
        const Vec3 usualEye = eyeAt(*scenarioOf(project), field.position);
        VERIFY_BELOW(usualEye.y() + 3.0f, eyeAt(*unfinished, field.position).y());
        VERIFY_NEAR(eyeAt(*finished, field.position), usualEye, 1e-3);
        VERIFY_NEAR(eyeAt(*finished, street.position), eyeAt(*unfinished, street.position), 1e-3);
    }

    void volumesWithOneLookThatFillALevelBecomeOne() {
        const auto [unfinished, finished] = finishSteepDrafts(lowTown(onlySteepClears),
                                                              {{.position = {-8, 0, 0}, .size = {17, 4, 34}},
                                                               {.position = {8, 0, 0}, .size = {17, 4, 34}},
                                                               {.size = {34, 4, 34}}},
                                                              {0, 1});
        QCOMPARE(unfinished->project.volumes.size(), 2U);
        QCOMPARE(finished->project.volumes.size(), 1U);
        VERIFY_NEAR(eyeAt(*finished, {12, 0, 0}), eyeAt(*unfinished, {12, 0, 0}), 1e-3);
    }

    void aRaisedPivotCountsAsDepartingFromTheDesignersCamera() {
        const auto base = scenarioOf(newYard(false).add("Floor", {-9, -1, -9}, {9, 0, 9}).project);
        Take standing;
        standing.ticks = ticksPerSecond;
        const std::array takes{TrialTake{std::make_shared<const Take>(standing)}};
        SearchWork work({});
        const Trials trials(
            *base, takes, [](const Vec3&) { return true; }, work);
        Proposal raised{.volume = {{"Raised"}, {.shape = {.size = {30, 10, 30}}}}};
        setOverride(raised.volume.settings.overrides, slotOf(*schemaOf<ViewSettings>().find("camera.walk.offset.up")),
                    base->project.game.view.camera.walk.distance);
        VERIFY_NEAR(trials.run({&raised, 1}).samples.back().departure, 0.5, 1e-3); // As for 45° of pitch.

        // The eye is 6.5 m from a pivot that is 1.5 m up, and the head is 1.62 m up.
        VERIFY_NEAR(trials.figuresOf(trials.unchanged()).angle(), 19.0, 0.05); // atan(2.103 / 6.108)
        raised.volume.settings.overrides.front().value = 1.5f;
        VERIFY_NEAR(trials.figuresOf(trials.run({&raised, 1})).angle(), 30.54, 0.05); // atan(3.603 / 6.108)
    }

    void noLookLeavesAPropertysRange() {
        CameraSettings camera;
        camera.walk.distance = camera.run.distance = 500.0f;
        camera.walk.offsetUp = 50.0f;
        std::vector<Look> looks = looksAround(camera, {});
        addFartherLooks(looks, camera, {});
        addRaisedLooks(looks, camera, {});
        for (const auto& [key, max] : {std::pair("camera.run.distance", 500.0f), {"camera.walk.offset.up", 50.0f}}) {
            for (const Look& look : looks) {
                QVERIFY(findOverride(look.overrides, slotOf(*schemaOf<ViewSettings>().find(key))).value() <= max);
            }
        }
    }

    void aLookIsNotBlamedForARefusedNeighbour() {
        const auto base = scenarioOf(newYard(false).add("Floor", {-9, -1, -9}, {9, 0, 9}).project);
        const Audit before = auditLevel(base).value();
        const GameSettings& game = base->stage.setup.settings;
        const SearchSpace space{.scenario = base.get(),
                                .view = game.view,
                                .sites = {{{}, {.position = {-5, 0, 0}, .size = {10, 4, 20}}},
                                          {{}, {.position = {5, 0, 0}, .size = {10, 4, 20}}},
                                          {{}, {.size = {20, 4, 20}}}},
                                .looks = looksAround(game.view.camera, game.trace)};
        Audit refusal = before;
        Finding& everywhere = refusal.findings.emplace_back();
        everywhere.rule = AuditRule::VoidInView;
        everywhere.cells.resize(before.floor->cells().size());
        std::iota(everywhere.cells.begin(), everywhere.cells.end(), 0U);
        const Draft admitted{.site = 0, .look = 0};
        const Draft refused{.site = 1, .look = space.looks.size() - 1};
        AuditMemory memory(space, before);
        memory.learn({admitted}, before, true);
        memory.learn({admitted, refused}, refusal, false);
        QVERIFY(!memory.expectsWorse({.site = 2, .look = admitted.look}, false));
        QVERIFY(memory.expectsWorse({.site = 2, .look = refused.look}, false));
    }

    void theDesignersVolumeIsLeftAloneUnlessItIsTheOneToTune() {
        Project project = caveAndYard();
        project.volumes = {{{"Hall"}, {.shape = {.position = {0, 1, -25}, .size = {18, 4, 18}}}}};
        setOverride(project.volumes[0].settings.overrides, slotOf(*schemaOf<ViewSettings>().find("camera.walk.fov")),
                    70.0f);
        const auto base = scenarioOf(project);
        const auto around =
            withProposals(*base, suggestVolumes(base, {.region = SuggestRegion{{0, 0, -4}, 9.0f}}).value().proposals);
        QVERIFY(around->project.volumes.front() == project.volumes.front());
        VERIFY_NEAR(eyeAt(*around, {0, 0, -28}), eyeAt(*base, {0, 0, -28}), 1e-3);

        const Suggestion tuning = suggestVolumes(base, {.volume = project.volumes[0].identity.id}).value();
        Project tuned = project; // It is edited during the search.
        setOverride(tuned.volumes[0].settings.overrides, project.volumes[0].settings.overrides[0].slot, 75.0f);
        acceptProposal(tuned, tuning.proposals.at(0));
        QCOMPARE(tuned.volumes.size(), 1U);
        QVERIFY(tuned.volumes[0].settings.shape == project.volumes[0].settings.shape);
        QCOMPARE(findOverride(tuned.volumes[0].settings.overrides, project.volumes[0].settings.overrides[0].slot),
                 std::optional(75.0f));
        VERIFY_BELOW(tuning.after.outside(), 0.5 * tuning.before.outside());
    }

    void aFindingIsClearedWithoutMakingAnotherRuleWorse() {
        Project project =
            Yard(false).add("Floor", {-9, -1, -9}, {9, 0, 9}).add("Ceiling", {-30, 2.8f, -30}, {30, 3, 30}).project;
        project.volumes = {
            {{"Whole level"}, {.shape = {.size = {90, 20, 90}}, .priority = 3.0f}}}; // The cure must outrank it.
        for (const char* key : {"camera.walk.pitch", "camera.run.pitch"}) {
            setOverride(project.volumes[0].settings.overrides, slotOf(*schemaOf<ViewSettings>().find(key)), 22.0f);
        }
        const auto base = scenarioOf(project);
        const Audit before = auditLevel(base).value();
        const Finding& finding = before.findings.at(0);
        QVERIFY(canSuggestFor(finding.rule));
        const Suggestion suggestion = suggestVolumes(base, {.finding = finding}, &before).value();
        VERIFY_BELOW(3.0f, suggestion.proposals.at(0).volume.settings.priority);
        const Audit after = auditLevel(withProposals(*base, suggestion.proposals)).value();
        VERIFY_BELOW(openArea(after, finding.rule), openArea(before, finding.rule) - 0.5f * finding.area);
        QVERIFY(findWorseRules(before, after).empty());
    }

    void theSummaryDoesNotRoundASmallChangeAway() {
        Suggestion suggestion;
        suggestion.before.seconds = suggestion.after.seconds = 1.0;
        suggestion.rules = {{AuditRule::PlayerHidden, 1.4f, 0.6f}, {AuditRule::PlayerHidden, 92.25f, 4.0f}};
        const std::vector<std::string> lines = summaryOf(suggestion);
        QVERIFY(lines.at(3) == "player-hidden: 1.4 → 0.6 m²");
        QVERIFY(lines.at(4) == "player-hidden: 92 → 4 m²");
    }

    void aPlaceThatNoTourVisitedGetsNoFiguresOfPlay() {
        QVERIFY(summaryOf({}) == std::vector<std::string>{"No tour went there, so the figures are the audit's"});
    }

    void cancellingStopsTheSearchAtAnyPoint() {
        const auto base = scenarioOf(caveAndYard());
        for (const float limit : {0.0f, 0.04f, 0.1f, 0.27f}) {
            const auto outcome =
                suggestVolumes(base, {.progress = [limit](float fraction) { return fraction < limit; }});
            QVERIFY(!outcome && outcome.error().wasCancelled());
        }
    }
};

SIGHTLINE_SUITE(SuggestTest)

} // namespace sightline

#include "suggest_test.moc"
