#pragma once

#include "document/project.h"
#include "properties/property.h"
#include "scene/collision_scene.h"

namespace sightline {

/// A level mesh, imported and ready to collide with. Both pointers are null for a project without one.
struct LoadedLevel {
    LevelSource source;
    std::shared_ptr<const Level> level{};
    SharedCollisionMesh collision{};
};

[[nodiscard]] Result<LoadedLevel> loadLevel(const LevelSource& source, const Progress& progress = {});

struct StagedProp {
    PropSettings settings;
    std::shared_ptr<const Mesh> mesh;
};

/// A project made ready to play: what the runtime and the viewport need of it.
struct Stage {
    LoadedLevel level;
    std::vector<StagedProp> props;
    std::shared_ptr<const CollisionScene> scene;
    GameSetup setup;
    bool spawnIsAutomatic = false;
    bool spawnHasFloor = false;

    [[nodiscard]] WorldWithTargets world() const { return {*scene, setup.targets}; }
    [[nodiscard]] std::size_t triangles() const;

    /// Of the level and the props, drawn or not.
    [[nodiscard]] Box3 bounds() const;

    /// The level's warnings, and what is wrong with the spawn.
    [[nodiscard]] Warnings warnings() const;
};

/// Whatever `previous` already has right is shared with it, so an edit rebuilds only what it touched.
[[nodiscard]] Stage buildStage(const Project& project, LoadedLevel level, const Stage* previous = nullptr);

/// What a property that is left to be worked out came to.
[[nodiscard]] PropertyValue automaticValue(const Stage& stage, const Property& property);

[[nodiscard]] std::string nameOf(ObjectId object, const Project& project, const Stage& stage);

/// The camera at rest over a player who stands at `feet`, with the volumes settled. Without a pitch it has its own.
[[nodiscard]] CameraRig rigAtRest(const GameSetup& setup, const Vec3& feet, float yaw, std::optional<float> pitch = {},
                                  float runShare = 0.0f);

} // namespace sightline
