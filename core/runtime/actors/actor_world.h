#pragma once

#include "actors/actor.h"

#include <span>

namespace sightline {

/// The host's world with the solid actors in it. Holds references only.
class ActorWorld final : public CollisionWorld {
public:
    ActorWorld(const CollisionWorld& level, std::span<const ActorState> actors) : level_(&level), actors_(actors) {}

    /// The same world, in which one actor is not solid.
    [[nodiscard]] ActorWorld without(std::optional<std::uint32_t> actor) const {
        ActorWorld world = *this;
        world.ignored_ = actor;
        return world;
    }
    /// The same world as an actor meets it, with the player's body in it. Rays pass through that.
    [[nodiscard]] ActorWorld withPlayer(const Capsule& body) const {
        ActorWorld world = *this;
        world.player_ = body;
        return world;
    }

    [[nodiscard]] std::span<const ActorState> actors() const { return actors_; }
    /// Whether the level alone leaves the way between two points open.
    [[nodiscard]] bool sees(const Vec3& from, const Vec3& to) const;

    [[nodiscard]] std::optional<Hit> castRay(const Ray& ray) const override;
    [[nodiscard]] std::optional<Hit> sweepCapsule(const Capsule& capsule, const Vec3& motion) const override;
    [[nodiscard]] std::optional<Overlap> overlapCapsule(const Capsule& capsule) const override;

private:
    /// Calls `visit(body, object)` for the solid actors that come within `reach` of `middle` on the plan.
    template <class Visit> void forBodiesNear(const Vec3& middle, float reach, const Visit& visit) const;

    const CollisionWorld* level_;
    std::span<const ActorState> actors_;
    std::optional<std::uint32_t> ignored_;
    std::optional<Capsule> player_;
};

} // namespace sightline
