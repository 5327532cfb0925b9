#include "support/tours.h"

#include "audit/explore/explore.h"
#include "audit/find_floor.h"
#include "project/document/migration.h"
#include "project/document/overrides.h"
#include "project/document/project_file.h"
#include "support/suite.h"

namespace sightline {
namespace {

bool isEyeOutside(const Stage& stage, const Vec3& eye, const Vec3& feet) {
    const auto hit = stage.drawn->castRay(rayBetween(eye, eyesOf(stage.setup.settings.character.bodyAt(feet))));
    return hit && hit->backFace;
}

} // namespace

Yard newYard(bool withFloor) {
    Yard yard(withFloor);
    const Project defaults = projectWithDefaults();
    yard.project.game = defaults.game;
    yard.project.drawsBackFaces = defaults.drawsBackFaces;
    return yard;
}

Project cameraCase(const Path& name) {
    Warnings warnings;
    return openProject(sourcePath("tests/fixtures/camera") / name, {}, warnings).value();
}

std::shared_ptr<const Scenario> scenarioOf(const Project& project, const Stage* previous) {
    return std::make_shared<const Scenario>(
        Scenario{project, buildStage(project, previous != nullptr ? previous->level : loadLevel(project.level).value(),
                                     previous)});
}

std::shared_ptr<const Scenario> tiledScenario(Project project, std::size_t copies) {
    const Level tile = importLevel(project.level).value();
    const auto level = std::make_shared<const Level>(tiled(tile, copies * tile.mesh.triangles.size()));
    for (std::size_t copy = 1; copy < copies; ++copy) {
        const Vec3 cell = Eigen::Matrix<std::size_t, 3, 1>(copy % 5, 0, copy / 5).cast<float>();
        project.auditStarts.push_back({{"Start"}, *project.spawn.position + cell.cwiseProduct(tile.bounds.sizes())});
    }
    return std::make_shared<const Scenario>(Scenario{
        project,
        buildStage(project,
                   {.source = {}, .level = level, .collision = std::make_shared<const CollisionMesh>(*level)})});
}

std::vector<Building> buildings() {
    std::vector<Building> found;
    const auto add = [&](const std::string& name, const Path& file, const std::optional<Vec3>& spawn,
                         std::optional<float> scale = {}) {
        if (!file.empty()) {
            found.push_back({name, projectWithDefaults()});
            found.back().project.level = {.file = file, .scale = scale};
            found.back().project.spawn.position = spawn;
        }
    };
    add("godot_zdm2", sharedPath("levels/godot_zdm2/zdm2.glb"), Vec3(9.98f, -3.6162f, -0.68f));
    add("gazebo_garage", sharedPath("levels/gazebo_garage/meshes/parking_garage.dae"), Vec3(-9.63f, 16.9175f, 0.08f));
    add("kaykit_keep", sharedPath("levels/kaykit_keep/keep.glb"), Vec3(0.0f, 0.04f, 11.0f));
    add("fantasy_inn", sharedPath("levels/fantasy_inn/fantasy_game_inn.glb"), std::nullopt, 1.6f);
    add("godot_truck_town", sharedPath("levels/godot_truck_town/town_model.gltf"), Vec3(-12.28f, 5.1821f, 7.73f));
    add("fort", ownLevel().file, ownLevel().spawn);
    return found;
}

void addBuildingRows() {
    QTest::addColumn<int>("index");
    int index = 0;
    for (const Building& building : buildings()) {
        QTest::newRow(building.name.c_str()) << index++;
    }
}

std::vector<Stance> reachableStances(const Scenario& scenario, std::size_t count) {
    const FloorMap floor = findFloorNearSpawn(scenario, 60.0f).value();
    Dice dice(11);
    std::vector<Stance> stances(count);
    for (Stance& stance : stances) {
        stance.feet =
            floor.cells()[static_cast<std::size_t>(dice.between(0.0f, static_cast<float>(floor.cells().size() - 1)))]
                .feet;
        stance.yaw = dice.between(-180.0f, 180.0f);
    }
    return stances;
}

std::array<TourFigures, 3> measureTours(const Project& project, std::uint32_t tours, int seconds) {
    const auto base = scenarioOf(project);
    std::array<TourFigures, 3> figures;
    for (std::uint32_t seed = 1; seed <= tours; ++seed) {
        const auto take = std::make_shared<const Take>(explore(*base, {seconds * ticksPerSecond, seed}).value());
        for (std::size_t mode = 0; mode < figures.size(); ++mode) {
            Project changed = project;
            changed.game.view.camera.collision.mode = static_cast<CollisionMode>(mode);
            const Run run = simulate(scenarioOf(changed, &base->stage), take).value();
            figures[mode].pops += run.comfort.pops.value;
            figures[mode].armTravel += run.comfort.armTravel.value;
            figures[mode].secondsOutOfFrame += run.comfort.outOfFrame.value;
            for (std::size_t tick = 0; tick < run.camera->frames.size(); ++tick) {
                if (isEyeOutside(base->stage, run.camera->frames[tick].pose.eye, run.player->frames[tick].feet)) {
                    figures[mode].secondsOutside += tickSeconds;
                }
            }
        }
    }
    return figures;
}

Tours toursOf(const Scenario& scenario, std::uint32_t count, std::uint32_t firstSeed) {
    Tours tours;
    for (std::uint32_t seed = firstSeed; seed < firstSeed + count; ++seed) {
        tours.push_back(std::make_shared<const Take>(explore(scenario, {60 * ticksPerSecond, seed}).value()));
    }
    return tours;
}

CameraVerdict judgeCamera(Project project, const Stage& stage, const Tours& tours, std::vector<Run>& runs) {
    project.game.view.cutout.mode = CutoutMode::Off;
    project.game.view.camera.collision.mode = CollisionMode::Off;
    for (Volume& volume : project.volumes) {
        setOverride(volume.settings.overrides, slotOf(*schemaOf<ViewSettings>().find("camera.collision.mode")),
                    std::nullopt);
    }
    const auto scenario = scenarioOf(project, &stage);
    const std::vector<Run> before = std::exchange(runs, {});
    CameraVerdict verdict;
    double ticks = 0.0;
    for (std::size_t index = 0; index < tours.size(); ++index) {
        const Run& run =
            runs.emplace_back(simulate(scenario, tours[index], before.empty() ? nullptr : &before[index]).value());
        verdict.peakYawRate = std::max<double>(verdict.peakYawRate, run.comfort.yawRate.value);
        verdict.jolts += run.comfort.acceleration.value > 150.0f ? 1 : 0;
        for (std::size_t tick = 0; tick < run.camera->frames.size(); ++tick, ++ticks) {
            const Vec3& eye = run.camera->frames[tick].pose.eye;
            const Vec3& feet = run.player->frames[tick].feet;
            verdict.outside += isEyeOutside(stage, eye, feet) ? 1.0 : 0.0;
            const Vec3 arm = eye - eyesOf(stage.setup.settings.character.bodyAt(feet));
            verdict.distance += arm.norm();
            verdict.angle += degrees(std::asin(arm.normalized().y()));
        }
    }
    verdict.outside /= ticks;
    verdict.distance /= ticks;
    verdict.angle /= ticks;
    return verdict;
}

std::multimap<double, Project> rankSingleCameras(const Scenario& base, const Tours& tours, std::vector<Run>& runs,
                                                 double baseDistance, std::span<const float> scales) {
    std::multimap<double, Project> ranked;
    for (const float scale : scales) {
        for (const float pitch : {-12.0f, -6.0f, 0.0f, 6.0f, 12.0f, 18.0f}) {
            Project project = base.project;
            for (CircleSettings* circle : {&project.game.view.camera.walk, &project.game.view.camera.run}) {
                circle->distance = scale > 1.0f
                                       ? std::max(circle->distance, scale * base.project.game.view.camera.walk.distance)
                                       : scale * circle->distance;
                circle->radius *= std::min(scale, 1.0f);
                circle->pitch += pitch;
            }
            if (const CameraVerdict verdict = judgeCamera(project, base.stage, tours, runs);
                verdict.distance >= 0.5 * baseDistance) {
                ranked.emplace(verdict.outside, std::move(project));
            }
        }
    }
    return ranked;
}

std::optional<Hit> HostWorld::castRay(const Ray& ray) const {
    ++rays_;
    std::optional<Hit> hit = world_->castRay(ray);
    Ray rest = ray;
    while (hit && hit->backFace && !hitsBackFaces_) {
        rest = rayPast(rest, *hit);
        hit = rest.length > 0.0f ? world_->castRay(rest) : std::nullopt;
    }
    if (hit) {
        hit->distance += ray.length - rest.length;
        hit->backFace = false;
    }
    return hit;
}

std::vector<CameraRig> rigsAlong(const CameraScene& scene, float seconds, const std::function<Vec3(float)>& feetAt,
                                 float yaw) {
    std::vector<CameraRig> rigs(1);
    startCamera(rigs.back(), scene, {.player = feetAt(0.0f), .startYaw = yaw});
    for (int tick = 1; static_cast<float>(tick) * tickSeconds <= seconds; ++tick) {
        const Vec3 feet = feetAt(static_cast<float>(tick) * tickSeconds);
        CameraRig rig = rigs.back();
        tickCamera(rig, scene, {.player = feet, .ground = feet.y()});
        rigs.push_back(rig);
    }
    return rigs;
}

} // namespace sightline
