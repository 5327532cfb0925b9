#pragma once

#include "collision/collision_world.h"

#include <span>

namespace sightline {

struct TargetSettings {
    Vec3 feet = Vec3::Zero();
    float health = 100.0f;

    [[nodiscard]] Capsule body() const { return {feet, 0.4f, 1.8f}; }
    bool operator==(const TargetSettings&) const = default;
};

struct TargetState {
    float damage = 0.0f;
    float lastHit = 0.0f;  ///< The damage of the latest hit.
    float sinceHit = 1e3f; ///< s
    bool down = false;     ///< Out of health: shots and the player pass through until it stands up again.
};

void damageTarget(TargetState& target, const TargetSettings& settings, float damage);
void tickTarget(TargetState& target);

/// The host's world with the standing targets in it. Holds references only.
class WorldWithTargets final : public CollisionWorld {
public:
    /// Targets without a state are standing.
    WorldWithTargets(const CollisionWorld& world, std::span<const TargetSettings> targets,
                     std::span<const TargetState> states = {})
        : world_(&world), targets_(targets), states_(states) {}

    [[nodiscard]] std::optional<Hit> castRay(const Ray& ray) const override;
    [[nodiscard]] std::optional<Hit> sweepCapsule(const Capsule& capsule, const Vec3& motion) const override;
    [[nodiscard]] std::optional<Overlap> overlapCapsule(const Capsule& capsule) const override;

private:
    [[nodiscard]] bool isStanding(std::size_t index) const { return index >= states_.size() || !states_[index].down; }

    template <class Test> [[nodiscard]] std::optional<Hit> nearestHit(std::optional<Hit> best, const Test& test) const;

    const CollisionWorld* world_;
    std::span<const TargetSettings> targets_;
    std::span<const TargetState> states_;
};

} // namespace sightline
