#include "base/text/encoding.h"
#include "project/document/project_file.h"
#include "project/properties/game_properties.h"
#include "support/allocations.h"
#include "support/c_game.h"
#include "support/scenes.h"
#include "support/suite.h"

namespace sightline {

class CApiTest : public QObject {
    Q_OBJECT

private slots:
    void everyDeclaredSettingCanBeSetAndReadBack() {
        const auto data = loadedByC(formatRuntimeData({}));
        for (const Property& property : schemaOf<GameSettings>().properties()) {
            const char* key = property.key.c_str();
            float value = 0.0f;
            QCOMPARE(sl_data_set(data.get(), key, property.range.max, nullptr), SL_OK);
            QCOMPARE(sl_data_set(data.get(), key, 2.0f * property.range.max + 1.0f, nullptr), SL_BAD_ARGUMENT);
            QCOMPARE(sl_data_get(data.get(), key, &value, nullptr), SL_OK);
            QCOMPARE(value, property.range.max);
            QCOMPARE(Schema<GameSettings>::get(data->setup().settings, property).number, value);
        }
    }

    void theSamplesTakesAreTheEditorsWithoutAllocating_data() {
        QTest::addColumn<int>("unused");
        QTest::newRow("Course") << 0;
        QTest::newRow("Boss run") << 0;
    }

    void theSamplesTakesAreTheEditorsWithoutAllocating() {
        const auto scenario = unturnedSample();
        const Run run = simulate(scenario, findNamed(scenario->project.takes, QTest::currentDataTag())->take).value();
        CGame game(*scenario);
        game.start(run.take->start.position.value(), run.take->start.yaw.value());
        std::size_t events = 0;
        double farthest = 0.0;
        const std::size_t allocations = allocationsIn([&] {
            for (int tick = 1; tick <= run.ticks(); ++tick) {
                game.step(run.take->inputAt(tick - 1));
                events += game.tick.event_count;
                farthest = std::max({farthest, gapBetween(fromC(game.player.feet), run.player->frames[tick].feet),
                                     gapBetween(fromC(game.view.pose.eye), run.camera->frames[tick].pose.eye)});
            }
        });
        QCOMPARE(allocations, 0U);
        QCOMPARE(events, run.player->events.size());
        VERIFY_BELOW(farthest, 1e-3);
    }

    void anOriginShiftIsNotSeen() {
        Yard yard = Yard().actor(ActorKind::Turtle, {20, 0, 0});
        yard.project.volumes.push_back({{"Wide"},
                                        {.shape = {.position = {0, 0, -9}},
                                         .heading = Heading::Point,
                                         .point = {9, 4, -30},
                                         .overrides = {{2, 12.0f}}}});
        const Scenario here{yard.project, yard.stage()};
        const Vec3 offset(-100, 32, 64);
        yard.project.props[0].settings.position += offset;
        const Stage there = yard.stage();
        CGame still(here);
        CGame moved(here);
        ActorWorld switching(*here.stage.scene, {});
        moved.collision = callbacksOnto(switching);
        still.start(Vec3::Zero(), 0);
        moved.start(Vec3::Zero(), 0);
        for (int tick = 0; tick < 200; ++tick) {
            if (tick == 80) {
                switching = ActorWorld(*there.scene, {});
                sl_data_shift_origin(moved.data.get(), toC(offset), nullptr);
                sl_game_shift_origin(moved.game.get(), toC(offset), nullptr);
                sl_camera_shift_origin(moved.camera.get(), toC(offset), nullptr);
            }
            const TakeInput input{.move = {0.2f, -1.0f},
                                  .buttons = static_cast<std::uint8_t>(tick == 70 ? SL_BUTTON_JUMP : 0)};
            still.step(input);
            moved.step(input);
            VERIFY_NEAR(fromC(moved.view.pose.eye),
                        Vec3(fromC(still.view.pose.eye) + (tick >= 80 ? offset : Vec3::Zero())), 5e-3);
            VERIFY_NEAR(moved.view.pose.pitch, still.view.pose.pitch, 0.02);
        }
        sl_actor_state turtle;
        QCOMPARE(sl_game_actor(moved.game.get(), 0, &turtle, nullptr), SL_OK);
        VERIFY_NEAR(fromC(turtle.body.feet), Vec3(-80, 32, 64), 1e-2);
    }

    void aCameraWorksAloneWithVolumesFromCode() {
        const CHandle<sl_data> data(sl_data_create(), sl_data_destroy);
        sl_error error;
        QCOMPARE(sl_data_set(data.get(), "camera.walk.radus", 2, &error), SL_NOT_FOUND);
        VERIFY_CONTAINS(error.message, "Did you mean \"camera.walk.radius\"");
        QCOMPARE(sl_data_set(data.get(), "cutout.mode", 1.5f, &error), SL_BAD_ARGUMENT);
        QCOMPARE(sl_data_set(data.get(), "camera.walk.pitch", 0, &error), SL_OK);
        const sl_override far{"camera.walk.distance", 20};
        sl_volume volume = sl_volume_default();
        volume.centre.x = 50;
        volume.overrides = &far;
        volume.override_count = 1;
        QCOMPARE(sl_data_add_volume(data.get(), &volume, &error), SL_OK);
        volume.size.x = NAN;
        QCOMPARE(sl_data_add_volume(data.get(), &volume, &error), SL_BAD_ARGUMENT);

        sl_camera_input input = sl_camera_input_default();
        const auto camera = cameraByC(data.get(), input);
        sl_view view;
        sl_camera_update(camera.get(), 0.1, &input, nullptr, &view, nullptr);
        VERIFY_NEAR(fromC(view.pose.eye), Vec3(0, 1.5f, 6.5f), 1e-4);
        QCOMPARE(sl_camera_cut_amount(camera.get(), {0, 1.2f, 3}, {0, 0, 1}), 1.0f);
        QCOMPARE(sl_camera_force_volume(camera.get(), 0, 1, nullptr), SL_OK);
        sl_camera_update(camera.get(), 5.0, &input, nullptr, &view, nullptr);
        VERIFY_NEAR(view.pose.eye.z, 20.0, 1e-3);
        VERIFY_NEAR(fromC(sl_pose_to_engine(SL_ENGINE_UNREAL, view.pose, 1).eye), Vec3(-2000, 0, 150), 0.1);
        Box3 drawn;
        sl_camera_draw(
            camera.get(),
            [](void* box, sl_vec3 from, sl_vec3, int32_t kind) {
                static_cast<Box3*>(box)->extend(
                    kind == SL_LINE_VOLUME || kind == SL_LINE_ACTIVE_VOLUME ? fromC(from) : Vec3(50, 0, 0));
            },
            &drawn);
        VERIFY_NEAR(drawn.sizes(), Vec3(8, 4, 8), 1e-3);
        input.player.x = NAN;
        QCOMPARE(sl_camera_update(camera.get(), 0.1, &input, nullptr, &view, &error), SL_BAD_ARGUMENT);
        QCOMPARE(sl_camera_update(nullptr, 0.1, nullptr, nullptr, nullptr, nullptr), SL_BAD_ARGUMENT);
    }

    void upgradesReachTheGame() {
        const auto data = loadedByC(readFile(sourcePath("tests/fixtures/format-1/runtime.sldata")).value());
        sl_error error;
        std::uint32_t rounds = 0;
        QCOMPARE(sl_data_find_upgrade(data.get(), "Upgrade.Gun.Round", &rounds, &error), SL_NOT_FOUND);
        VERIFY_CONTAINS(error.message, "The nearest is Upgrade.Gun.Rounds");
        QCOMPARE(sl_data_find_upgrade(data.get(), "upgrade.gun.rounds", &rounds, &error), SL_OK);
        sl_loadout* made = nullptr;
        sl_loadout_create(data.get(), &made, nullptr);
        const CHandle<sl_loadout> loadout(made, sl_loadout_destroy);
        sl_loadout_set_rank(made, rounds, 2, nullptr);
        sl_rank_power power;
        sl_loadout_rank_power(made, rounds, &power, nullptr);
        QCOMPARE(power.values[0], 29.0f);
        sl_data_set_loadout(data.get(), made, nullptr);
        float damage = 0;
        sl_data_get(data.get(), "gun.damage", &damage, nullptr);
        QCOMPARE(damage, 29.0f);
        std::array<char, 6> text{};
        std::size_t length = 0;
        sl_data_describe(data.get(), rounds, 2, text.data(), text.size(), &length, nullptr);
        QVERIFY(std::string_view(text.data()).size() == 5 && length > 5);
    }

    void theStructsKeepTheSizesThatProgramsWereBuiltWith() {
        const std::vector<std::size_t> sizes{sizeof(sl_error),      sizeof(sl_pose),   sizeof(sl_ray),
                                             sizeof(sl_capsule),    sizeof(sl_hit),    sizeof(sl_camera_input),
                                             sizeof(sl_view),       sizeof(sl_cutout), sizeof(sl_shot),
                                             sizeof(sl_game_input), sizeof(sl_tick),   sizeof(sl_player),
                                             sizeof(sl_actor_state)};
        QCOMPARE(sizes, (std::vector<std::size_t>{256, 24, 32, 20, 36, 32, 64, 136, 572, 28, 840, 60, 64}));
        if (sizeof(void*) == 8) {
            QCOMPARE((std::vector{sizeof(sl_collision), sizeof(sl_override), sizeof(sl_volume), sizeof(sl_actor),
                                  sizeof(sl_rank_power)}),
                     (std::vector<std::size_t>{32, 16, 72, 32, 16}));
        }
    }

    void damagedDataIsRefusedByNameOrRunsSafely() {
        const std::string good = formatRuntimeData(buildRuntimeData(*sampleScenario()));
        sl_error error;
        for (const auto& [bytes, words] : {std::pair(good.substr(0, 900), "cut off after 900"),
                                           {replaced(good, "\n", "\r\n"), "damaged"},
                                           {"{}", "not Sightline's"},
                                           {"SLDT\3" + good.substr(5), "a newer Sightline"}}) {
            QVERIFY(!loadedByC(bytes, &error));
            VERIFY_CONTAINS(error.message, words);
        }
        Dice dice(5);
        int refused = 0;
        for (int attempt = 0; attempt < 400; ++attempt) {
            std::string bytes = good;
            bytes[static_cast<std::size_t>(dice.between(16, static_cast<float>(good.size() - 1)))] =
                static_cast<char>(dice.between(-128, 127));
            const std::uint32_t sum = checksumOf(std::string_view(bytes).substr(16));
            std::memcpy(&bytes[12], &sum, 4);
            const auto data = loadedByC(bytes);
            const sl_camera_input input = sl_camera_input_default();
            sl_view view{};
            sl_camera_update(cameraByC(data.get(), input).get(), 0.1, &input, nullptr, &view, nullptr);
            QVERIFY(fromC(view.pose.eye).allFinite());
            refused += data ? 0 : 1;
        }
        QVERIFY(refused > 100 && refused < 400);
    }
};

SIGHTLINE_SUITE(CApiTest)

} // namespace sightline

#include "c_api_test.moc"
