#include "project/document/overrides.h"
#include "project/document/project_file.h"
#include "project/properties/game_properties.h"
#include "project/tables/table_file.h"
#include "support/allocations.h"
#include "support/c_game.h"
#include "support/suite.h"

namespace sightline {
namespace {

Volume volumeAt(const std::string& name, std::uint32_t id, const Vec3& position, float distance) {
    const Slot slot = slotOf(*schemaOf<ViewSettings>().find("camera.walk.distance"));
    return {{.name = name, .id = id},
            {.shape = {.position = position, .size = {12, 8, 12}}, .overrides = {{slot, distance}}}};
}

sl_status reloadWith(CGame& game, const Yard& yard) {
    const std::string bytes = bytesOf(scenarioOf(yard));
    return sl_data_reload(game.data.get(), bytes.data(), bytes.size(), nullptr);
}

/// Returns the eye's longest step while the player stands still.
float longestStepOf(CGame& game, int ticks) {
    float longest = 0.0f;
    for (int tick = 0; tick < ticks; ++tick) {
        const Vec3 before = game.eye();
        game.step({});
        longest = std::max(longest, (game.eye() - before).norm());
    }
    return longest;
}

float armOf(const CGame& game) { return (game.eye() - fromC(game.view.centre) - up(game.view.aim.height)).norm(); }

/// The gun's damage is bound to Gun.Rounds, whose second rank gives `damage`.
Yard yardWithUpgrades(float damage, const std::string& firstUpgrade = "") {
    Yard yard = Yard().target({0, 0, -6});
    const auto upgrade = [](const std::string& tag) {
        return "{'tag': '" + tag + "', 'top_rank': 2, 'powers': [{'name': 'Damage', 'row': 'Gun.Rounds.Damage'}]}";
    };
    std::string text = "{'format': 1, 'ranks': [1, 2], 'rows': [{'tag': 'Gun.Rounds.Damage', 'values': [10, " +
                       std::to_string(static_cast<int>(damage)) +
                       "]}, {'tag': 'Loose', 'values': [1, 3]}], 'upgrades': [" +
                       (firstUpgrade.empty() ? "" : upgrade(firstUpgrade) + ",") + upgrade("Gun.Rounds") + "]}";
    std::ranges::replace(text, '\'', '"');
    Warnings warnings;
    yard.project.tables.push_back(
        {"gun.upgrades", std::make_shared<const CurveTable>(parseTable(text, "gun", warnings).value())});
    yard.project.bindings =
        parseProject(
            R"({"bindings": [{"property": "gun.damage", "upgrade": "Gun.Rounds", "power": "Damage", "operation": "set"}]})",
            "/a.sightline", warnings)
            .value()
            .bindings;
    return yard;
}

float healthOf(const CGame& game, std::uint32_t actor) {
    sl_actor_state state{};
    sl_game_actor(game.game.get(), actor, &state, nullptr);
    return state.health;
}

std::string savedBy(const CGame& game, const sl_loadout* loadout) {
    std::size_t size = 0;
    sl_save(game.camera.get(), game.game.get(), loadout, nullptr, 0, &size, nullptr);
    std::string bytes(size, '\0');
    sl_save(game.camera.get(), game.game.get(), loadout, bytes.data(), size, &size, nullptr);
    return bytes;
}

} // namespace

class LiveTest : public QObject {
    Q_OBJECT

private slots:
    void aReloadInMidBlendIsNotSeenEvenIfTheVolumesChangeTheirOrder() {
        Yard yard;
        yard.project.volumes = {volumeAt("Near", 1, {0, 2, -10}, 3), volumeAt("Far", 2, {0, 2, -24}, 14)};
        const Scenario scenario = scenarioOf(yard);
        std::swap(yard.project.volumes[0], yard.project.volumes[1]);
        yard.project.volumes.insert(yard.project.volumes.begin(), volumeAt("Elsewhere", 3, {90, 2, 0}, 20));
        CGame steady(scenario);
        CGame reloaded(scenario);
        steady.start(Vec3::Zero(), 0);
        reloaded.start(Vec3::Zero(), 0);
        for (int tick = 0; tick < 300; ++tick) {
            if (tick % 37 == 36) {
                QCOMPARE(reloadWith(reloaded, yard), SL_OK);
            }
            const TakeInput input{.move = {0.1f, -1.0f}, .look = {4.0f, 1.0f}};
            steady.step(input);
            reloaded.step(input);
            VERIFY_NEAR(reloaded.eye(), steady.eye(), 1e-4);
        }
        QCOMPARE(sl_data_volume_name(reloaded.data.get(), 0), "Near");
        QCOMPARE(sl_data_volume_name(reloaded.data.get(), 2), "Elsewhere");
        QVERIFY(sl_data_revision(reloaded.data.get()) != sl_data_revision(steady.data.get()));
    }

    void aReloadBringsNewValuesAndKeepsWhatTheGameSet() {
        Yard yard = Yard().target({5, 0, 0}, "Old").target({0, 0, -6}, "Kept");
        const Scenario scenario = scenarioOf(yard);
        CGame game(scenario);
        game.start(Vec3::Zero(), 0);
        sl_data_set(game.data.get(), "camera.walk.fov", 77, nullptr);
        game.run(2, {.buttons = SL_BUTTON_FIRE});
        game.run(60);
        const float health = healthOf(game, 1);
        VERIFY_BELOW(health, healthOf(game, 0));

        yard.project.actors.erase(yard.project.actors.begin());
        yard.project.volumes = {volumeAt("New", 1, {0, 2, 0}, 12)};
        QCOMPARE(reloadWith(game, yard), SL_OK);
        VERIFY_BELOW(longestStepOf(game, 120), 0.5f);
        VERIFY_NEAR(armOf(game), 12.0, 0.01);
        QCOMPARE(game.view.pose.fov, 77.0f);
        QCOMPARE(healthOf(game, 1), health);
        sl_actor_state gone;
        QCOMPARE(sl_game_actor(game.game.get(), 0, &gone, nullptr), SL_NOT_FOUND);
    }

    void badDataIsRefusedAndTheOldStays() {
        const std::string good = bytesOf(*sampleScenario());
        const auto data = loadedByC(good);
        const std::uint32_t revision = sl_data_revision(data.get());
        const std::uint32_t volumes = sl_data_volume_count(data.get());
        sl_error error;
        for (std::size_t size = 0; size < good.size(); size += 97) {
            QCOMPARE(sl_data_reload(data.get(), good.data(), size, &error), SL_BAD_DATA);
            QCOMPARE(sl_data_load_level(data.get(), "a", good.data(), size, {}, 0, &error), SL_BAD_DATA);
        }
        QCOMPARE(sl_data_revision(data.get()), revision);
        QCOMPARE(sl_data_volume_count(data.get()), volumes);
    }

    void twoPlayersHaveTheirOwnLoadoutsOverOneDataThroughAReload() {
        const Scenario scenario = scenarioOf(yardWithUpgrades(30));
        CGame one(scenario);
        one.start(Vec3::Zero(), 0);
        const auto first = loadoutByC(one.data.get());
        const auto second = loadoutByC(one.data.get());
        sl_loadout_set_rank(first.get(), 0, 1, nullptr);
        sl_loadout_set_rank(second.get(), 0, 2, nullptr);
        const auto damageOf = [](const CHandle<sl_loadout>& loadout) {
            float damage = 0;
            sl_loadout_get(loadout.get(), "gun.damage", &damage, nullptr);
            return damage;
        };
        const auto damageOfAShot = [&] {
            const float before = healthOf(one, 0);
            one.run(1, {.buttons = SL_BUTTON_FIRE});
            one.run(40);
            return before - healthOf(one, 0);
        };
        QCOMPARE(sl_game_set_loadout(one.game.get(), second.get(), nullptr), SL_OK);
        QCOMPARE(sl_camera_set_loadout(one.camera.get(), second.get(), nullptr), SL_OK);
        QCOMPARE(damageOfAShot(), 30.0f);
        QCOMPARE(damageOf(first), 10.0f);

        QCOMPARE(reloadWith(one, yardWithUpgrades(45, "Gun.Added")), SL_OK);
        QCOMPARE(damageOfAShot(), 45.0f);
        QCOMPARE(damageOf(first), 10.0f);
        QCOMPARE(damageOf(second), 45.0f);
        sl_shot shot;
        QCOMPARE(sl_loadout_trace_shot(first.get(), &one.collision, {}, {0, 45, 2}, &shot, nullptr), SL_OK);
        VERIFY_BELOW(shot.end.z, -1.0f);
    }

    void upgradesPowersAndRowsCanBeListed() {
        const auto data = loadedByC(bytesOf(scenarioOf(yardWithUpgrades(30))));
        QCOMPARE(sl_data_upgrade_count(data.get()), 1U);
        sl_upgrade upgrade{};
        upgrade.size = sizeof upgrade;
        QCOMPARE(sl_data_get_upgrade(data.get(), 0, &upgrade, nullptr), SL_OK);
        QCOMPARE(upgrade.tag, "Gun.Rounds");
        QCOMPARE(upgrade.top_rank, 2);
        sl_power power{};
        power.size = sizeof power;
        QCOMPARE(sl_data_get_power(data.get(), 0, 0, &power, nullptr), SL_OK);
        QCOMPARE(power.row, "Gun.Rounds.Damage");
        sl_rank_power ranked;
        QCOMPARE(sl_data_rank_power(data.get(), 0, 2, &ranked, nullptr), SL_OK);
        QCOMPARE(ranked.values[0], 30.0f);
        QCOMPARE(sl_data_row_count(data.get()), 2U);
        QCOMPARE(sl_data_row_tag(data.get(), 1), "Loose");
        QCOMPARE(sl_data_row_tag(data.get(), 2), nullptr);
        float value = 0;
        QCOMPARE(sl_data_evaluate(data.get(), "loose", 1.5f, &value, nullptr), SL_OK);
        QCOMPARE(value, 2.0f);
        sl_error error;
        QCOMPARE(sl_data_evaluate(data.get(), "Lose", 1, &value, &error), SL_NOT_FOUND);
        VERIFY_CONTAINS(error.message, "Loose");
    }

    void aStreamedLevelComesAndGoesWithoutAPop() {
        const Scenario scenario = scenarioOf(Yard());
        CGame game(scenario);
        game.start(Vec3::Zero(), 0);
        game.run(5);
        const float base = armOf(game);
        Yard cave = Yard().target({0, 0, -23}, "Bat").add("Pillar", {4, 0, 4}, {5, 3, 5});
        cave.project.props.back().settings.neverCut = true;
        cave.project.volumes = {volumeAt("Cave", 1, {0, 2, -20}, 14)};
        const std::string bytes = bytesOf(scenarioOf(cave));
        for (int visit = 0; visit < 2; ++visit) {
            // A quarter turn to the right takes -Z to +X.
            QCOMPARE(sl_data_load_level(game.data.get(), "cave", bytes.data(), bytes.size(), {-20, 0, 0}, 90, nullptr),
                     SL_OK);
            VERIFY_BELOW(longestStepOf(game, 120), 0.6f);
            VERIFY_NEAR(armOf(game), 14.0, 0.01);
            sl_actor_state bat;
            QCOMPARE(sl_game_actor(game.game.get(), 0, &bat, nullptr), SL_OK);
            VERIFY_NEAR(fromC(bat.body.feet), Vec3(3, 0, 0), 1e-3);
            QCOMPARE(sl_data_object_flags(game.data.get(), "Pillar"), SL_FLAG_NEVER_CUT);

            QCOMPARE(sl_data_unload_level(game.data.get(), "cave", nullptr), SL_OK);
            VERIFY_BELOW(longestStepOf(game, 120), 0.6f);
            VERIFY_NEAR(armOf(game), base, 0.01);
            QCOMPARE(sl_data_object_flags(game.data.get(), "Pillar"), 0U);
        }
        QCOMPARE(sl_data_volume_count(game.data.get()), 1U);
        QCOMPARE(sl_data_unload_level(game.data.get(), "cave", nullptr), SL_NOT_FOUND);
    }

    void volumesOfEveryShapeAreAddedMovedAndRemoved() {
        const Scenario scenario = scenarioOf(Yard());
        for (const int32_t shape : {SL_SHAPE_BOX, SL_SHAPE_SPHERE, SL_SHAPE_CYLINDER, SL_SHAPE_PRISM}) {
            CGame game(scenario);
            game.start(Vec3::Zero(), 0);
            const sl_override wide{"camera.walk.distance", 14};
            sl_volume volume = sl_volume_default();
            volume.shape = shape;
            volume.centre = {60, 1, 0};
            volume.size = {12, 12, 12};
            volume.overrides = &wide;
            volume.override_count = 1;
            const std::array<sl_vec3, 3> corners{{{-9, 0, 6}, {9, 0, 6}, {0, 0, -12}}};
            QCOMPARE(shape == SL_SHAPE_PRISM ? sl_data_add_prism(game.data.get(), &volume, corners.data(), 3, nullptr)
                                             : sl_data_add_volume(game.data.get(), &volume, nullptr),
                     SL_OK);
            game.run(60);
            QCOMPARE(sl_camera_volume_weight(game.camera.get(), 0), 0.0f);
            QCOMPARE(sl_data_move_volume(game.data.get(), 0, {0, 1, 0}, 30, nullptr), SL_OK);
            VERIFY_BELOW(longestStepOf(game, 90), 0.6f);
            QCOMPARE(sl_camera_volume_weight(game.camera.get(), 0), 1.0f);
            QCOMPARE(sl_data_remove_volume(game.data.get(), 0, nullptr), SL_OK);
            VERIFY_BELOW(longestStepOf(game, 90), 0.6f);
            QCOMPARE(sl_camera_volume_weight(game.camera.get(), 0), 0.0f);
            QCOMPARE(sl_data_move_volume(game.data.get(), 0, {}, 0, nullptr), SL_BAD_ARGUMENT);
        }
    }

    void actorsAreMovedRemovedAndSpawnedInARunningGame() {
        const Scenario scenario = scenarioOf(Yard().target({9, 0, 0}, "Dummy"));
        CGame game(scenario);
        game.start(Vec3::Zero(), 0);
        const auto hitsSomething = [&] {
            game.run(40);
            game.run(1, {.buttons = SL_BUTTON_FIRE});
            return game.tick.shot.has_hit != 0 && game.tick.shot.hit.kind == SL_OBJECT_TARGET;
        };
        std::uint32_t dummy = 9;
        QCOMPARE(sl_data_find_actor(game.data.get(), "Dummy", &dummy, nullptr), SL_OK);
        QVERIFY(!hitsSomething());
        QCOMPARE(sl_game_move_actor(game.game.get(), dummy, {0, 0, -5}, 0, nullptr), SL_OK);
        QVERIFY(hitsSomething());
        QCOMPARE(sl_game_spawn_actor(game.game.get(), dummy, nullptr), SL_OK);
        QVERIFY(!hitsSomething());
        QCOMPARE(sl_data_move_actor(game.data.get(), dummy, {0, 0, -4}, 0, nullptr), SL_OK);
        QVERIFY(hitsSomething());
        QCOMPARE(sl_data_remove_actor(game.data.get(), dummy, nullptr), SL_OK);
        QVERIFY(!hitsSomething());
    }

    void aCopyAndASavedGameGoOnExactly() {
        const auto scenario = sampleScenario();
        const Take& take = *findNamed(scenario->project.takes, "Course")->take;
        for (const int savedAt : {take.ticks / 5, take.ticks / 2, 4 * take.ticks / 5}) {
            std::array games{CGame(*scenario), CGame(*scenario)};
            auto& [played, restored] = games;
            for (CGame& game : games) {
                game.start(take.start.position.value(), take.start.yaw.value());
            }
            const auto playOn = [&](CGame& game, int from, int to) {
                for (int tick = from; tick < to; ++tick) {
                    game.step(take.inputAt(tick));
                }
            };
            playOn(played, 0, savedAt);
            const auto spareCamera = cameraByC(played.data.get(), sl_camera_input_default());
            sl_game* made = nullptr;
            sl_game_create(played.data.get(), &played.collision, &made, nullptr);
            const CHandle<sl_game> spareGame(made, sl_game_destroy);
            QCOMPARE(sl_camera_copy(spareCamera.get(), played.camera.get(), nullptr), SL_OK);
            QCOMPARE(sl_game_copy(spareGame.get(), played.game.get(), nullptr), SL_OK);
            const std::string saved = savedBy(played, nullptr);
            playOn(played, savedAt, take.ticks);
            const Vec3 eye = played.eye();

            sl_camera_copy(played.camera.get(), spareCamera.get(), nullptr);
            sl_game_copy(played.game.get(), spareGame.get(), nullptr);
            playOn(played, savedAt, take.ticks);
            QCOMPARE(played.eye(), eye);

            QCOMPARE(sl_restore(restored.camera.get(), restored.game.get(), nullptr, saved.data(), saved.size() - 1,
                                nullptr),
                     SL_BAD_DATA);
            QCOMPARE(
                sl_restore(restored.camera.get(), restored.game.get(), nullptr, saved.data(), saved.size(), nullptr),
                SL_OK);
            playOn(restored, savedAt, take.ticks);
            QCOMPARE(fromC(restored.player.feet), fromC(played.player.feet));
            for (std::uint32_t actor = 0; actor < sl_data_actor_count(played.data.get()); ++actor) {
                QCOMPARE(healthOf(restored, actor), healthOf(played, actor));
            }
            QCOMPARE(sl_camera_copy(restored.camera.get(), played.camera.get(), nullptr), SL_BAD_ARGUMENT);
        }
    }

    void aSavedGameOfFormatOneOpensWithALaterExport() {
        const Path fixture = sourcePath("tests/fixtures/format-2/game.saved");

        const std::string saved = readFile(fixture).value();
        Yard yard = yardWithUpgrades(45, "Gun.Added").target({7, 0, 0}, "Added");
        std::swap(yard.project.actors[0], yard.project.actors[1]);
        const Scenario scenario = scenarioOf(yard);
        CGame game(scenario);
        game.start(Vec3::Zero(), 0);
        const auto loadout = loadoutByC(game.data.get());
        QCOMPARE(sl_restore(game.camera.get(), game.game.get(), loadout.get(), saved.data(), saved.size(), nullptr),
                 SL_OK);
        game.step({});
        float damage = 0;
        sl_loadout_get(loadout.get(), "gun.damage", &damage, nullptr);
        QCOMPARE(damage, 45.0f);
        QCOMPARE(healthOf(game, 0) - healthOf(game, 1), 30.0f);
        VERIFY_NEAR(fromC(game.player.feet), Vec3(0, 0, 2), 0.02);
    }

    void anErrorNamesTheWrongArgument() {
        const Scenario scenario = scenarioOf(Yard());
        CGame game(scenario);
        game.start(Vec3::Zero(), 0);
        sl_error error;
        sl_view view;
        sl_shot shot;
        sl_camera_input input = sl_camera_input_default();
        const auto names = [&](sl_status status, const char* argument) {
            return status == SL_BAD_ARGUMENT && QString(error.message).contains(argument);
        };
        QVERIFY2(names(sl_camera_update(nullptr, 0.1, &input, nullptr, &view, &error), "camera"), error.message);
        QVERIFY2(names(sl_camera_update(game.camera.get(), NAN, &input, nullptr, &view, &error), "seconds"),
                 error.message);
        input.look_pitch = INFINITY;
        QVERIFY2(names(sl_camera_update(game.camera.get(), 0.1, &input, nullptr, &view, &error), "look_pitch"),
                 error.message);
        QVERIFY2(names(sl_trace_shot(game.data.get(), &game.collision, {NAN, 0, 0}, {}, &shot, &error), "feet"),
                 error.message);
        QVERIFY2(names(sl_trace_shot(game.data.get(), nullptr, {}, {}, &shot, &error), "collision"), error.message);
        QVERIFY2(names(sl_game_teleport(game.game.get(), {}, NAN, &error), "yaw"), error.message);
    }

    void theVersionsAgreeAndTheDataKnowsItsTurnAndSpawn() {
        const QStringList parts = QString(sl_version()).split('.');
        QCOMPARE(sl_version_number(), 10000 * parts.at(0).toUInt() + 100 * parts.at(1).toUInt() + parts.at(2).toUInt());
        Yard yard;
        yard.project.spawn.position = Vec3(0, 0, -4);
        yard.project.exporting = {.engine = Engine::Unity, .turn = QuarterTurn::OfEngine};
        const auto data = loadedByC(bytesOf(scenarioOf(yard)));
        QCOMPARE(sl_data_turn(data.get()), 180.0f);
        sl_vec3 feet;
        float yaw = 0;
        QCOMPARE(sl_data_get_spawn(data.get(), &feet, &yaw, nullptr), SL_OK);
        VERIFY_NEAR(fromC(feet), Vec3(0, 0, 4), 0.02);
        VERIFY_NEAR(std::abs(yaw), 180.0, 1e-3);
    }
};

SIGHTLINE_SUITE(LiveTest)

} // namespace sightline

#include "live_test.moc"
