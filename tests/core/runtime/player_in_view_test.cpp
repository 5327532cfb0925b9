#include "base/text/encoding.h"
#include "camera/held_stick.h"
#include "project/properties/game_properties.h"
#include "project/takes/game_log.h"
#include "project/takes/take_file.h"
#include "simulation/replay/logged_path.h"
#include "support/c_api.h"
#include "support/suite.h"
#include "support/tours.h"

namespace sightline {
namespace {

PlayerPath casePath(const Path& name) {
    return parsePlayerPath(readTextFile(sourcePath("tests/fixtures/camera") / name).value(), "").value();
}

std::vector<CameraView> viewsOfCase(const Path& project, const Path& path) {
    return runCamera(scenarioOf(cameraCase(project))->stage, casePath(path));
}

/// Returns the largest change in the camera's or the circle's yaw in one tick.
float fastestTurn(const std::vector<CameraView>& views) {
    float fastest = 0.0f;
    for (std::size_t tick = 1; tick < views.size(); ++tick) {
        fastest = std::max({fastest, std::abs(wrapDegrees(views[tick].pose.yaw - views[tick - 1].pose.yaw)),
                            std::abs(wrapDegrees(views[tick].circleYaw - views[tick - 1].circleYaw))});
    }
    return fastest;
}

/// The player runs along -Z through a volume that starts at z = -10.
std::vector<CameraView> runThrough(Yard yard, VolumeSettings volume, float x = 0.0f) {
    volume.shape = {.position = {0, 2, -30}, .size = {40, 4, 40}};
    yard.project.volumes.push_back({{"Turn"}, volume});
    std::vector<CameraView> views;
    for (const CameraRig& rig :
         rigsAlong(yard.stage().cameraScene(), 8.0f, [x](float seconds) { return Vec3(x, 0, -6.0f * seconds); })) {
        views.push_back(rig.camera.view);
    }
    return views;
}

/// Samples a path as a game does that moves the player at `physicsRate` and draws at `frameRate`.
PlayerPath loggedAt(double physicsRate, double frameRate, const std::function<Vec3(float)>& feetAt) {
    PlayerPath path;
    for (int frame = 0; frame <= 8 * static_cast<int>(frameRate); ++frame) {
        const double time = frame / frameRate;
        path.push_back({time, feetAt(static_cast<float>(std::floor(time * physicsRate + 1e-6) / physicsRate)), true});
    }
    return path;
}

} // namespace

class PlayerInViewTest : public QObject {
    Q_OBJECT

private slots:
    void withAnySettingsThePlayerStaysInFrameInANewProject() {
        Dice dice(5);
        int lostWithoutTheLimit = 0;
        for (int round = 0; round < 60; ++round) {
            ViewSettings settings = newYard().project.game.view;
            for (CircleSettings* circle : {&settings.camera.walk, &settings.camera.run}) {
                *circle = {.radius = dice.between(0, 8),
                           .distance = dice.between(0, 9),
                           .pitch = dice.between(-20, 90),
                           .fov = dice.between(15, 110),
                           .height = dice.between(0, 5),
                           .offsetRight = dice.between(-3, 3),
                           .positionSmoothing = dice.between(0, 3),
                           .lookAhead = dice.between(0, 1),
                           .left = {.tilt = dice.between(-40, 40), .pan = dice.between(-60, 60)}};
            }
            settings.camera.maxLag = dice.between(0, 9);
            const float speed = dice.between(2, 30);
            const auto feetAt = [&](float seconds) {
                return Vec3(rightOf(90.0f * seconds) * speed * 0.6f + up(speed * std::sin(seconds) / 2.0f));
            };
            const auto isLost = [](const CameraRig& rig) {
                return !rig.camera.view.pose.shows(rig.camera.view.player + up(0.9f));
            };
            QVERIFY(std::ranges::none_of(rigsAlong({settings, {}}, 5.0f, feetAt), isLost));
            settings.camera.frameLimit = 0.0f;
            lostWithoutTheLimit += std::ranges::any_of(rigsAlong({settings, {}}, 5.0f, feetAt), isLost) ? 1 : 0;
        }
        VERIFY_BELOW(30, lostWithoutTheLimit);
    }

    void theFrameLimitLeavesTheDefaultCameraAlone() {
        const auto feetAt = [](float seconds) { return Vec3(rightOf(60.0f * seconds) * 5.5f); };
        const auto limited = rigsAlong(newYard().stage().cameraScene(), 12.0f, feetAt);
        const auto plain = rigsAlong(Yard().stage().cameraScene(), 12.0f, feetAt);
        for (std::size_t tick = 0; tick < plain.size(); ++tick) {
            QVERIFY(limited[tick].camera.view.pose == plain[tick].camera.view.pose);
        }
    }

    void aLineThatFlipsTurnsAtTheLimitEvenInFormat1() {
        const std::vector<CameraView> views = viewsOfCase("switchback.sightline", "across.csv");
        VERIFY_NEAR(fastestTurn(views), 2.99, 0.01);
        VERIFY_NEAR(std::abs(views.back().pose.yaw), 180.0, 1.0);
    }

    void runningOverAPointDoesNotSpinTheCamera() {
        for (const Yard& yard : {Yard(), newYard()}) {
            for (const float x : {0.0f, 0.5f, 1.5f}) {
                VERIFY_BELOW(fastestTurn(runThrough(yard, {.heading = Heading::Point, .point = {0, 1, -25}}, x)), 3.0f);
            }
        }
    }

    void aFixedHeadingIsLimitedInANewProjectExceptInACut() {
        const VolumeSettings quick{.blendTime = 0.3f, .heading = Heading::Fixed, .fixedYaw = 150.0f};
        const std::vector<CameraView> views = runThrough(newYard(), quick);
        VERIFY_BELOW(fastestTurn(views), 3.0f);
        VERIFY_NEAR(views.back().pose.yaw, 150.0, 0.1);
        VERIFY_BELOW(6.0f, fastestTurn(runThrough(Yard(), quick)));
        VERIFY_BELOW(
            149.0f,
            fastestTurn(runThrough(
                newYard(), {.blendDistance = 0.0f, .blendTime = 0.0f, .heading = Heading::Fixed, .fixedYaw = 150.0f})));
    }

    void aCutThatHasNoHeadingDoesNotLiftTheTurnLimit() {
        Yard yard = newYard();
        yard.project.volumes.push_back(
            {{"Abrupt"},
             {.shape = {.position = {0, 2, -21.5f}, .size = {40, 4, 20}}, .blendDistance = 0.0f, .blendTime = 0.0f}});
        VERIFY_BELOW(fastestTurn(runThrough(yard, {.blendTime = 0.3f, .heading = Heading::Fixed, .fixedYaw = 150.0f})),
                     3.0f);
    }

    void aBlinkBetweenPhysicsTicksIsNotTakenForSpeed() {
        const auto feetAt = [](float seconds) { return Vec3(0, 0, -6.0f * seconds - (seconds > 4.0f ? 8.0f : 0.0f)); };
        for (const double physicsRate : {30.0, 50.0}) {
            const std::vector<CameraView> views = runCamera(Yard().stage(), loggedAt(physicsRate, 60.0, feetAt));
            for (const CameraView& view : std::span(views).subspan(180)) {
                VERIFY_NEAR(view.centre.z() - view.player.z(), 2.5, 0.35);
            }
        }
    }

    void aHeldStickKeepsItsDirectionUntilItIsMovedOrReleased() {
        for (const float blendTime : {1.0f, 0.0f}) {
            const auto views = runThrough(newYard(), {.blendDistance = 2.0f * blendTime,
                                                      .blendTime = blendTime,
                                                      .heading = Heading::Fixed,
                                                      .fixedYaw = 150.0f});
            HeldStick stick;
            for (const CameraView& view : views) {
                VERIFY_NEAR(stick.direction({0, 1}, view), forwardOf(0.0f), 0.01);
            }
            HeldStick released = stick;
            VERIFY_NEAR(stick.direction({1, 0}, views.back()), rightOf(150.0f), 0.01);
            VERIFY_NEAR(released.direction({0, 0}, views.back()), Vec3::Zero(), 0.0);
            VERIFY_NEAR(released.direction({0, 1}, views.back()), forwardOf(150.0f), 0.01);
        }
    }

    void aHeldStickFollowsThePlayersOwnTurn() {
        const CHandle<sl_data> data{sl_data_create(), sl_data_destroy};
        sl_camera_input input = sl_camera_input_default();
        const CHandle<sl_camera> camera = cameraByC(data.get(), input);
        input.look_yaw = 1.5f;
        sl_vec3 direction{};
        for (int frame = 0; frame < 60; ++frame) {
            sl_camera_update(camera.get(), 1.0 / 60.0, &input, nullptr, nullptr, nullptr);
            direction = sl_camera_move_direction(camera.get(), 0.0f, 0.5f);
        }
        VERIFY_NEAR(fromC(direction), Vec3(0.5f, 0, 0), 1e-3);
    }

    void aPlatformsSpeedIsNotThePlayers() {
        const CHandle<sl_data> data{sl_data_create(), sl_data_destroy};
        sl_camera_input input = sl_camera_input_default();
        const CHandle<sl_camera> camera = cameraByC(data.get(), input);
        QCOMPARE(sl_camera_set_platform_velocity(camera.get(), {0, 0, -6}, nullptr), SL_OK);
        sl_view view{};
        for (int frame = 0; frame < 180; ++frame) {
            input.player.z -= 0.1f;
            sl_camera_update(camera.get(), 1.0 / 60.0, &input, nullptr, &view, nullptr);
        }
        VERIFY_NEAR(view.radius, 1.0, 0.01);
    }

    void aHitchAtRunningSpeedIsNoTeleport() {
        const PlayerPath path = casePath("hitch.csv");
        const auto row = static_cast<std::size_t>(std::ranges::find(path, 5.0, &PathSample::time) - path.begin());
        const Stage stage = scenarioOf(cameraCase("flat.sightline"))->stage;
        VERIFY_NEAR(runCamera(stage, path)[row].pose.yaw, 82.0, 1.0);
        VERIFY_NEAR(pathAtTicks(stage, path, 360)[240].player, Vec3(24, 0, 0), 0.01);
        QVERIFY(runCamera(stage, {{0.0, {0, 0, 0}}, {2.0, {60, 0, 0}}}).back().cut);
    }

    void positionsThatRepeatBetweenPhysicsTicksGiveASteadyCamera() {
        VERIFY_NEAR(viewsOfCase("flat.sightline", "held-30-in-60.csv").back().radius, 2.5, 0.005);
        const Stage stage = Yard().stage();
        // The player speeds up smoothly to 6 m/s, on a wide circle.
        const auto feetAt = [](float seconds) {
            return Vec3(rightOf(15.0f * (std::hypot(seconds, 1.0f) - 1.0f)) * 23.0f);
        };
        for (const auto& [physicsRate, frameRate] :
             {std::pair(30.0, 60.0), {50.0, 60.0}, {60.0, 144.0}, {50.0, 144.0}, {20.0, 240.0}}) {
            const auto held = runCamera(stage, loggedAt(physicsRate, frameRate, feetAt));
            const auto smooth = runCamera(stage, loggedAt(frameRate, frameRate, feetAt));
            for (std::size_t frame = held.size() / 2; frame < held.size(); ++frame) {
                const auto speedAt = [&](const std::vector<CameraView>& views) {
                    return (views[frame].pose.eye - views[frame - 1].pose.eye).norm() * frameRate;
                };
                VERIFY_NEAR(speedAt(held), speedAt(smooth), 0.1);
                VERIFY_NEAR(held[frame].pose.yaw, smooth[frame].pose.yaw, 0.5);
                VERIFY_NEAR(held[frame].pose.eye, smooth[frame].pose.eye, 0.05);
            }
        }
    }

    void aDashAndAStopLoggedAtAnyRateGiveTheSameCamera() {
        Warnings warnings;
        const auto scenario = scenarioOf(cameraCase("flat.sightline"));
        const Run run =
            simulate(scenario, std::make_shared<const Take>(
                                   readTake(sourcePath("tests/fixtures/camera/dash-take.csv"), warnings).value()))
                .value();
        for (const auto& [stride, first] : {std::pair<std::size_t, std::size_t>(2, 2), {2, 1}}) {
            PlayerPath path{{0.0, run.player->frames[0].feet}};
            for (std::size_t tick = first; tick < run.player->frames.size(); tick += stride) {
                path.push_back({secondsAt(static_cast<int>(tick)), run.player->frames[tick].feet});
            }
            const std::vector<CameraView> views = runCamera(scenario->stage, path);
            for (std::size_t row = 0; row < path.size(); ++row) {
                VERIFY_NEAR(views[row].pose.eye,
                            run.camera->frames[static_cast<std::size_t>(tickAt(path[row].time))].pose.eye, 0.02);
            }
        }
    }

    void moreVolumesThanFitCauseNoJump() {
        Project project = cameraCase("sixty-volumes.sightline");
        PlayerPath path = casePath("sixty-volumes-path.csv");
        for (const bool equalPriorities : {false, true}) {
            for (Volume& volume : project.volumes) {
                volume.settings.priority *= equalPriorities ? 0.0f : 1.0f;
            }
            Project alone = project; // Only the first volume sets the field of view.
            alone.volumes.resize(1);
            const std::vector<CameraView> views = runCamera(scenarioOf(project)->stage, path);
            const std::vector<CameraView> expected = runCamera(scenarioOf(alone)->stage, path);
            for (std::size_t row = 0; row < views.size(); ++row) {
                VERIFY_NEAR(views[row].pose.fov, expected[row].pose.fov, 0.01);
            }
            VERIFY_NEAR(rigAtRest(scenarioOf(project)->stage, {0, 0, -14}, 0.0f).camera.view.pose.fov, 90.0, 1e-3);
        }
    }

    void theCharacterRunsOutOfTheBottomOfADishEveryWay() {
        const auto scenario = scenarioOf(cameraCase("dish.obj"));
        for (int direction = 0; direction < 24; ++direction) {
            Take take{.rows = {{0, {.move = toXZ(forwardOf(15.0f * static_cast<float>(direction)))}}},
                      .ticks = 2 * ticksPerSecond};
            const Run run = simulate(scenario, std::make_shared<const Take>(std::move(take))).value();
            VERIFY_NEAR(flat(run.player->frames.back().feet - run.player->frames.front().feet).norm(), 11.6, 0.1);
        }
    }
};

SIGHTLINE_SUITE(PlayerInViewTest)

} // namespace sightline

#include "player_in_view_test.moc"
