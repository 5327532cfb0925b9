#pragma once

#include "collision/collision_world.h"
#include "math/fixed_list.h"

namespace sightline {

struct TraceSettings {
    float muzzleHeight = 1.0f;     ///< m above the feet.
    float range = 40.0f;           ///< m
    float closeDistance = 10.0f;   ///< m within which a blocked shot is tried again from higher up.
    float elevationHeight = 0.75f; ///< m above the muzzle.
    float elevationGain = 1.0f;    ///< m farther that the higher shot must get to win.
    float normalTolerance = 10.0f; ///< Degrees between two normals that still count as one surface.
    float maxSlope = 50.0f;        ///< Degrees that a shot climbs.
    float maxStep = 0.45f;         ///< m. A taller riser is a wall, not a stair.
    float rampClearance = 0.4f;    ///< m above the surface. Much less and the shot clips the noses of stairs.
    float minPitch = 5.0f;         ///< Degrees down. Above this line of sight the player aims on purpose.
    float maxPitch = 45.0f;        ///< Degrees down. Likewise below this one.

    bool useElevation = true; ///< Off, the higher trace never wins, though it still looks for a ramp.
    bool useRamp = true;

    bool operator==(const TraceSettings&) const = default;
};

enum class TraceKind : std::uint8_t { Ground, Direct, Forward, Elevation, Ramp };

/// The test that a segment ended with, which decided what came next.
enum class TraceReason : std::uint8_t {
    HitTarget,
    PitchOutsideLimits,
    LookingAtGround,
    ReachedRange,
    HitLevel,
    BlockedFar,
    BlockedClose,
    NoHeadroom,
    ClearedObstacle,
    NormalsDiffer,
    TooSteep,
    SurfaceBreaks,
    RampFound,
    StageOff,
    Bends,
};

struct TraceSegment {
    TraceKind kind = TraceKind::Ground;
    Vec3 from = Vec3::Zero();
    Vec3 to = Vec3::Zero(); ///< Where it stopped.
    std::optional<Hit> hit{};
    TraceReason reason = TraceReason::ReachedRange;
};

/// The numbers behind the decisions. Each is set once the shot gets as far as its test.
struct ShotMeasures {
    float pitch = 0.0f;
    float elevationGain = 0.0f;
    float normalAngle = 0.0f;
    float slope = 0.0f;
};

inline constexpr std::size_t mostRampSegments = 13;

struct Shot {
    TraceKind result = TraceKind::Forward; ///< Never `Ground`.
    Vec3 end = Vec3::Zero();
    std::optional<Hit> hit{};
    FixedList<TraceSegment, 3 + mostRampSegments> segments;
    ShotMeasures measures;
};

[[nodiscard]] inline bool isTarget(const std::optional<Hit>& hit) {
    return hit && hit->object.kind == ObjectKind::Target;
}

/// Casts one segment. Its reason says only how it ended; the caller refines that.
[[nodiscard]] inline TraceSegment castSegment(const CollisionWorld& world, TraceKind kind, const Ray& ray) {
    // Levels are built on a grid, so a level trace often runs exactly along an edge, where no two physics engines
    // agree.
    const Vec3 offEdge = up(kind == TraceKind::Forward || kind == TraceKind::Elevation ? 1e-3f : 0.0f);
    auto hit = world.castRay({ray.origin + offEdge, ray.direction, ray.length, ray.filter});
    if (!hit) {
        return {kind, ray.origin, ray.at(ray.length), hit, TraceReason::ReachedRange};
    }
    if (offEdge.y() > 0.0f) { // Back to where the trace itself meets that face.
        hit->distance =
            std::max(hit->distance + hit->normal.dot(offEdge) / std::min(hit->normal.dot(ray.direction), -0.02f), 0.0f);
        hit->point = ray.at(hit->distance);
    }
    return {kind, ray.origin, hit->point, hit, isTarget(hit) ? TraceReason::HitTarget : TraceReason::HitLevel};
}

} // namespace sightline
