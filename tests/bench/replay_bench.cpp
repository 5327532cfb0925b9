#include "audit/explore/explore.h"
#include "bench/bullet_level.h"
#include "bench/race.h"
#include "project/document/presets.h"
#include "project/takes/take_file.h"
#include "simulation/replay/run.h"
#include "support/allocations.h"
#include "support/scenes.h"
#include "support/suite.h"
#include "support/tours.h"

#include <BulletCollision/CollisionDispatch/btGhostObject.h>
#include <BulletDynamics/Character/btKinematicCharacterController.h>
#include <fmt/format.h>

namespace sightline {
namespace {

constexpr int tenMinutes = 600 * ticksPerSecond;

std::shared_ptr<const Scenario> zdm2WithVolumes(std::size_t actors = 0) {
    Project project;
    project.level.file = sharedPath("levels/godot_zdm2/zdm2.glb");
    const LoadedLevel level = loadLevel(project.level).value();
    const Vec3 spawn = buildStage(project, level).setup.spawn;
    // A quarter of each kind, and every turtle strolls.
    for (const Stance& stance : stancesIn(buildStage(project, level), actors)) {
        project.actors.push_back(
            {{"Actor"},
             {static_cast<ActorKind>(project.actors.size() % 4), stance.feet, stance.yaw, 100.0f, {{4, 0}, {0, 4}}}});
    }
    std::vector<BuiltInPreset> outdoorPresets = builtInPresets();
    std::erase_if(outdoorPresets, [](const BuiltInPreset& preset) { return preset.name == indoorPresetName; });
    Dice dice(1);
    for (std::size_t index = 0; index < 200; ++index) {
        const Vec3 share(dice.between(0, 1), 0.0f, dice.between(0, 1));
        const Vec3 position = flat(level.level->bounds.min() + share.cwiseProduct(level.level->bounds.sizes())) +
                              up(spawn.y() + dice.between(-2, 6));
        project.volumes.push_back({{"Volume"},
                                   {.shape = {static_cast<ShapeKind>(index % 3),
                                              position,
                                              {dice.between(4, 12), 5, dice.between(4, 12)},
                                              dice.between(-180, 180)},
                                    .priority = static_cast<float>(index % 3),
                                    .overrides = outdoorPresets[index % outdoorPresets.size()].overrides}});
    }
    return std::make_shared<const Scenario>(Scenario{project, buildStage(project, level)});
}

/// It runs all the time, on a heading that changes on every tick as a recorded one does, and jumps and fires now and
/// then.
Take roamingTake(int ticks, bool allMoves = false) {
    Dice dice(2);
    Take take;
    float yaw = 0.0f;
    for (int tick = 0; tick < ticks; ++tick) {
        yaw = wrapDegrees(yaw + (tick % 90 == 0 ? dice.between(-120, 120) : 0.3f));
        TakeInput input{.move = toXZ(forwardOf(yaw)), .aim = Aim{yaw}};
        input.set(Button::Jump, tick % 200 == 0);
        input.set(Button::Fire, tick % 300 < 60);
        input.set(Button::Dash, allMoves && tick % 170 == 0);
        input.set(Button::Use, allMoves && tick % 50 == 0);
        input.set(Button::Glide, allMoves && tick % 400 < 120);
        take.record(input.rounded());
    }
    return take;
}

Contender simulating(const std::string& name, const std::shared_ptr<const Scenario>& scenario,
                     const std::shared_ptr<const Take>& take, const Run* previous = nullptr) {
    return {name, [=] { benchmark::DoNotOptimize(simulate(scenario, take, previous)); }};
}

/// "per second" is in seconds of the take, so it is the multiple of real time.
void replayCameraOnly(benchmark::State& state) {
    const auto scenario = zdm2WithVolumes();
    const auto run = simulate(scenario, std::make_shared<const Take>(roamingTake(tenMinutes)));
    race(state, {simulating("camera", scenario, run->take, &*run)}, tenMinutes / ticksPerSecond);
    double active = 0.0;
    for (const WeightSpan& span : run->camera->weights) {
        active += static_cast<double>(span.weights.size()) / tenMinutes;
    }
    state.counters["active volumes"] = active;
}

void replayInFull(benchmark::State& state) {
    race(state, {simulating("full", zdm2WithVolumes(), std::make_shared<const Take>(roamingTake(tenMinutes)))},
         tenMinutes / ticksPerSecond);
}

void replayWithActors(benchmark::State& state) {
    const auto take = std::make_shared<const Take>(roamingTake(tenMinutes, true));
    race(state, {simulating("100 actors", zdm2WithVolumes(100), take), simulating("none", zdm2WithVolumes(), take)},
         tenMinutes / ticksPerSecond);
}

void replayAnHour(benchmark::State& state) {
    const auto scenario = zdm2WithVolumes();

    const double before = heapInUse();
    Warnings warnings;
    const auto hour = simulate(scenario, std::make_shared<const Take>(
                                             parseTake(formatTake(roamingTake(6 * tenMinutes)), "", warnings).value()));
    state.counters["MB"] = (heapInUse() - before) / 1e6;
    race(state,
         {simulating("six minutes", scenario, std::make_shared<const Take>(roamingTake(tenMinutes * 6 / 10))),
          simulating("an hour", scenario, hour->take)},
         360);
}

/// Compares a camera tick with everything off against one with a new project's cutout and calm collision.
void indoorTick(benchmark::State& state, bool withVolumes) {
    const auto base = zdm2WithVolumes();
    Project off = base->project;
    off.volumes.resize(withVolumes ? off.volumes.size() : 0);
    Project on = off;
    on.game = buildings().front().project.game;
    on.drawsBackFaces = false;
    on.game.view.camera.collision.mode = CollisionMode::Calm;
    const auto indoors = scenarioOf(on, &base->stage);
    const Run run =
        simulate(indoors, std::make_shared<const Take>(explore(*indoors, {tenMinutes / 2}).value())).value();
    const auto tickThrough = [&run](const CameraScene& scene, const auto& afterTick) {
        CameraRig rig = run.camera->checkpoints.front();
        for (const PlayerFrame& player : run.player->frames) {
            tickCamera(
                rig, scene,
                {.player = player.feet, .ground = player.onFloor ? std::optional(player.feet.y()) : std::nullopt});
            afterTick();
        }
        benchmark::DoNotOptimize(rig);
    };
    const auto plain = scenarioOf(off, &base->stage);
    const Contender both{"both on", [&] { tickThrough(indoors->stage.cameraScene(), [] {}); }};
    race(state, {{"off", [&] { tickThrough(plain->stage.cameraScene(), [] {}); }}, both}, run.player->frames.size());

    HostWorld world(*indoors->stage.cameraWorld);
    double mostRays = 0.0;
    double rays = 0.0;
    tickThrough(indoors->stage.setup.cameraScene(&world), [&] {
        const double count = world.takeRayCount();
        mostRays = std::max(mostRays, count);
        rays += count;
    });
    state.counters["most rays"] = mostRays;
    state.counters["mean rays"] = rays / static_cast<double>(run.player->frames.size());
    state.counters["allocations"] = static_cast<double>(allocationsIn(both.run));
}

/// Prints a row of the manual's table: three bot tours of two minutes in each collision mode.
void collisionModes(benchmark::State& state) {
    constexpr int tours = 3;
    constexpr int seconds = 120;
    const Building building = buildings().at(static_cast<std::size_t>(state.range(0)));
    std::string row = building.name;
    while (state.KeepRunning()) {
        for (const TourFigures& mode : measureTours(building.project, tours, seconds)) {
            row += fmt::format(" | {:.1f}% outside, {} pops, {:.0f} m", 100.0 * mode.secondsOutside / (tours * seconds),
                               mode.pops, mode.armTravel);
        }
    }
    state.SetLabel(row);
}

void characterStep(benchmark::State& state) {
    const auto scenario = zdm2WithVolumes();
    const Stage& stage = scenario->stage;
    const CharacterSettings settings;
    const auto take = std::make_shared<const Take>(roamingTake(tenMinutes / 5));
    const auto run = simulate(scenario, take);

    Mesh mesh = stage.level.level->mesh;
    btGhostPairCallback ghostPairs;
    BulletLevel bullet(mesh);
    bullet.broadphase.getOverlappingPairCache()->setInternalGhostPairCallback(&ghostPairs);
    btCapsuleShape capsule(settings.radius, settings.height - 2.0f * settings.radius);
    btPairCachingGhostObject ghost;
    ghost.setCollisionShape(&capsule);
    ghost.setCollisionFlags(btCollisionObject::CF_CHARACTER_OBJECT);
    btKinematicCharacterController controller(&ghost, &capsule, settings.stepHeight, btVector3(0, 1, 0));
    controller.setGravity(btVector3(0, -settings.gravity, 0));
    controller.setMaxSlope(radians(settings.maxSlope));
    bullet.world.addCollisionObject(&ghost, btBroadphaseProxy::CharacterFilter, btBroadphaseProxy::StaticFilter);

    const auto ours = [&] {
        CharacterState character = run->player->checkpoints.front().character;
        for (const TakeRow& row : take->rows) {
            tickCharacter(character, *stage.scene, settings,
                          {fromXZ(row.input.move, 0.0f), row.input.holds(Button::Jump)});
        }
        benchmark::DoNotOptimize(character);
    };
    const auto theirs = [&] {
        for (const TakeRow& row : take->rows) {
            // The two would drift apart, so Bullet's is put where ours is every two seconds.
            if (row.tick % ticksPerCheckpoint == 0) {
                controller.warp(toBullet(run->player->frames[static_cast<std::size_t>(row.tick)].feet +
                                         up(settings.height / 2.0f + 0.05f)));
            }
            controller.setWalkDirection(toBullet(fromXZ(row.input.move, 0.0f) * settings.runSpeed * tickSeconds));
            if (row.input.holds(Button::Jump) && controller.canJump()) {
                controller.jump(btVector3(0, std::sqrt(2.0f * settings.gravity * settings.jumpHeight), 0));
            }
            controller.updateAction(&bullet.world, tickSeconds);
        }
    };
    race(state, {{"Sightline", ours}, {"Bullet", theirs}}, take->rows.size());
    bullet.world.removeCollisionObject(&ghost);
}

BENCHMARK(replayCameraOnly)->Iterations(15)->Unit(benchmark::kMillisecond);
BENCHMARK(replayInFull)->Iterations(7)->Unit(benchmark::kMillisecond);
BENCHMARK(replayWithActors)->Iterations(7)->Unit(benchmark::kMillisecond);
BENCHMARK(replayAnHour)->Iterations(3)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(indoorTick, volumes, true)->Iterations(15)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(indoorTick, noVolumes, false)->Iterations(15)->Unit(benchmark::kMillisecond);
BENCHMARK(collisionModes)->DenseRange(0, 4)->Iterations(1)->Unit(benchmark::kSecond);
BENCHMARK(characterStep)->Iterations(5)->Unit(benchmark::kMillisecond);

} // namespace

} // namespace sightline
