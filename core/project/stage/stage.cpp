#include "stage/stage.h"

#include "scene/auto_spawn.h"

namespace sightline {
namespace {

void stageProps(Stage& stage, const Project& project, const Stage* previous) {
    const std::size_t known = previous != nullptr ? previous->props.size() : 0;
    std::vector<SharedCollisionMesh> collision;
    std::size_t next = 0; // Edits keep the order, so the match is nearly always the one after the last.
    for (const Prop& prop : project.props) {
        std::size_t tried = 0;
        while (tried < known && previous->props[(next + tried) % known].settings != prop.settings) {
            ++tried;
        }
        if (tried < known) {
            const std::size_t same = (next + tried) % known;
            stage.props.push_back(previous->props[same]);
            collision.push_back(previous->scene->props()[same]);
            next = same + 1;
        } else {
            stage.props.push_back({prop.settings, std::make_shared<const Mesh>(propMesh(prop.settings))});
            collision.push_back(std::make_shared<const CollisionMesh>(*stage.props.back().mesh));
        }
    }
    const bool unchanged = previous != nullptr && previous->scene->level() == stage.level.collision &&
                           previous->scene->props() == collision;
    stage.scene = unchanged ? previous->scene
                            : std::make_shared<const CollisionScene>(stage.level.collision, std::move(collision));
}

void stageSpawn(Stage& stage, const Project& project, const Stage* previous) {
    GameSetup& setup = stage.setup;
    const Box3& bounds = stage.scene->bounds();
    setup.spawnYaw = project.spawn.yaw;
    stage.spawnIsAutomatic = !project.spawn.position;
    if (project.spawn.position) {
        setup.spawn = *project.spawn.position;
    } else if (previous != nullptr && previous->spawnIsAutomatic && previous->scene == stage.scene) {
        setup.spawn = previous->setup.spawn;
    } else {
        const Vec3 overTheMiddle = bounds.isEmpty() ? Vec3::Zero() : Vec3(flat(bounds.center()) + up(bounds.max().y()));
        const Vec3 found = findSpawn(*stage.scene, CharacterSettings(), 0.0f).value_or(overTheMiddle);
        setup.spawn = (found * 1000.0f).array().round() / 1000.0f;
    }
    constexpr float fallBelowLevel = 15.0f;
    setup.killHeight = std::min(bounds.isEmpty() ? 0.0f : bounds.min().y(), setup.spawn.y()) - fallBelowLevel;
    stage.spawnHasFloor =
        stage.scene->castRay({setup.spawn + up(0.5f), up(-1.0f), setup.spawn.y() - setup.killHeight}).has_value();
}

} // namespace

Result<LoadedLevel> loadLevel(const LevelSource& source, const Progress& progress) {
    if (source.file.empty()) {
        return LoadedLevel{source};
    }
    auto imported = importLevel(source, progress);
    if (!imported) {
        return fail(imported.error());
    }
    const auto level = std::make_shared<const Level>(std::move(*imported));
    return LoadedLevel{source, level, std::make_shared<const CollisionMesh>(*level)};
}

std::size_t Stage::triangles() const {
    std::size_t count = level.level ? level.level->mesh.triangles.size() : 0;
    for (const StagedProp& prop : props) {
        count += prop.mesh->triangles.size();
    }
    return count;
}

Box3 Stage::bounds() const {
    const Box3 all = level.level ? scene->bounds().merged(level.level->bounds) : scene->bounds();
    return all.isEmpty() ? Box3(Vec3::Zero()) : all;
}

Warnings Stage::warnings() const {
    Warnings found = level.level ? level.level->warnings : Warnings();
    if (!spawnHasFloor) {
        found.push_back({"", "spawn.position",
                         spawnIsAutomatic ? "no floor was found to stand on. Check level.scale and level.up."
                                          : "there is no floor under the spawn, so the player will fall."});
    }
    return found;
}

Stage buildStage(const Project& project, LoadedLevel level, const Stage* previous) {
    Stage stage;
    stage.level = std::move(level);
    stage.setup.settings = project.game;
    for (const Actor& actor : project.actors) {
        stage.setup.targets.push_back({actor.position, actor.health});
    }
    stageProps(stage, project, previous);
    stageSpawn(stage, project, previous);
    return stage;
}

PropertyValue automaticValue(const Stage& stage, const Property& property) {
    if (property.key == "spawn.position") {
        return {.vector = stage.setup.spawn};
    }
    return {.number = property.key == "level.scale" && stage.level.level ? stage.level.level->metresPerUnit : 0.0f};
}

std::string nameOf(ObjectId object, const Project& project, const Stage& stage) {
    switch (object.kind) {
    case ObjectKind::Prop:
        return project.props[object.index].identity.name;
    case ObjectKind::Target:
        return project.actors[object.index].identity.name;
    case ObjectKind::Level:
        break;
    }
    return stage.level.level->objects[object.index].name;
}

CameraRig rigAtRest(const GameSetup& setup, const Vec3& feet, float yaw, std::optional<float> pitch, float runShare) {
    const CameraInput input{.player = feet, .startYaw = yaw};
    CameraRig rig = startRig(setup.settings.view, setup.volumes, input, runShare);
    if (pitch) {
        rig.mixed.camera.walk.pitch = rig.mixed.camera.run.pitch = *pitch;
        rig.camera = startCamera(rig.mixed.camera, input, runShare, rig.camera.guidance);
    }
    return rig;
}

} // namespace sightline
