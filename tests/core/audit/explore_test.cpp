#include "audit/explore/explore.h"
#include "audit/find_floor.h"
#include "audit/roofed_floor.h"
#include "project/takes/take_file.h"
#include "support/suite.h"
#include "support/tours.h"

namespace sightline {
namespace {

Run tourOf(const std::shared_ptr<const Scenario>& scenario, int seconds, std::uint32_t seed = 1) {
    // The take goes through its file, as one from the command line does.
    Warnings warnings;
    const std::string text = formatTake(explore(*scenario, {seconds * ticksPerSecond, seed}).value());
    return simulate(scenario, std::make_shared<const Take>(parseTake(text, "", warnings).value())).value();
}

bool visits(const Run& run, const Box3& room) {
    return std::ranges::any_of(run.player->frames, [&](const PlayerFrame& frame) { return room.contains(frame.feet); });
}

} // namespace

class ExploreTest : public QObject {
    Q_OBJECT

private slots:
    void theSeedDecidesTheTour() {
        const auto scenario = scenarioOf(buildings().back().project);
        const Take first = explore(*scenario, {601, 7}).value();
        QCOMPARE(first.ticks, 601);
        QVERIFY(first == explore(*scenario, {601, 7}).value());
        QVERIFY(first != explore(*scenario, {601, 8}).value());
        QVERIFY(explore(*scenario, {}, [](float fraction) { return fraction < 0.7f; }).error().wasCancelled());
    }

    void theBotFindsADoorwayStairsAndALedge() {
        const Yard yard = Yard(false)
                              .add("Floor", {-8, -1, -16}, {8, 0, 4})
                              .add("Left", {-8, 0, -4.2f}, {2, 5, -4})
                              .add("Right", {3.4f, 0, -4.2f}, {8, 5, -4})
                              .add("Stairs", {-8, 0, -11}, {-6, 3, -6}, PropShape::Stairs)
                              .add("Deck", {-8, 2.8f, -16}, {0, 3, -11})
                              .add("Ledge", {-8, 0, -1}, {-3, 0.9f, 4});
        const Run run = tourOf(scenarioOf(yard.project), 120);
        QVERIFY(visits(run, {Vec3(0, -1, -16), Vec3(8, 1, -5)}));
        QVERIFY(visits(run, {Vec3(-5, 2.9f, -16), Vec3(0, 3.1f, -11)}));
        QVERIFY(visits(run, {Vec3(-8, 0.8f, -1), Vec3(-4, 1, 4)}));
        QVERIFY(std::ranges::none_of(run.player->frames, &PlayerFrame::respawned));
    }

    void withNowhereToGoTheTakeStillEnds() {
        const Yard yard = Yard()
                              .add("North", {-1, 0, -1}, {1, 9, -0.4f})
                              .add("South", {-1, 0, 0.4f}, {1, 9, 1})
                              .add("West", {-1, 0, -1}, {-0.4f, 9, 1})
                              .add("East", {0.4f, 0, -1}, {1, 9, 1});
        QCOMPARE(tourOf(scenarioOf(yard.project), 5).ticks(), 300);
        VERIFY_CONTAINS(errorOf(explore(*scenarioOf(Yard(false).project), {})), "no floor can be reached");
    }

    void theBotKeepsMovingStopsAndDoublesBack_data() { addBuildingRows(); }

    void theBotKeepsMovingStopsAndDoublesBack() {
        QFETCH(const int, index);
        const Run run = tourOf(scenarioOf(buildings()[static_cast<std::size_t>(index)].project), 90, 2);
        const std::vector<PlayerFrame>& frames = run.player->frames;
        const auto stepAt = [&](std::size_t tick) { return flat(frames[tick].feet - frames[tick - 1].feet); };
        float distance = 0.0f;
        int standing = 0;
        int reversing = 0;
        for (std::size_t tick = 31; tick < frames.size(); ++tick) {
            distance += stepAt(tick).norm();
            standing += stepAt(tick).isZero() ? 1 : 0;
            reversing += stepAt(tick).normalized().dot(stepAt(tick - 30).normalized()) < -0.9f ? 1 : 0;
        }
        VERIFY_BELOW(3.0f * 90.0f, distance);
        VERIFY_BELOW(30, standing);
        VERIFY_BELOW(10, reversing);
    }

    void theRoofedFractionCountsReachableFloorOnly() {
        const Yard yard = Yard(false).add("Floor", {-10, -1, -10}, {10, 0, 10}).add("Roof", {-11, 3, -11}, {5, 4, 11});
        VERIFY_NEAR(roofedFraction(*scenarioOf(yard.project)).value(), 0.75, 0.03);
    }
};

SIGHTLINE_SUITE(ExploreTest)

} // namespace sightline

#include "explore_test.moc"
