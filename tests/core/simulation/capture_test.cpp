#include "capture/capture_format.h"
#include "project/document/project_file.h"
#include "project/takes/capture_file.h"
#include "project/takes/take_file.h"
#include "simulation/replay/captured_shots.h"
#include "support/allocations.h"
#include "support/c_game.h"
#include "support/parser_checks.h"
#include "support/suite.h"

namespace sightline {
namespace {

std::shared_ptr<const Take> takeFromCapture(const std::string& bytes) {
    Warnings warnings;
    return std::make_shared<const Take>(parseCapture(bytes, "game.slcapture", warnings).value());
}

QString differenceBetween(const Yard& inGame, const Yard& inEditor) {
    const auto take = takeFromCapture(captureOfAShot(scenarioOf(inGame)));
    const Stage stage = inEditor.stage();
    const Capture::GameShot& shot = take->capture->shots.at(0);
    const auto difference = compareShots(inEditor.project, stage, shot, retraceShot(stage, shot));
    return difference ? QString::fromStdString(difference->text) : QString();
}

} // namespace

class CaptureTest : public QObject {
    Q_OBJECT

private slots:
    void theEditorSeesWhatTheGameSaw_data() {
        QTest::addColumn<bool>("fires");
        QTest::newRow("Course") << false;
        QTest::newRow("Boss run") << true;
    }

    void theEditorSeesWhatTheGameSaw() {
        const auto scenario = unturnedSample();
        const Run played =
            simulate(scenario, findNamed(scenario->project.takes, QTest::currentDataTag())->take).value();
        CGame game(*scenario);
        game.start(played.take->start.position.value(), played.take->start.yaw.value());
        const std::string bytes = captureOf(game, played.ticks(), [&](int tick) { return played.take->inputAt(tick); });
        const Run captured = simulate(scenario, takeFromCapture(bytes)).value();
        QCOMPARE(captured.ticks(), played.ticks());
        QCOMPARE(captured.take->capture->revision, sl_data_revision(game.data.get()));
        for (int tick = 0; tick <= played.ticks(); ++tick) {
            VERIFY_NEAR(captured.camera->frames[tick].pose.eye, played.camera->frames[tick].pose.eye, 0.01);
        }
        QCOMPARE(captured.player->shots.size(), played.player->shots.size());
        QTEST(!captured.player->shots.empty(), "fires");
        QCOMPARE(std::ranges::count_if(captured.player->shots, &ShotRecord::differs), 0);

        Project tuned = scenario->project;
        tuned.game.view.camera.walk.distance += 2.0f;
        const auto other = std::make_shared<const Scenario>(Scenario{tuned, buildStage(tuned, scenario->stage.level)});
        VERIFY_BELOW(0.5, gapBetween(simulate(other, captured.take, &captured)->camera->frames[0].pose.eye,
                                     captured.camera->frames[0].pose.eye));
    }

    void anyFrameRateTheExportsTurnAndOriginShiftsAreTakenOut() {
        Yard yard;
        yard.project.exporting = {.engine = Engine::Unreal, .turn = QuarterTurn::Right};
        const auto scenario = std::make_shared<const Scenario>(scenarioOf(yard));
        for (const int rate : {30, 90, 144}) {
            const auto data = loadedByC(bytesOf(*scenario));
            const auto camera = cameraByC(data.get(), {{}, 1, SL_STATE_GROUND, 0, 0, 90});
            std::string buffer(1U << 16U, '\0');
            sl_camera_start_capture(camera.get(), buffer.data(), buffer.size(), nullptr);
            Vec3 origin = Vec3::Zero();
            sl_view view{};
            for (int frame = 1; frame <= 2 * rate; ++frame) {
                if (frame == rate) {
                    origin = {64, 8, -32};
                    sl_data_shift_origin(data.get(), toC(origin), nullptr);
                    sl_camera_shift_origin(camera.get(), toC(origin), nullptr);
                }
                const float step = 1.0f / static_cast<float>(rate);
                const Vec3 feet = origin + Vec3(4, 0, 0) * (static_cast<float>(frame) * step);
                const sl_camera_input input{toC(feet), 1, SL_STATE_GROUND, 20 * step, 5 * step, 0};
                sl_camera_update(camera.get(), 1.0 / rate, &input, nullptr, &view, nullptr);
            }
            buffer.resize(sl_camera_flush_capture(camera.get(), nullptr));
            const Run run = simulate(scenario, takeFromCapture(buffer)).value();
            QCOMPARE(run.ticks(), 120);
            VERIFY_NEAR(run.player->frames.back().feet, Vec3(0, 0, -8), 1e-3);
            VERIFY_NEAR(run.camera->frames.back().pose.eye, turnedBy(fromC(view.pose.eye) - origin, -90.0f), 0.03);
        }
    }

    void differencesAreNamed() {
        const Yard crate = Yard().add("Crate", {-2, 0, -4}, {2, 3, -3.1f});
        QCOMPARE(differenceBetween(crate, crate), "");
        QCOMPARE(differenceBetween(crate, Yard()), "the game hit something 3.1 m ahead that this level lacks");
        QCOMPARE(differenceBetween(Yard(), crate), "this level has \"Crate\" 3.1 m ahead, which the game lacks");
        QCOMPARE(differenceBetween(Yard().target({0, 0, -5}), Yard()), "");
        Yard shorter;
        shorter.project.game.trace.range = 9.0f;
        VERIFY_CONTAINS(differenceBetween(Yard(), shorter), "the settings differ");
    }

    void recordingAllocatesNothingAndAFullBufferLeavesAGap() {
        const auto scenario = sampleScenario();
        CGame game(*scenario);
        game.start(scenario->stage.setup.spawn, 0);
        const TakeInput input{.move = {0.3f, -0.2f}, .buttons = SL_BUTTON_FIRE};
        std::array<char, SL_SMALLEST_CAPTURE_BUFFER> buffer{};
        std::uint32_t lost = 0;
        sl_shot shot;
        QCOMPARE(allocationsIn([&] {
                     sl_camera_start_capture(game.camera.get(), buffer.data(), buffer.size(), nullptr);
                     sl_camera_signal(game.camera.get(), "lock", nullptr, nullptr);
                     sl_camera_trace_shot(game.camera.get(), &game.collision, game.player.feet, sl_aim_default(), &shot,
                                          nullptr);
                     game.run(200, input);
                     sl_camera_flush_capture(game.camera.get(), &lost);
                     sl_camera_stop_capture(game.camera.get());
                 }),
                 0U);
        QVERIFY(lost > 100);
        Warnings warnings;
        const auto take = parseCapture(captureOf(
                                           game, 410, [&](int) { return TakeInput(input); }, 200),
                                       "a", warnings);
        QCOMPARE(take.value().ticks, 410);
        VERIFY_CONTAINS(warnings.at(0).cause.c_str(), "frames are missing here and in 1 more");
    }

    void aCaptureThatIsCutOffAnywhereOpensUpToTheCut() {
        const std::string bytes = captureOfAShot(scenarioOf(Yard()));
        std::size_t frames = 0;
        for (std::size_t size = 0; size <= bytes.size(); ++size) {
            Warnings warnings;
            const auto take = parseCapture(bytes.substr(0, size), "a", warnings);
            QVERIFY(take || frames == 0);
            if (take) {
                QVERIFY(take->path.size() == frames || take->path.size() == frames + 1);
                QCOMPARE(warnings.empty(), take->capture->bytes.size() == size);
                frames = take->path.size();
            }
        }
        QCOMPARE(frames, 61U);
        Warnings warnings;
        QCOMPARE(parseCapture(bytes + std::string(4096, '\0'), "a", warnings).value().ticks, 60);
        VERIFY_CONTAINS(errorOf(parseCapture(std::string("SLCP\2\0\0\0", 8), "a", warnings)), "Update Sightline");
    }

    void damagedCapturesAndSavedGamesAreRefusedOrRunSafely() {
        Dice dice(20);
        for (const auto& [parser, file] : {std::pair("capture", "shot.slcapture"), {"saved", "game.saved"}}) {
            const std::string good = readFile(sourcePath("tests/fixtures/format-2") / file).value();
            for (int attempt = 0; attempt < 300; ++attempt) {
                std::string bytes = good;
                for (int count = 0; count < 3; ++count) {
                    bytes[static_cast<std::size_t>(dice.between(8, static_cast<float>(good.size() - 1)))] =
                        static_cast<char>(dice.between(-128, 127));
                }
                QCOMPARE(checkParser(parser, bytes), "");
            }
        }
    }

    void aCaptureOfFormatOneOpensAndCanBeTrimmed() {
        const Path fixture = sourcePath("tests/fixtures/format-2/shot.slcapture");
        Warnings warnings;
        const Take take = readTake(fixture, warnings).value();
        QCOMPARE(take.ticks, 60);
        VERIFY_NEAR(take.capture->shots.at(0).shot.end.z(), -3.1, 1e-3);
        QCOMPARE(captureBetween(take, 20, 50).ticks, 30);
        QCOMPARE(captureBetween(take, 20, 50).capture->shots.at(0).tick, take.capture->shots[0].tick - 20);
        QVERIFY(captureBetween(take, 40, 50).capture->shots.empty());
    }
};

SIGHTLINE_SUITE(CaptureTest)

} // namespace sightline

#include "capture_test.moc"
