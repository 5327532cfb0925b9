#include "camera/arm.h"

namespace sightline {
namespace {

/// Casts rays from around the player's chest and records them, until the list is full.
struct FeelerCaster {
    const CollisionWorld& world;
    const Vec3& chest;
    Feelers& feelers;

    /// The ends are relative to the chest.
    [[nodiscard]] std::optional<Hit> cast(const Vec3& from, const Vec3& to) const {
        auto hit = world.castRay(rayBetween(chest + from, chest + to, RayFilter::IgnoreActors));
        feelers.push({from, hit ? Vec3(hit->point - chest) : to, hit.has_value()});
        return hit;
    }
};

/// A wall that the arm meets at a shallow angle needs a longer margin along the arm. This is the most that it grows by.
constexpr float maxMarginFactor = 2.5f;

/// The arm, as the feelers see it.
struct ArmLine {
    Vec3 direction;
    float length;
    float margin;

    [[nodiscard]] Vec3 end() const { return direction * (length + maxMarginFactor * margin); }
    [[nodiscard]] float lengthBefore(const Hit& hit, float depth) const {
        return depth - margin / std::max(std::abs(hit.normal.dot(direction)), 1.0f / maxMarginFactor);
    }
};

/// Looks for a way from `start` past one side of an obstacle that lies `depth` along the arm. `side` is the farthest
/// offset to try. Returns the point just behind the obstacle at which the way ends.
std::optional<Vec3> findWayPast(const FeelerCaster& caster, const ArmLine& arm, const Vec3& start, float depth,
                                const Vec3& side, bool triesHalfway) {
    const float startDepth = start.dot(arm.direction);
    const float endDepth = depth + side.norm();
    // The ray fans out, so that it has its offset where it passes the obstacle.
    const float spread = std::min((endDepth - startDepth) / std::max(depth - startDepth, 1e-3f), 2.0f);
    for (const float fraction : {1.0f, 0.5f}) {
        const Vec3 end = arm.direction * endDepth + side * (fraction * spread);
        if ((fraction == 1.0f || triesHalfway) && !caster.feelers.full() && !caster.cast(start, end)) {
            return end;
        }
    }
    return std::nullopt;
}

} // namespace

Clearance measureSpringArm(const CollisionWorld& world, const CameraCollisionSettings& settings, const Vec3& chest,
                           const Vec3& eye, Feelers& feelers) {
    constexpr float shortest = 0.1f;
    feelers.clear();
    const Vec3 arm = eye - chest;
    const auto hit = FeelerCaster{world, chest, feelers}.cast(Vec3::Zero(), arm + arm.normalized() * settings.margin);
    return hit ? Clearance{std::max(hit->distance - settings.margin, shortest), hit->object} : Clearance();
}

Clearance measureCalmArm(const CollisionWorld& world, const CameraCollisionSettings& settings, const Vec3& chest,
                         const Vec3& eye, Fan fan, Feelers& feelers) {
    feelers.clear();
    const FeelerCaster caster{world, chest, feelers};
    const ArmLine arm{(eye - chest).normalized(), (eye - chest).norm(), settings.margin};
    const Vec3 right = rightOf(yawOf(-arm.direction)) * settings.ignoredWidth * (fan == Fan::Wide ? 1.0f : 0.75f);
    const Vec3 upward = right.cross(-arm.direction);

    Clearance found;
    Vec3 start = Vec3::Zero();
    std::optional<Hit> hit = caster.cast(start, arm.end());
    while (hit) {
        const float depth = (hit->point - chest).dot(arm.direction);
        const Clearance blocked{std::max(arm.lengthBefore(*hit, depth), settings.minDistance), hit->object};
        if (blocked.length >= arm.length) {
            break;
        }
        const bool isFirst = !found.obstacle;
        found.obstacle = hit->object;
        const auto onLeft = findWayPast(caster, arm, start, depth, -right, isFirst);
        const auto onRight = findWayPast(caster, arm, start, depth, right, isFirst);
        const bool isNarrow = onLeft && onRight;
        auto way = onLeft ? onLeft : onRight;
        if (!way && isFirst) {
            way = findWayPast(caster, arm, start, depth, upward, false);
        }
        if (!way) {
            return blocked;
        }
        // A narrow obstacle is ignored even with the eye inside it, because the eye will soon be out again.
        if (feelers.full() || (isNarrow && way->dot(arm.direction) >= arm.length)) {
            break;
        }
        start = *way;
        hit = caster.cast(start, isNarrow ? arm.end() : Vec3(eye - chest));
        if (hit && !isNarrow) {
            return blocked; // The way does not lead to the eye, so this is the side of a wall and not its edge.
        }
        if (feelers.size() + 2 > maxFeelers) {
            break;
        }
    }
    return found;
}

ArmAction ArmState::action() const {
    constexpr float still = 0.05f; // m/s
    if (correction <= 0.0f) {
        return now.obstacle ? ArmAction::Ignoring : ArmAction::Clear;
    }
    if (speed < -still) {
        return ArmAction::PullingIn;
    }
    if (tightest().length < length() + 0.3f) {
        return ArmAction::Blocked;
    }
    return holdLeft > 0.0f ? ArmAction::Holding : ArmAction::EasingOut;
}

} // namespace sightline
