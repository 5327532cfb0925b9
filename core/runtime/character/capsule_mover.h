#pragma once

#include "character/character_settings.h"

namespace sightline {

/// What the body rests on.
struct Footing {
    Vec3 feet = Vec3::Zero();
    float height = 0.0f; ///< Of the contact. On a stair's edge that is above the feet.
    Vec3 normal = Vec3::UnitY();
    bool onActor = false;
};

struct Slide {
    Vec3 feet = Vec3::Zero();
    Vec3 velocity = Vec3::Zero(); ///< Less whatever went into the surfaces met.
    bool blocked = false;         ///< By something too steep to walk on.
};

/// Moves a capsule through the world. Every move is a sweep, so no speed passes through a surface.
class CapsuleMover {
public:
    CapsuleMover(const CollisionWorld& world, const CharacterSettings& settings);

    [[nodiscard]] const CharacterSettings& settings() const { return *settings_; }

    /// The nearest place where the body overlaps nothing.
    [[nodiscard]] Vec3 freed(Vec3 feet) const;

    /// One tick of level `velocity` along the ground: up slopes and steps, and along walls.
    [[nodiscard]] Slide walk(const Footing& from, const Vec3& velocity) const;

    /// One tick through the air. It slides down steep faces and never gains height from one.
    [[nodiscard]] Slide fly(const Vec3& feet, const Vec3& velocity) const;

    /// Where the body comes to rest within `depth` below, if it can stand there.
    [[nodiscard]] std::optional<Footing> findFooting(const Vec3& feet, float depth) const;

private:
    [[nodiscard]] std::optional<Hit> sweep(const Vec3& feet, const Vec3& motion) const;
    [[nodiscard]] bool isWalkable(const Vec3& normal) const;
    [[nodiscard]] bool canStandOn(const Hit& hit) const;
    [[nodiscard]] bool isWedged(const Vec3& feet) const;
    [[nodiscard]] Slide slideLevel(const Vec3& feet, const Vec3& velocity) const;
    [[nodiscard]] std::optional<Slide> stepUp(const Footing& from, const Vec3& velocity) const;

    const CollisionWorld* world_;
    const CharacterSettings* settings_;
    float flattestNormal_; ///< The upward part of the steepest walkable normal.
};

} // namespace sightline
