#include "simulation/stage/stage.h"

#include "base/text/encoding.h"
#include "game/camera_cues.h"
#include "level/scene/auto_spawn.h"
#include "level/scene/miniature.h"
#include "project/document/conflict_list.h"
#include "project/document/presets.h"
#include "project/document/signals.h"
#include "project/properties/game_properties.h"

namespace sightline {
namespace {

ObjectFlags resolveObjectFlags(const Project& project, const Level& level, Warnings& unresolved) {
    std::map<std::string_view, const ImportedObject*> edits;
    for (const ImportedObject& edit : project.imported) {
        edits[edit.identity.name] = &edit;
    }
    auto unmatched = edits;
    ObjectFlags objectFlags;
    for (const LevelObject& object : level.objects) {
        const auto edit = edits.find(object.name);
        const bool edited = edit != edits.end();
        objectFlags.drawn.push_back(object.drawn && (!edited || edit->second->drawn));
        objectFlags.collides.push_back(object.collides && (!edited || edit->second->collides));
        objectFlags.neverCut.push_back(edited && edit->second->neverCut);
        unmatched.erase(object.name);
    }
    for (const auto& [name, edit] : unmatched) {
        if (!edit->drawn || !edit->collides || edit->neverCut) {
            unresolved.push_back({"", ImportedObject::info.listKey,
                                  "the level has no object called " + inQuotes(name) +
                                      ". Its settings are kept in case it comes back."});
        }
    }
    return objectFlags;
}

/// Returns the collision mesh of the level objects that `wanted` selects, reusing one that is already built if
/// possible.
SharedCollisionMesh levelPart(const Stage& stage, const std::vector<bool>& wanted, const Stage* previous) {
    const Level* level = stage.level.level.get();
    if (level == nullptr || std::equal(wanted.begin(), wanted.end(), level->objects.begin(),
                                       [](bool on, const LevelObject& object) { return on == object.collides; })) {
        return stage.level.collision;
    }
    if (previous != nullptr && previous->level.level == stage.level.level) {
        if (previous->objectFlags.collides == wanted) {
            return previous->scene->level();
        }
        if (previous->objectFlags.drawn == wanted) {
            return previous->drawn->level();
        }
    }
    return std::make_shared<const CollisionMesh>(*level, wanted);
}

std::vector<SharedCollisionMesh> stageProps(Stage& stage, const Project& project, const Stage* previous) {
    std::map<std::uint32_t, std::size_t> known;
    if (previous != nullptr) {
        for (std::size_t index = 0; index < previous->props.size(); ++index) {
            known[previous->props[index].id] = index;
        }
    }
    std::vector<SharedCollisionMesh> collision;
    for (const Prop& prop : project.props) {
        StagedProp staged{prop.identity.id, prop.settings, stage.level.meshOf(prop.settings)};
        const auto old = known.find(staged.id);
        if (old != known.end() && previous->props[old->second].settings == staged.settings &&
            previous->props[old->second].source == staged.source) {

            collision.push_back(previous->scene->props()[old->second]);
        } else if (staged.source) {
            collision.push_back(
                std::make_shared<const CollisionMesh>(stage.level.meshFiles.at(staged.settings.file).collision,
                                                      placementTransform(staged.settings, *staged.source)));
        } else {
            collision.push_back(std::make_shared<const CollisionMesh>(propMesh(staged.settings)));
        }
        stage.props.push_back(std::move(staged));
    }
    const MeshFileList meshFiles = meshFilesOf(project);
    for (const Path& file : meshFiles.props) {
        if (const auto found = stage.level.meshFiles.find(file);
            found != stage.level.meshFiles.end() && found->second.problem) {
            stage.unresolved.push_back(*found->second.problem);
        }
    }
    return collision;
}

void stageScenes(Stage& stage, const Project& project, const Stage* previous) {
    const std::vector<SharedCollisionMesh> props = stageProps(stage, project, previous);
    const auto sceneOf = [&](const std::vector<bool>& objects, const std::shared_ptr<const CollisionScene>& old) {
        const SharedCollisionMesh level = levelPart(stage, objects, previous);
        return old && old->level() == level && old->props() == props
                   ? old
                   : std::make_shared<const CollisionScene>(level, props);
    };
    stage.scene = sceneOf(stage.objectFlags.collides, previous != nullptr ? previous->scene : nullptr);
    stage.drawn = stage.objectFlags.drawn == stage.objectFlags.collides
                      ? stage.scene
                      : sceneOf(stage.objectFlags.drawn, previous != nullptr ? previous->drawn : nullptr);

    std::vector<bool> twoSidedProps(stage.props.size());
    std::transform(stage.props.begin(), stage.props.end(), twoSidedProps.begin(), [](const StagedProp& prop) {
        return prop.source && std::ranges::any_of(prop.source->materials, &Material::twoSided);
    });
    stage.drawsBackFaces = project.drawsBackFaces;
    stage.cameraWorld =
        std::make_shared<const DrawnWorld>(stage.drawn, project.drawsBackFaces, std::move(twoSidedProps));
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
        const auto marker = stage.level.level ? stage.level.level->playerStart : std::nullopt;
        const auto marked = marker ? spawnAtMarker(*stage.scene, CharacterSettings(), *marker) : std::nullopt;
        const Vec3 found =
            marked ? *marked : findSpawn(*stage.scene, CharacterSettings(), 0.0f).value_or(overTheMiddle);
        setup.spawn = (found * 1000.0f).array().round() / 1000.0f;
    }
    constexpr float fallBelowLevel = 15.0f;
    setup.killHeight = std::min(bounds.isEmpty() ? 0.0f : bounds.min().y(), setup.spawn.y()) - fallBelowLevel;
    stage.spawnHasFloor =
        stage.scene->castRay({setup.spawn + up(0.5f), up(-1.0f), setup.spawn.y() - setup.killHeight}).has_value();
}

void stageCameraCues(Stage& stage, const Project& project) {
    GameSetup& setup = stage.setup;
    for (const Shake& shake : project.shakes) {
        setup.shakes.push_back(shake.settings);
    }
    for (const Actor& actor : project.actors) {
        setup.actorNames.push_back(hashName(actor.identity.name));
    }
    setup.framedActors = framedActorsOf(setup.volumes);
    // A volume that was just deleted may still name an actor that has gone since.
    std::erase_if(setup.framedActors, [&](std::uint32_t index) { return index >= setup.actors.size(); });
    for (const std::uint32_t index : setup.framedActors) {
        stage.subjectsAsPlaced.push_back(subjectOf(stage.actorsAsPlaced[index], setup.actors[index], index));
    }
    warnOfUnknownNames(project, stage.unresolved);
    warnOfConflicts(project, stage.unresolved);
}

void stageCharacterModel(Stage& stage, const CharacterLook& look, const Stage* previous) {
    const auto found = stage.level.characterFiles.find(look.model);
    if (found == stage.level.characterFiles.end()) {
        return;
    }
    const MeshFile& file = found->second;
    if (previous != nullptr && previous->model && previous->model->file == file.mesh &&
        previous->model->choices == look.clips) {
        stage.model = previous->model;
    } else if (auto model = file.mesh ? buildCharacterModel(file.mesh, look.clips) : fail(*file.problem)) {
        stage.model = std::make_shared<const CharacterModel>(std::move(*model));
    } else {
        stage.unresolved.push_back({toUtf8(look.model), model.error().place,
                                    model.error().cause + " The player is drawn as the built-in figure."});
        return;
    }
    stage.modelYaw = look.yaw;
    std::ranges::copy(file.mesh->warnings, std::back_inserter(stage.unresolved));
    std::ranges::copy(stage.model->warnings, std::back_inserter(stage.unresolved));
}

void stageTeammates(Stage& stage, const Project& project, const Stage* previous) {
    for (const ProjectTake& entry : project.takes) {
        if (!entry.teammate || !entry.take) {
            continue;
        }
        Teammate teammate{entry.identity.name, entry.take, nullptr};
        if (previous != nullptr && previous->scene == stage.scene && sameGameplay(previous->setup, stage.setup)) {
            const auto old = std::ranges::find(previous->teammates, entry.take, &Teammate::take);
            teammate.frames = old != previous->teammates.end() ? old->frames : nullptr;
        }
        if (!teammate.frames) {
            teammate.frames = std::make_shared<const std::vector<PlayerFrame>>(
                playAsTeammate(*entry.take, stage.setup, *stage.scene));
        }
        stage.teammates.push_back(std::move(teammate));
    }
}

} // namespace

std::size_t Stage::triangles() const {
    std::size_t count = level.level ? level.level->triangleCount() : 0;
    for (const SharedCollisionMesh& prop : scene->props()) {
        count += prop->size();
    }
    return count;
}

Box3 Stage::bounds() const {
    const Box3 all = level.level ? scene->bounds().merged(level.level->bounds) : scene->bounds();
    return all.isEmpty() ? Box3(Vec3::Zero()) : all;
}

Warnings Stage::warnings() const {
    Warnings found = level.level ? level.level->warnings : Warnings();
    if (signOfMiniature) {
        found.push_back({toUtf8(level.source.file), "", *signOfMiniature});
    }
    found.insert(found.end(), unresolved.begin(), unresolved.end());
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
    stage.upgrades = stageUpgrades(project, previous != nullptr ? previous->upgrades : nullptr);
    stage.unresolved = stage.upgrades->warnings;
    stage.setup.settings = boundSettings(project, stage.upgrades->set, stage.unresolved);
    for (const Actor& actor : project.actors) {
        stage.setup.actors.push_back(actor.settings);
    }
    syncActors(stage.actorsAsPlaced, stage.setup);
    stage.setup.volumes = VolumeSet(placedVolumes(project), previous != nullptr ? &previous->setup.volumes : nullptr);
    if (stage.level.level) {
        stage.objectFlags = resolveObjectFlags(project, *stage.level.level, stage.unresolved);
    }
    stageScenes(stage, project, previous);
    stageSpawn(stage, project, previous);
    stageCameraCues(stage, project);
    stageTeammates(stage, project, previous);
    stageCharacterModel(stage, project.character, previous);
    const float height = stage.setup.settings.character.height;
    if (previous != nullptr && previous->level.level == stage.level.level &&
        previous->setup.settings.character.height == height) {
        stage.signOfMiniature = previous->signOfMiniature;
    } else if (stage.level.level) {
        stage.signOfMiniature = signOfMiniature(*stage.level.level, CollisionScene(stage.level.collision), height);
    }
    return stage;
}

bool isSlowToStage(const Project& project, const LoadedLevel& level, const Stage& previous) {
    constexpr std::size_t maxBlockingTriangles = 100'000; // Triangles. Their tree takes about a tenth of a second.
    if (!level.level ||
        level.level->mesh.triangles.size() + 10 * level.level->placements.size() <= maxBlockingTriangles) {
        return false;
    }
    Warnings unused;
    const ObjectFlags objectFlags = resolveObjectFlags(project, *level.level, unused);
    return level.level != previous.level.level || objectFlags.drawn != previous.objectFlags.drawn ||
           objectFlags.collides != previous.objectFlags.collides;
}

PropertyValue automaticValue(const Stage& stage, const Property& property) {
    if (property.key == "spawn.position" || property.key == "audit.region.centre") {
        return {.vector = stage.setup.spawn};
    }
    if (const Property* shared = schemaOf<GameSettings>().find("turtle." + property.key)) {
        return Schema<GameSettings>::get(stage.setup.settings, *shared);
    }
    return {.number = property.key == "level.scale" && stage.level.level ? stage.level.level->metresPerUnit : 0.0f};
}

std::string nameOf(ObjectId object, const Project& project, const Stage& stage) {
    switch (object.kind) {
    case ObjectKind::Prop:
        return project.props[object.index].identity.name;
    case ObjectKind::Target:
    case ObjectKind::Actor:
        return object.index == actorInGame ? "the game's actor" : project.actors[object.index].identity.name;
    case ObjectKind::Level:
        break;
    }
    return stage.level.level->objects[object.index].name;
}

CameraRig rigAtRest(const Stage& stage, const Vec3& feet, float yaw, std::optional<float> pitch, float runWeight) {
    CameraRig rig;
    startCamera(rig, stage.cameraScene(), {.player = feet, .startYaw = yaw}, {runWeight, pitch});
    return rig;
}

} // namespace sightline
