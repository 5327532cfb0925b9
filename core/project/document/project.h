#pragma once

#include "game/game.h"
#include "level/import/import_level.h"
#include "project/document/objects.h"
#include "project/tables/curve_table.h"

#include "data/engines.h"
#include "level/animation/character_model.h"
#include "project/document/merge_conflict.h"
#include <memory>
#include <set>
#include <tuple>

namespace sightline {

struct Spawn {
    std::optional<Vec3> position{}; ///< If it is not set, a spawn is found in the level.
    float yaw = 0.0f;

    bool operator==(const Spawn&) const = default;
};

/// The mesh that is drawn as the player. It has no effect on the game.
struct CharacterLook {
    Path model{};
    float yaw = 0.0f;
    ClipChoices clips{};

    bool operator==(const CharacterLook&) const = default;
};

enum class QuarterTurn : std::uint8_t { None, Right, Half, Left, OfEngine };

/// Returns the degrees to the right by which an engine's own mesh importers turn a level.
[[nodiscard]] constexpr float importerTurn(Engine engine) {
    return engine == Engine::Unreal ? 270.0f : engine == Engine::Unity ? 180.0f : 0.0f;
}

struct ExportSettings {
    Engine engine = Engine::Unreal;
    Path folder{};
    QuarterTurn turn = QuarterTurn::None;
    bool collision = false;
    bool onSave = false;
    bool live = false;
    Path captures{};

    [[nodiscard]] float turnDegrees() const {
        return turn == QuarterTurn::OfEngine ? importerTurn(engine) : 90.0f * static_cast<float>(turn);
    }
    /// The engine's own turn says nothing about a game's log until the project is exported to that game.
    [[nodiscard]] float turnOfLogs() const {
        return turn == QuarterTurn::OfEngine && folder.empty() ? 0.0f : turnDegrees();
    }
    /// Returns an empty path if no folder is watched.
    [[nodiscard]] Path captureFolder() const {
        return captures.empty() && !folder.empty() ? folder / "captures" : captures;
    }

    bool operator==(const ExportSettings&) const = default;
};

struct ProjectTable {
    /// The path is relative only while the table has never been saved. It is then saved beside the project.
    Path file;
    /// Null until the file is read, or if it cannot be. It is shared, so that copying a project is cheap.
    std::shared_ptr<const CurveTable> table{};
    /// The table as it was read from its file. A table that still equals this is not rewritten.
    std::shared_ptr<const CurveTable> asRead{};
    std::uint32_t id = newId(); ///< Identifies the table across edits. It is neither saved nor compared.
    bool inherited = false;     ///< The shared file lists it.

    bool operator==(const ProjectTable& other) const {
        return file == other.file && table == other.table && asRead == other.asRead && inherited == other.inherited;
    }
};

struct SharedFile;

/// Everything that a designer authors, as one value. Paths are absolute here and relative in the file. What it inherits
/// from a shared file is in its own fields and lists, so only editing and saving need to know of that file.
struct Project {
    LevelSource level;
    bool drawsBackFaces = true; ///< If false, the game view does not draw a one-sided face from behind.
    Spawn spawn;
    GameSettings game;
    CharacterLook character;
    AuditSettings audit;
    ExportSettings exporting;
    std::vector<Preset> presets;
    std::vector<Volume> volumes;
    std::vector<StateCamera> stateCameras;
    std::vector<Shake> shakes;
    std::vector<Prop> props;
    std::vector<Actor> actors;
    std::vector<ImportedObject> imported;
    std::vector<PinnedShot> shots;
    std::vector<ProjectTake> takes;
    std::vector<BoundProperty> bindings;
    std::vector<OwnedUpgrade> loadout;
    std::vector<Build> builds;
    std::vector<Enemy> enemies;
    std::vector<Metric> metrics;
    std::vector<Bound> bounds;
    std::vector<AuditStart> auditStarts;
    std::vector<AcceptedFinding> accepted;
    std::vector<ProjectTable> tables;
    std::string unknownKeys; ///< Keys that this release does not know, as JSON. They are saved unchanged.

    std::shared_ptr<const SharedFile> extends; ///< Null if it extends no file.
    std::set<std::string> ownKeys; ///< The settings that it does not inherit. It is empty if it extends no file.
    std::vector<MergeConflict> conflicts;

    bool operator==(const Project&) const = default;
};

/// A project file that others extend.
struct SharedFile {
    Path file;
    Path location;        ///< See `projectLocation`.
    Project project;      ///< Its tables are listed but not read.
    std::string asRead{}; ///< The project as it was read, formatted. One that still gives this is not rewritten.
    std::optional<std::uint32_t> checksum{}; ///< The file's checksum when it was read.
};

/// The project's lists of objects, in the order of the project file.
inline constexpr std::tuple objectLists{
    &Project::presets,     &Project::volumes,  &Project::stateCameras, &Project::shakes,  &Project::props,
    &Project::actors,      &Project::imported, &Project::shots,        &Project::takes,   &Project::bindings,
    &Project::loadout,     &Project::builds,   &Project::enemies,      &Project::metrics, &Project::bounds,
    &Project::auditStarts, &Project::accepted};

/// Calls `visit(member)` with a pointer to each member of `Project` that is a list of objects.
template <class Visit> void forEachListMember(const Visit& visit) {
    std::apply([&](auto... members) { (visit(members), ...); }, objectLists);
}

/// The same, for only the lists that a project inherits.
template <class Visit> void forEachSharedList(const Visit& visit) {
    forEachListMember([&]<class Object>(std::vector<Object> Project::*list) {
        if constexpr (Object::info.shared) {
            visit(list);
        }
    });
}

/// Returns the descriptor of any type but the spawn, which is not in a list.
[[nodiscard]] inline const ObjectInfo& infoOf(ObjectType type) {
    const ObjectInfo* found = nullptr;
    forEachListMember([&]<class Object>(std::vector<Object> Project::*) {
        if (Object::type == type) {
            found = &Object::info;
        }
    });
    return *found;
}

/// Calls `visit(key, list)` for each of the project's lists of objects.
template <class AnyProject, class Visit> void forEachList(AnyProject& project, const Visit& visit) {
    forEachListMember(
        [&]<class Object>(std::vector<Object> Project::*member) { visit(Object::info.listKey, project.*member); });
}

} // namespace sightline
