#pragma once

#include "actors/boulder.h"
#include "actors/pickup.h"
#include "actors/target.h"
#include "actors/turtle.h"
#include "character/body.h"

#include <optional>
#include <variant>
#include <vector>

namespace sightline {

/// The kinds of actor, their own state and their descriptors. The three lists are in the same order, and the runtime
/// data and the C API store a kind's number, so a new kind goes at the end of each.
enum class ActorKind : std::uint8_t { Target, Pickup, Boulder, Turtle };
using ActorDetails = std::variant<TargetState, PickupState, BoulderState, TurtleState>;
inline constexpr std::array actorTypes{&targetType, &pickupType, &boulderType, &turtleType};
static_assert(actorTypes.size() == std::variant_size_v<ActorDetails>);

[[nodiscard]] inline const ActorType& typeOf(ActorKind kind) { return *actorTypes[static_cast<std::size_t>(kind)]; }

/// One placed actor. Values that all actors of a kind share are in `GameSettings`.
struct ActorSettings {
    ActorKind kind = ActorKind::Target;
    Vec3 feet = Vec3::Zero();
    float yaw = 0.0f;
    float health = 100.0f;               ///< A target's full health.
    std::vector<Vec2> route{};           ///< A turtle walks a loop through these x and z offsets from `feet`.
    std::optional<float> steamHeight{};  ///< Overrides `TurtleSettings::steamHeight` for this turtle.
    std::optional<float> attackRadius{}; ///< Overrides `TurtleSettings::attackRadius` for this turtle.
    float frameWeight = 1.0f;            ///< See `Subject::weight`.
    std::optional<float> frameRadius{};  ///< See `Subject::radius`.
    bool removed = false; ///< It has left a running game, and only keeps the indexes of the others as they were.

    bool operator==(const ActorSettings&) const = default;
};

/// The state that every actor has, and that of its own kind. The default is a standing target.
struct ActorState : BodyState {
    float radius = ActorSize().radius;
    float height = ActorSize().height;
    bool solid = true;        ///< Whether it blocks rays and bodies.
    bool asleep = false;      ///< It has come to rest, so it is not ticked and costs no collision queries.
    Vec3 home = Vec3::Zero(); ///< Where it was placed. If an edit changes that, the actor restarts.
    ActorDetails details{};
    bool removed = false; ///< It then has the state of a target that is down and asleep, which nothing reacts to.

    /// These return null if the actor is of another kind.
    template <class State> [[nodiscard]] State* as() { return std::get_if<State>(&details); }
    template <class State> [[nodiscard]] const State* as() const { return std::get_if<State>(&details); }

    [[nodiscard]] ActorKind kind() const { return static_cast<ActorKind>(details.index()); }
    [[nodiscard]] Capsule body() const { return {feet, radius, height}; }
    [[nodiscard]] Vec3 centre() const { return feet + up(height / 2.0f); }
    [[nodiscard]] bool isStandingTarget() const { return kind() == ActorKind::Target && solid; }
};

/// Returns the state of an actor as it was placed.
[[nodiscard]] ActorState startActor(const ActorSettings& placed, const GameSettings& settings);

/// Runs one tick of every actor, except one that is carried or ridden.
void tickActors(const GameTick& tick);

/// Returns the mover settings of a free-rolling actor: a ball that climbs small steps, in the character's gravity.
[[nodiscard]] CharacterSettings ballSettings(const ActorState& actor, const CharacterSettings& character);

} // namespace sightline
