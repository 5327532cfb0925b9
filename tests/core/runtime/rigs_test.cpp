#include "frames/frame_camera.h"
#include "support/allocations.h"
#include "support/scenes.h"
#include "support/suite.h"

namespace sightline {
namespace {

/// The whole pipeline in an empty world, with volumes, subjects and shakes.
struct DirectedCamera {
    ViewSettings settings{};
    VolumeSet volumes{};
    std::vector<Subject> subjects{};
    std::vector<ShakeSettings> shakes{};
    CameraRig rig{};

    [[nodiscard]] CameraScene scene() const { return {settings, volumes, nullptr, {}, subjects, false, shakes}; }
    [[nodiscard]] const CameraPose& pose() const { return rig.camera.view.pose; }
    void use(const std::vector<PlacedVolume>& placed) { volumes = VolumeSet(placed); }
    void start(const Vec3& feet) { startCamera(rig, scene(), {feet, 0.0f}); }

    void tick(const Vec3& feet, std::string_view signal = {}) {
        const Signal sent{SignalName::of(signal)};
        tickCamera(rig, scene(), {.player = feet, .ground = 0.0f, .fired = std::span(&sent, signal.empty() ? 0 : 1)});
    }

    void wait(float seconds) {
        for (int tick = 0; tick < static_cast<int>(seconds * ticksPerSecond); ++tick) {
            this->tick(Vec3(rig.camera.view.player));
        }
    }
};

VolumeSettings fixedAt(const Vec3& eye, const Vec3& size = {20, 6, 20}) {
    return {.shape = {.size = size}, .rig = {.kind = RigKind::Fixed, .eye = eye}};
}

Vec3 turnedByYaw(const Vec3& point, float yaw) {
    return forwardOf(yawOf(point) + yaw) * flat(point).norm() + up(point.y());
}

/// Six overlapping volumes of every rig, with their eyes clear of the floor that the player runs on.
std::vector<PlacedVolume> randomRigs(Dice& dice) {
    std::vector<PlacedVolume> placed;
    for (VolumeId id = 1; id <= 6; ++id) {
        const auto anyEye = [&] {
            return Vec3(forwardOf(dice.between(-180, 180)) * dice.between(14, 18) + up(dice.between(3, 9)));
        };
        VolumeSettings volume = fixedAt(anyEye(), {dice.between(4, 14), 6, dice.between(4, 14)});
        volume.shape.position = {dice.between(-8, 8), 0, dice.between(-8, 8)};
        volume.priority = std::floor(dice.between(0, 3));
        volume.blendTime = dice.between(1.5f, 3);
        volume.blendDistance = dice.between(0, 3);
        volume.rig.kind = static_cast<RigKind>(id % 3);
        volume.rig.aim = dice.between(0, 1) < 0.3f ? RigAim::Hold : RigAim::Pan;
        volume.rig.rail = {volume.rig.eye, turnedByYaw(volume.rig.eye, 40), turnedByYaw(volume.rig.eye, 80)};
        placed.push_back({id, volume});
    }
    return placed;
}

/// A smooth wander at up to a run.
Vec3 wanderAt(double seconds, float phase) {
    const auto time = static_cast<float>(seconds) + phase;
    return {9.0f * std::sin(0.5f * time), 0.0f, 9.0f * std::sin(0.37f * time + phase)};
}

Subject bossAt(const Vec3& feet, SubjectId id = 7, SubjectRole role = SubjectRole::Framed) {
    return {id, {feet, 0.8f, 2.0f}, role};
}

} // namespace

class RigsTest : public QObject {
    Q_OBJECT

private slots:
    void aFixedEyeIsTheSameFromEverySide() {
        for (const float side : {0.0f, 90.0f, 180.0f, 270.0f}) {
            DirectedCamera camera;
            camera.use({{1, fixedAt({8, 5, 8})}});
            camera.start(forwardOf(side) * 20.0f);
            for (int tick = 200; tick >= 0; --tick) {
                camera.tick(forwardOf(side) * 0.1f * static_cast<float>(tick));
            }
            camera.wait(2);
            VERIFY_NEAR(camera.pose().eye, Vec3(8, 5, 8), 1e-3);
            QVERIFY(camera.pose().shows(up(1.0f)));
        }
    }

    void aPanWaitsInItsDeadZoneAndAHoldNeverTurns() {
        for (const RigAim aim : {RigAim::Pan, RigAim::Hold}) {
            DirectedCamera camera;
            VolumeSettings volume = fixedAt({0, 3, 9});
            volume.rig.aim = aim;
            camera.use({{1, volume}});
            camera.start(Vec3::Zero());
            for (int tick = 0; tick <= 90; ++tick) {
                camera.tick({0.1f * static_cast<float>(tick), 0, 0});
                if (tick <= 10) {
                    VERIFY_NEAR(camera.pose().yaw, 0.0, 1e-3);
                }
            }
            camera.wait(1);
            VERIFY_NEAR(camera.pose().yaw, aim == RigAim::Pan ? 36.0 : 0.0, 1.0);
        }
    }

    void aCutDoesNotFlickerOnItsBorder() {
        DirectedCamera camera;
        VolumeSettings volume = fixedAt({0, 5, 8});
        volume.blendTime = volume.blendDistance = 0.0f;
        camera.use({{1, volume}});
        camera.start({10.5f, 0, 0});
        int cuts = 0;
        for (int tick = 0; tick < 200; ++tick) {
            camera.tick({tick % 2 == 0 ? 9.95f : 10.05f, 0, 0});
            cuts += camera.rig.camera.view.cut ? 1 : 0;
            VERIFY_NEAR(camera.pose().eye, Vec3(0, 5, 8), 1e-3);
        }
        QCOMPARE(cuts, 1);
    }

    void aCutIntoABlendingNeighbourIsWhole() {
        DirectedCamera camera;
        VolumeSettings cut = fixedAt({0, 5, 8});
        cut.blendTime = cut.blendDistance = 0.0f;
        cut.priority = 1.0f;
        VolumeSettings neighbour = fixedAt({20, 3, -9});
        neighbour.shape.position.x() = 20.0f;
        camera.use({{1, cut}, {2, neighbour}});
        camera.start(Vec3::Zero());
        for (int tick = 0; tick < 150; ++tick) {
            const float x = 0.1f * static_cast<float>(tick) + 0.05f;
            camera.tick({x, 0, 0});
            VERIFY_NEAR(camera.pose().eye, x < 10.3f ? cut.rig.eye : neighbour.rig.eye, 1e-3);
        }
    }

    void aRailKeepsToOneLegOfAHairpinAndToItsSpeed() {
        DirectedCamera camera;
        VolumeSettings volume = fixedAt(Vec3::Zero(), {60, 6, 60});
        volume.rig = {.kind = RigKind::Rail,
                      .rail = {{-20, 4, 4},
                               {0, 4, 4},
                               {10, 4, 4},
                               {15, 4, 4},
                               {20, 4, 4},
                               {24, 4, 0},
                               {20, 4, -4},
                               {0, 4, -4},
                               {-20, 4, -4}},
                      .railSpeed = 4.0f};
        camera.use({{1, volume}});
        camera.start({-15, 0, 2});
        for (int tick = 0; tick < 200; ++tick) {
            const Vec3 before = camera.pose().eye;
            camera.tick(
                {-15.0f + 0.1f * static_cast<float>(tick), 0, 2.0f * std::cos(0.05f * static_cast<float>(tick))});
            VERIFY_NEAR(camera.pose().eye.z(), 4.0, 0.5);
            VERIFY_BELOW((camera.pose().eye - before).norm(), 1.05f * 4.0f * tickSeconds);
        }
        camera.wait(5);
        VERIFY_NEAR(camera.pose().eye.x(), 4.9, 0.3);
    }

    void anyMixOfRigsMovesWithoutAPop() {
        for (unsigned seed = 1; seed <= 40; ++seed) {
            Dice dice(seed);
            DirectedCamera camera;
            std::vector<PlacedVolume> placed = randomRigs(dice);
            placed.front().settings.signal = "Reveal";
            camera.use(placed);
            const float phase = dice.between(0, 100);
            camera.start(wanderAt(0, phase));
            Vec3 stepBefore = Vec3::Zero();
            float turnBefore = 0.0f;
            for (int tick = 1; tick < 1200; ++tick) {
                const CameraPose before = camera.pose();
                camera.tick(wanderAt(secondsAt(tick), phase), dice.between(0, 300) < 1 ? "reveal" : "");
                const Vec3 step = camera.pose().eye - before.eye;
                const float turn = wrapDegrees(camera.pose().yaw - before.yaw);
                QVERIFY(!camera.rig.camera.view.cut);
                const float centripetal = step.norm() * radians(std::abs(turn));
                VERIFY_BELOW((step - stepBefore).norm() - centripetal, 0.3f);
                VERIFY_BELOW(std::abs(turn - turnBefore), 3.0f);
                stepBefore = step;
                turnBefore = turn;
            }
        }
    }

    void everyFrameRateGivesTheSamePath() {
        for (unsigned seed = 1; seed <= 10; ++seed) {
            Dice dice(seed);
            DirectedCamera directed;
            directed.use(randomRigs(dice));
            directed.shakes = {{.event = "Boom", .strength = 2, .duration = 2}};
            const float phase = dice.between(0, 100);
            const auto pathAt = [&](int rate) {
                directed.subjects = {bossAt(wanderAt(0, phase + 2))};
                FrameCamera camera(directed.scene(), {wanderAt(0, phase), 0.0f});
                const Signal boom{SignalName::of("Boom")};
                std::vector<CameraPose> poses;
                for (int frame = 1; frame <= 10 * rate; ++frame) {
                    const double time = static_cast<double>(frame) / rate;
                    directed.subjects = {bossAt(wanderAt(time, phase + 2))};
                    const CameraView& view = camera.advance(directed.scene(), 1.0 / rate,
                                                            {.player = wanderAt(time, phase),
                                                             .ground = 0.0f,
                                                             .fired = std::span(&boom, frame == 3 * rate + 1 ? 1 : 0)});
                    if (frame % (rate / 6) == 0) {
                        poses.push_back(view.pose);
                    }
                }
                return poses;
            };
            const std::vector<CameraPose> expected = pathAt(60);
            for (const int rate : {30, 144, 240}) {
                const std::vector<CameraPose> poses = pathAt(rate);
                for (std::size_t index = 0; index < expected.size(); ++index) {
                    // At 30 the player's path between frames is a guess, and a blend between distant eyes magnifies its
                    // error.
                    VERIFY_NEAR(poses[index].eye, expected[index].eye, rate == 30 ? 0.05 : 0.002);
                    VERIFY_NEAR(wrapDegrees(poses[index].yaw - expected[index].yaw), 0.0, rate == 30 ? 0.5 : 0.02);
                    VERIFY_NEAR(poses[index].roll, expected[index].roll, 0.01);
                }
            }
        }
    }

    void movingSubjectsStayInThePictureWithThePlayer() {
        for (unsigned seed = 1; seed <= 30; ++seed) {
            Dice dice(seed);
            DirectedCamera camera;
            camera.settings.camera.framing.maxBackOff = 30.0f; // The subjects get up to 25 m apart.
            const std::array phases{dice.between(0, 100), dice.between(0, 100), dice.between(0, 100)};
            for (int tick = 0; tick < 1200; ++tick) {
                const Vec3 feet = wanderAt(secondsAt(tick), phases[0]);
                camera.subjects = {bossAt(wanderAt(secondsAt(tick) / 2, phases[1]))};
                if (seed % 2 == 0) {
                    camera.subjects.push_back(
                        bossAt(wanderAt(secondsAt(tick) / 2, phases[2]), 8, SubjectRole::Teammate));
                }
                tick == 0 ? camera.start(feet) : camera.tick(feet);
                QVERIFY(camera.pose().shows(feet + up(0.9f)));
                for (const Subject& subject : camera.subjects) {
                    QVERIFY2(camera.pose().shows(subject.centre()),
                             qPrintable(QString("seed %1, tick %2").arg(seed).arg(tick)));
                }
            }
        }
    }

    void aSubjectThatPassesOverheadOrDiesCausesNoSpinOrPop() {
        DirectedCamera camera;
        camera.subjects = {bossAt({0, 5, -12})};
        camera.start(Vec3::Zero());
        for (int tick = 0; tick < 600; ++tick) {
            const CameraPose before = camera.pose();
            camera.subjects.assign(tick < 240 ? 1 : 0, bossAt({0, 5, -12.0f + 0.1f * static_cast<float>(tick)}));
            camera.tick(Vec3::Zero());
            VERIFY_BELOW(std::abs(wrapDegrees(camera.pose().yaw - before.yaw)), 91.0f * tickSeconds);
            VERIFY_BELOW((camera.pose().eye - before.eye).norm(), 0.5f);
        }
        QVERIFY(camera.rig.framing.tracked.empty());
        VERIFY_NEAR(camera.pose().fov, 60.0, 0.01);
    }

    void lockOnSwitchesAndLetsGoOutOfRange() {
        DirectedCamera camera;
        camera.subjects = {bossAt({0, 0, -8}, 1, SubjectRole::Enemy), bossAt({8, 0, -4}, 2, SubjectRole::Enemy),
                           bossAt({-30, 0, 0}, 3, SubjectRole::Enemy)};
        camera.start(Vec3::Zero());
        for (const auto& [button, target] :
             {std::pair(lockSignal, 1U), {switchSignal, 2U}, {switchSignal, 1U}, {switchSignal, 2U}}) {
            camera.tick(Vec3::Zero(), button);
            QCOMPARE(camera.rig.framing.lock.target, target);
        }
        camera.wait(3);
        VERIFY_NEAR(camera.rig.camera.view.aim.yaw, yawOf(Vec3(8, 0, -4)), 0.01);
        camera.subjects[1].body.feet.x() = 25.0f;
        camera.tick(Vec3::Zero());
        QVERIFY(!camera.rig.framing.lock.target);
    }

    void aLockSurvivesItsGraceTimeBehindAWall() {
        const Stage stage = Yard().add("Wall", {4, 0, -5}, {12, 4, -4}).stage();
        std::array enemies{bossAt({0, 0, -8}, 1, SubjectRole::Enemy)};
        const std::array press{Signal{SignalName::of(lockSignal)}};
        CameraRig rig = rigAtRest(stage, Vec3::Zero(), 0.0f);
        tickCamera(rig, stage.cameraScene(enemies), {.ground = 0.0f, .fired = press});
        enemies[0].body.feet.x() = 12.0f;
        int ticks = 0;
        for (; rig.framing.lock.target && ticks < 600; ++ticks) {
            tickCamera(rig, stage.cameraScene(enemies), {.ground = 0.0f});
        }
        VERIFY_NEAR(secondsAt(ticks), 1.5, 0.1);
    }

    void aRevealActsForItsDurationWhereverThePlayerIs() {
        DirectedCamera camera;
        VolumeSettings volume = fixedAt({8, 5, 8});
        volume.signal = "hit:Lever";
        volume.duration = 3.0f;
        camera.use({{1, volume}});
        camera.start(Vec3::Zero());
        camera.tick(Vec3::Zero(), "hit:Dummy");
        camera.wait(1);
        QCOMPARE(camera.rig.placed.weight, 0.0f);
        camera.start({50, 0, 0});
        camera.tick({50, 0, 0}, "hit:Lever");
        camera.wait(2.9f);
        VERIFY_NEAR(camera.pose().eye, Vec3(8, 5, 8), 0.01);
        camera.wait(3);
        QCOMPARE(camera.rig.placed.weight, 0.0f);
    }

    void shakeNeverChangesTheAimAndAScaleOfZeroRemovesIt() {
        Dice dice(3);
        DirectedCamera plain;
        plain.use(randomRigs(dice));
        DirectedCamera shaken = plain;
        shaken.shakes.assign(8, {.event = "Boom", .strength = 10});
        DirectedCamera reduced = shaken;
        reduced.settings.camera.shakeScale = 0.0f;
        float largestRoll = 0.0f;
        for (int tick = 0; tick < 600; ++tick) {
            for (DirectedCamera* camera : {&plain, &shaken, &reduced}) {
                tick == 0 ? camera->start(wanderAt(0, 1))
                          : camera->tick(wanderAt(secondsAt(tick), 1), tick % 50 == 7 ? "Boom" : "");
            }
            QVERIFY(reduced.pose() == plain.pose());
            QVERIFY(shaken.rig.camera.view.aim == plain.rig.camera.view.aim);
            QVERIFY(shaken.rig.shake.strength() <= shaken.settings.camera.shakeLimit);
            largestRoll = std::max(largestRoll, std::abs(shaken.pose().roll));
        }
        VERIFY_BELOW(1.0f, largestRoll);
    }

    void aDirectedTickAllocatesNothing() {
        Dice dice(5);
        DirectedCamera camera;
        camera.use(randomRigs(dice));
        camera.shakes.assign(8, {.event = "Boom"});
        camera.subjects = {bossAt({3, 0, 1}, 1), bossAt({-3, 0, 4}, 2), bossAt({6, 0, -4}, 3), bossAt({0, 0, -7}, 4)};
        camera.start(wanderAt(0, 0));
        QCOMPARE(allocationsIn([&] {
                     for (int tick = 1; tick < 600; ++tick) {
                         camera.tick(wanderAt(secondsAt(tick), 0), tick % 40 == 0 ? "Boom" : "");
                     }
                 }),
                 0U);
    }
};

SIGHTLINE_SUITE(RigsTest)

} // namespace sightline

#include "rigs_test.moc"
