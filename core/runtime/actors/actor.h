#pragma once

#include "character/body.h"

#include <optional>
#include <vector>

namespace sightline {

enum class ActorKind : std::uint8_t { Target, Pickup, Boulder, Turtle };

/// One placed actor. What all of a kind share is in that kind's own settings.
struct ActorSettings {
    ActorKind kind = ActorKind::Target;
    Vec3 feet = Vec3::Zero();
    float yaw = 0.0f;
    float health = 100.0f;     ///< A target's.
    std::vector<Vec2> route{}; ///< A turtle strolls through these x and z, measured from `feet`, and back to it.
    std::optional<float> steamHeight{};  ///< m, in place of every turtle's.
    std::optional<float> attackRadius{}; ///< m, likewise.

    bool operator==(const ActorSettings&) const = default;
};

struct TargetState {
    float damage = 0.0f;
    float lastHit = 0.0f;  ///< The damage of the latest hit.
    float sinceHit = 1e3f; ///< s
    bool down = false;     ///< Out of health: shots and the player pass through until it stands up again.
};

enum class TurtlePhase : std::uint8_t { Calm, WindingUp, CoolingDown };

struct TurtleState {
    float headYaw = 0.0f; ///< From the body's.
    float headPitch = 0.0f;
    TurtlePhase phase = TurtlePhase::Calm;
    bool steams = true;
    bool goesBack = false;       ///< Along its route.
    std::uint32_t nextPoint = 1; ///< 0 is where it was placed.
    std::uint32_t ticks = 0;
    float phaseSeconds = 0.0f;
    float floor = 0.0f; ///< Just ahead, as last probed.
};

struct ActorState : BodyState {
    float radius = 0.4f;
    float height = 1.8f;
    ActorKind kind = ActorKind::Target;
    bool asleep = false;      ///< A pickup or boulder at rest, which costs no collision query.
    bool thrown = false;      ///< A pickup that can still hurt.
    Vec3 home = Vec3::Zero(); ///< Where it was placed. An edit of that starts it afresh.
    TargetState target{};
    TurtleState turtle{};
    Eigen::Quaternion<float, Eigen::DontAlign> roll{1.0f, 0.0f, 0.0f, 0.0f}; ///< A boulder's.

    [[nodiscard]] Capsule body() const { return {feet, radius, height}; }
    [[nodiscard]] Vec3 centre() const { return feet + up(height / 2.0f); }
    [[nodiscard]] bool isSolid() const { return kind != ActorKind::Pickup && !target.down; }
    [[nodiscard]] bool isStandingTarget() const { return kind == ActorKind::Target && !target.down; }
};

/// As it was placed.
[[nodiscard]] ActorState startActor(const ActorSettings& settings, float boulderRadius);

/// How a loose actor moves: as a ball that takes small steps, in the character's gravity.
[[nodiscard]] CharacterSettings ballOf(const ActorState& actor, const CharacterSettings& character);

} // namespace sightline
