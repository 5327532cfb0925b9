#pragma once

#include "actors/actor.h"
#include "camera/shake.h"
#include "game/bindings.h"
#include "level/props/prop.h"
#include "project/document/audit_settings.h"
#include "project/takes/take.h"
#include "trace/shot.h"
#include "volumes/volume_set.h"

namespace sightline {

/// The kinds of object that a designer creates, names and selects.
enum class ObjectType : std::uint8_t {
    Spawn,
    Volume,
    Prop,
    Actor,
    Preset,
    Imported,
    Shot,
    Take,
    Binding,
    Owned,
    State,
    AuditStart,
    Accepted,
    Shake,
    Build,
    Enemy,
    Metric,
    Bound
};

/// Returns an id that no other object in this run of the program has.
[[nodiscard]] std::uint32_t newId();

template <class Owner> class Schema;

/// Describes one kind of object to the code that handles all kinds alike: the project file, `--set`, the clipboard, the
/// outliner, the inspector, A/B comparison and export. A kind with a place in the level also has a `PlacedKind`.
struct ObjectInfo {
    const char* listKey; ///< The key of its list in the project file.
    const char* name;    ///< It prefixes the names of the inspector's widgets.
    const char* title;   ///< The heading of its page in the inspector.
    /// The kind's group in the outliner, where groups are sorted by `groupOrder`. A kind with a group can be copied and
    /// pasted, and has an `icon()` that names a file in resources/icons.
    const char* group = nullptr;
    int groupOrder = 0;
    bool affectsPlay = true;        ///< Whether A/B comparison lists its changes.
    bool exported = false;          ///< Whether an export's settings.json lists it.
    std::size_t maxCount = 100'000; ///< The most that a project may have.
    bool shared = false;            ///< Whether a project inherits these from the file that it extends.
};

/// What every object has.
struct Identity {
    std::string name;
    std::string unknownKeys{}; ///< Keys that this release does not know, as JSON. They are saved unchanged.
    bool hidden = false;
    bool locked = false;
    std::uint32_t id = newId(); ///< Identifies the object across edits. It is neither saved nor compared.
    bool inherited = false;     ///< It comes from the shared file, and is not saved in this one.

    bool operator==(const Identity& other) const {
        return name == other.name && unknownKeys == other.unknownKeys && hidden == other.hidden &&
               locked == other.locked && inherited == other.inherited;
    }
};

struct Volume {
    static constexpr ObjectType type = ObjectType::Volume;
    static constexpr ObjectInfo info{.listKey = "volumes",
                                     .name = "volume",
                                     .title = "Volume",
                                     .group = "Volumes",
                                     .groupOrder = 10,
                                     .exported = true};
    static Schema<Volume> schema();

    Identity identity;
    VolumeSettings settings{};        ///< Its overrides do not include the preset's.
    std::string preset{};             ///< A preset's name, or empty.
    std::vector<std::string> frame{}; ///< The names of the actors to keep in view. `settings.frame` stays empty.

    [[nodiscard]] Vec3 toWorld(const Vec3& local) const { return settings.shape.toWorld(local); }
    [[nodiscard]] std::string_view icon() const {
        constexpr std::array icons{"boxVolume", "sphereVolume", "cylinderVolume", "prismVolume"};
        if (!settings.signal.empty()) {
            return "reveal";
        }
        if (settings.rig.kind != RigKind::Follow) {
            return settings.rig.kind == RigKind::Fixed ? "fixedCamera" : "rail";
        }
        return icons[static_cast<std::size_t>(settings.shape.kind)];
    }

    bool operator==(const Volume&) const = default;
};

/// Overrides that several volumes share.
struct Preset {
    static constexpr ObjectType type = ObjectType::Preset;
    static constexpr ObjectInfo info{.listKey = "presets",
                                     .name = "preset",
                                     .title = "Preset",
                                     .group = "Presets",
                                     .groupOrder = 30,
                                     .shared = true};
    static Schema<Preset> schema();

    Identity identity;
    std::vector<Override> overrides{};

    [[nodiscard]] static std::string_view icon() { return "preset"; }

    bool operator==(const Preset&) const = default;
};

struct Prop {
    static constexpr ObjectType type = ObjectType::Prop;
    static constexpr ObjectInfo info{
        .listKey = "props", .name = "prop", .title = "Prop", .group = "Props", .groupOrder = 50, .maxCount = 50'000};
    static Schema<Prop> schema();

    Identity identity;
    PropSettings settings;

    [[nodiscard]] std::string_view icon() const {
        constexpr std::array icons{"boxProp", "pillarProp", "rampProp", "stairsProp", "lightProp", "meshProp"};
        return icons[static_cast<std::size_t>(settings.shape)];
    }

    bool operator==(const Prop&) const = default;
};

/// Overrides that apply while the player is in one state, and blend as a volume's do.
struct StateCamera {
    static constexpr ObjectType type = ObjectType::State;
    static constexpr ObjectInfo info{.listKey = "state_cameras",
                                     .name = "state",
                                     .title = "State camera",
                                     .group = "State cameras",
                                     .groupOrder = 20,
                                     .exported = true,
                                     .shared = true};
    static Schema<StateCamera> schema();

    Identity identity;
    PlayerState state = PlayerState::Glide;
    float priority = 10.0f;
    float blendTime = 1.2f;
    std::optional<float> blendOutTime{};
    std::vector<Override> overrides{};

    [[nodiscard]] static std::string_view icon() { return "stateCamera"; }

    bool operator==(const StateCamera&) const = default;
};

struct Shake {
    static constexpr ObjectType type = ObjectType::Shake;
    static constexpr ObjectInfo info{.listKey = "shakes",
                                     .name = "shake",
                                     .title = "Shake",
                                     .group = "Shakes",
                                     .groupOrder = 25,
                                     .exported = true,
                                     .maxCount = 1000,
                                     .shared = true};
    static Schema<Shake> schema();

    Identity identity;
    ShakeSettings settings{};

    [[nodiscard]] static std::string_view icon() { return "shake"; }

    bool operator==(const Shake&) const = default;
};

struct Actor {
    static constexpr ObjectType type = ObjectType::Actor;
    static constexpr ObjectInfo info{.listKey = "actors",
                                     .name = "actor",
                                     .title = "Actor",
                                     .group = "Actors",
                                     .groupOrder = 40,
                                     .exported = true,
                                     .maxCount = 50'000};
    static Schema<Actor> schema();

    Identity identity;
    ActorSettings settings{};

    [[nodiscard]] Vec3 toWorld(const Vec3& offset) const { return settings.feet + offset; }
    [[nodiscard]] std::string_view icon() const { return typeOf(settings.kind).name; }

    bool operator==(const Actor&) const = default;
};

/// The designer's changes to the level's objects of one name. It matches by name, so it survives a new export of the
/// level.
struct ImportedObject {
    static constexpr ObjectType type = ObjectType::Imported;
    static constexpr ObjectInfo info{
        .listKey = "level_objects", .name = "imported", .title = "Level object", .maxCount = 1'000'000};
    static Schema<ImportedObject> schema();

    Identity identity;
    bool drawn = true;
    bool collides = true;
    bool neverCut = false;

    bool operator==(const ImportedObject&) const = default;
};

/// A shot with the result that it should keep having.
struct PinnedShot {
    static constexpr ObjectType type = ObjectType::Shot;
    static constexpr ObjectInfo info{.listKey = "shots", .name = "shot", .title = "Pinned shot", .affectsPlay = false};
    static Schema<PinnedShot> schema();

    Identity identity;
    Vec3 position = Vec3::Zero(); ///< The shooter's feet.
    Aim aim{};
    TraceKind result = TraceKind::Forward;
    std::string object{}; ///< The name of what it hits, or empty for a miss.
    Vec3 end = Vec3::Zero();
    float tolerance = 0.25f;

    bool operator==(const PinnedShot&) const = default;
};

inline constexpr std::size_t maxTeammates = 3;

struct ProjectTake {
    static constexpr ObjectType type = ObjectType::Take;
    static constexpr ObjectInfo info{.listKey = "takes", .name = "take", .title = "Take", .affectsPlay = false};
    static Schema<ProjectTake> schema();

    Identity identity;
    Path file{};               ///< Empty until it is first saved.
    std::optional<Vec3> end{}; ///< Where the player should end up, if the take's result is pinned.
    std::string events{};
    float tolerance = 0.25f;
    std::shared_ptr<const Take> take{}; ///< Null until the file is read, or if it cannot be.
    std::shared_ptr<const Take> asRead{};
    bool teammate = false;

    bool operator==(const ProjectTake&) const = default;
};

/// A gameplay property that follows a rank power.
struct BoundProperty {
    static constexpr ObjectType type = ObjectType::Binding;
    static constexpr ObjectInfo info{.listKey = "bindings", .name = "binding", .title = "Binding", .shared = true};
    static Schema<BoundProperty> schema();

    Identity identity;
    std::string property{};
    std::string upgrade{};
    std::string power{};
    BindingOperation operation = BindingOperation::Set;

    bool operator==(const BoundProperty&) const = default;
};

/// One entry of the loadout that the editor plays with. Its name is the upgrade's tag.
struct OwnedUpgrade {
    static constexpr ObjectType type = ObjectType::Owned;
    static constexpr ObjectInfo info{.listKey = "loadout", .name = "owned", .title = "Loadout"};
    static Schema<OwnedUpgrade> schema();

    Identity identity;
    float rank = 1.0f;

    bool operator==(const OwnedUpgrade&) const = default;
};

[[nodiscard]] TakeLoadout ranksOf(const std::vector<OwnedUpgrade>& loadout);
[[nodiscard]] std::vector<OwnedUpgrade> ownedUpgradesOf(const TakeLoadout& ranks);

/// A named set of ranks, to compare fights with.
struct Build {
    static constexpr ObjectType type = ObjectType::Build;
    static constexpr ObjectInfo info{.listKey = "builds",
                                     .name = "build",
                                     .title = "Build",
                                     .group = "Builds",
                                     .groupOrder = 60,
                                     .maxCount = 1000,
                                     .shared = true};
    static Schema<Build> schema();

    Identity identity;
    TakeLoadout ranks{};

    [[nodiscard]] static std::string_view icon() { return "balance"; }

    bool operator==(const Build&) const = default;
};

/// What a build is measured against. It has no place in the level.
struct Enemy {
    static constexpr ObjectType type = ObjectType::Enemy;
    static constexpr ObjectInfo info{.listKey = "enemies",
                                     .name = "enemy",
                                     .title = "Enemy",
                                     .group = "Enemies",
                                     .groupOrder = 61,
                                     .maxCount = 1000,
                                     .shared = true};
    static Schema<Enemy> schema();

    Identity identity;
    float health = 100.0f;
    float armour = 0.0f;

    [[nodiscard]] static std::string_view icon() { return "target"; }

    bool operator==(const Enemy&) const = default;
};

/// A designer's own figure for a fight.
struct Metric {
    static constexpr ObjectType type = ObjectType::Metric;
    static constexpr ObjectInfo info{.listKey = "metrics",
                                     .name = "metric",
                                     .title = "Metric",
                                     .group = "Metrics",
                                     .groupOrder = 62,
                                     .maxCount = 1000,
                                     .shared = true};
    static Schema<Metric> schema();

    Identity identity;
    std::string formula = "dps";

    [[nodiscard]] static std::string_view icon() { return "balance"; }

    bool operator==(const Metric&) const = default;
};

/// The range that a figure of a fight must stay in.
struct Bound {
    static constexpr ObjectType type = ObjectType::Bound;
    static constexpr ObjectInfo info{.listKey = "bounds",
                                     .name = "bound",
                                     .title = "Bound",
                                     .group = "Bounds",
                                     .groupOrder = 63,
                                     .maxCount = 1000,
                                     .shared = true};
    static Schema<Bound> schema();

    Identity identity;
    std::string figure = "time_to_kill";
    std::string build{};
    std::string enemy{};
    std::optional<float> min{};
    std::optional<float> max{};

    [[nodiscard]] static std::string_view icon() { return "balance"; }

    bool operator==(const Bound&) const = default;
};

/// A position, besides the spawn, from which the audit searches for floor.
struct AuditStart {
    static constexpr ObjectType type = ObjectType::AuditStart;
    static constexpr ObjectInfo info{
        .listKey = "audit_starts", .name = "auditStart", .title = "Audit start", .affectsPlay = false};
    static Schema<AuditStart> schema();

    Identity identity;
    Vec3 position = Vec3::Zero();

    bool operator==(const AuditStart&) const = default;
};

/// An audit finding that the designer has accepted.
struct AcceptedFinding {
    static constexpr ObjectType type = ObjectType::Accepted;
    static constexpr ObjectInfo info{
        .listKey = "accepted_findings", .name = "accepted", .title = "Accepted finding", .affectsPlay = false};
    static Schema<AcceptedFinding> schema();

    Identity identity{};
    AuditRule rule = AuditRule::PlayerHidden;
    Vec3 position = Vec3::Zero();
    std::optional<float> area{};
    std::string reason{};

    bool operator==(const AcceptedFinding&) const = default;
};

template <class Object>
concept HasOverrides =
    std::is_same_v<Object, Volume> || std::is_same_v<Object, Preset> || std::is_same_v<Object, StateCamera>;

template <class Object> [[nodiscard]] auto& overridesOf(Object& object) {
    if constexpr (Object::type == ObjectType::Volume) {
        return object.settings.overrides;
    } else {
        return object.overrides;
    }
}

/// Returns null if no object has that name.
template <class List> [[nodiscard]] auto* findNamed(List& objects, std::string_view name) {
    const auto found =
        std::find_if(objects.begin(), objects.end(), [&](const auto& each) { return each.identity.name == name; });
    return found == objects.end() ? nullptr : &*found;
}

} // namespace sightline
