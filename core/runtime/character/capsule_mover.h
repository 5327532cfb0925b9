#pragma once

#include "character/character_settings.h"

namespace sightline {

/// Where the body stands, and on what.
struct Footing {
    Vec3 feet = Vec3::Zero();
    float height = 0.0f; ///< The contact's height. On a stair's edge that is above the feet.
    Vec3 normal = Vec3::UnitY();
    bool onActor = false;
};

struct Slide {
    Vec3 feet = Vec3::Zero();
    Vec3 velocity = Vec3::Zero(); ///< The velocity that is left after sliding.
    bool blocked = false;         ///< It hit something too steep to walk on.
    bool stalled = false;         ///< It met more surfaces than one move resolves, as at the bottom of a hollow.
};

/// Moves a capsule through the world. Every move is a sweep, so no speed passes through a surface.
class CapsuleMover {
public:
    CapsuleMover(const CollisionWorld& world, const CharacterSettings& settings);

    [[nodiscard]] const CharacterSettings& settings() const { return *settings_; }

    /// Returns the nearest position at which the body overlaps nothing.
    [[nodiscard]] Vec3 depenetrate(Vec3 feet) const;

    /// Moves for one tick at a horizontal `velocity`: up slopes and steps, and along walls.
    [[nodiscard]] Slide walk(const Footing& from, const Vec3& velocity) const;

    /// Moves for one tick through the air. The body slides down steep faces and never gains height from one.
    [[nodiscard]] Slide fly(const Vec3& feet, const Vec3& velocity) const;

    /// Returns where the body comes to rest within `depth` below, if it can stand there.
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
    float minNormalY_; ///< The y of the steepest walkable normal.
};

} // namespace sightline
