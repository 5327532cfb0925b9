#pragma once

#include "project/properties/property.h"
#include "simulation/stage/drawn_world.h"
#include "simulation/stage/loaded_level.h"
#include "simulation/stage/staged_upgrades.h"
#include "simulation/stage/teammate.h"

namespace sightline {

struct StagedProp {
    std::uint32_t id = 0;
    PropSettings settings;
    std::shared_ptr<const Level> source{}; ///< A mesh prop's file.
};

/// The flags of each level object, by its index: the level file's flags, overridden by the project's.
struct ObjectFlags {
    std::vector<bool> drawn;
    std::vector<bool> collides;
    std::vector<bool> neverCut;

    bool operator==(const ObjectFlags&) const = default;
};

/// A project that is ready to play: everything that the runtime and the viewport need from it.
struct Stage {
    LoadedLevel level;
    ObjectFlags objectFlags;
    std::vector<StagedProp> props;
    std::shared_ptr<const CollisionScene> scene;
    /// The geometry that is drawn. Usually it is the same object as `scene`.
    std::shared_ptr<const CollisionScene> drawn;
    std::shared_ptr<const DrawnWorld> cameraWorld; ///< `drawn`, for the camera's rays.
    bool drawsBackFaces = true;
    std::shared_ptr<const StagedUpgrades> upgrades;
    GameSetup setup; ///< Its settings have the upgrade bindings applied.
    std::vector<ActorState> actorsAsPlaced;
    std::vector<Subject> subjectsAsPlaced; ///< The actors that any volume frames.
    std::vector<Teammate> teammates;
    std::shared_ptr<const CharacterModel> model; ///< It is null if the player is the built-in figure.
    float modelYaw = 0.0f;
    bool spawnIsAutomatic = false;
    bool spawnHasFloor = false;
    std::optional<std::string> signOfMiniature;
    Warnings unresolved; ///< References to things that the project's files do not contain.

    [[nodiscard]] ActorWorld world() const { return {*scene, actorsAsPlaced}; }
    [[nodiscard]] CameraScene cameraScene() const { return cameraScene(subjectsAsPlaced); }
    [[nodiscard]] CameraScene cameraScene(std::span<const Subject> subjects) const {
        CameraScene made = setup.cameraScene(cameraWorld.get());
        made.subjects = subjects;
        return made;
    }
    [[nodiscard]] bool isNeverCut(ObjectId object) const {
        return object.kind == ObjectKind::Prop ? props[object.index].settings.neverCut
                                               : objectFlags.neverCut[object.index];
    }
    /// Returns the fraction of a surface that the game view leaves out where a ray from the eye hit it.
    [[nodiscard]] float cutAt(const CutoutFrame& frame, const Hit& hit) const {
        if (cameraWorld->isCulled(hit) && hit.point.y() > frame.kneeLine) {
            return 1.0f;
        }
        return isNeverCut(hit.object) ? 0.0f
                                      : cutAmount(frame, hit.point, hit.backFace ? Vec3(-hit.normal) : hit.normal);
    }
    [[nodiscard]] std::size_t triangles() const;
    /// Returns the bounds of the level and the props, whether they are drawn or not.
    [[nodiscard]] Box3 bounds() const;
    /// Returns the level's warnings, the unresolved references, and any problem with the spawn.
    [[nodiscard]] Warnings warnings() const;
};

/// Reuses everything in `previous` that is still valid, so an edit rebuilds only what it changed.
[[nodiscard]] Stage buildStage(const Project& project, LoadedLevel level, const Stage* previous = nullptr);

/// Returns whether `buildStage` may have to build a large level's collision, which would block the interface.
[[nodiscard]] bool isSlowToStage(const Project& project, const LoadedLevel& level, const Stage& previous);

/// Returns the value in effect for a property that is set to auto.
[[nodiscard]] PropertyValue automaticValue(const Stage& stage, const Property& property);

/// The index of an actor that a captured shot hit, which only the game knows.
inline constexpr std::uint32_t actorInGame = ~0U;

[[nodiscard]] std::string nameOf(ObjectId object, const Project& project, const Stage& stage);

/// Returns the camera at rest over a player who stands at `feet`, with the volumes settled. `pitch` replaces its own
/// pitch.
[[nodiscard]] CameraRig rigAtRest(const Stage& stage, const Vec3& feet, float yaw, std::optional<float> pitch = {},
                                  float runWeight = 0.0f);

} // namespace sightline
