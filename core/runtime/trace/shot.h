#pragma once

#include "collision/collision_world.h"
#include "math/fixed_list.h"
#include "properties/setting.h"

namespace sightline {

struct TraceSettings {
    float muzzleHeight = 1.0f;
    float range = 40.0f;
    float closeDistance = 10.0f;
    float elevationHeight = 0.75f;
    float elevationGain = 1.0f;
    float normalTolerance = 10.0f;
    float maxSlope = 50.0f;
    float maxStep = 0.45f;
    float rampClearance = 0.4f;
    float minPitch = 5.0f;
    float maxPitch = 45.0f;

    bool useElevation = true;
    bool useRamp = true;
    bool unevenRamps = false;
    float elevationSweep = 0.0f;

    void declare(SettingDeclarer& out) const {
        out.flag("use_elevation", useElevation,
                 "Whether a blocked shot may go over the obstacle. When off, the higher trace still looks for a ramp.");
        out.flag("use_ramp", useRamp, "Whether a blocked shot may follow a slope or stairs.");
        out.flag(
            "uneven_ramps", unevenRamps,
            "Whether a ramp may be uneven, as hills and winding stairs are. Its two normals are then not compared.");
        out.number("muzzle_height", muzzleHeight, metres(0.01f, 20), "The height above the feet at which shots start.");
        out.number("range", range, {"m", 0.1f, 10'000, 0.2f}, "How far a shot travels.");
        out.number("close_distance", closeDistance, {"m", 0, 10'000, 0.1f},
                   "A shot that the level blocks within this distance is tried again from higher up.");
        out.number("elevation_height", elevationHeight, metres(0, 20),
                   "How far above the muzzle the elevation trace runs.");
        out.number("elevation_gain", elevationGain, metres(0.01f, 100),
                   "How much farther than the forward trace the elevation trace must reach to be used.");
        out.number("elevation_sweep", elevationSweep, angles(0, 80),
                   "If a shot would still stop within the close distance, the elevation trace tilts up by as much as "
                   "this, and down by half of it, to find a target. 0 switches that off.");
        out.number("normal_tolerance", normalTolerance, angles(0, 180),
                   "Two hits whose normals differ by more than this are not on one ramp.");
        out.number("max_slope", maxSlope, angles(0, 89), "The steepest surface that a shot follows.");
        out.number("max_step", maxStep, metres(0.01f, 5),
                   "The tallest riser that counts as a stair and not as a wall.");
        out.number("ramp_clearance", rampClearance, metres(0.05f, 5),
                   "How high above a ramp the shot flies. Much less than 0.4 m clips stairs.");
        out.number("min_pitch", minPitch, angles(-90, 90),
                   "Looking higher than this counts as deliberate aiming, and the shot goes direct.");
        out.number("max_pitch", maxPitch, angles(-90, 90),
                   "Looking lower than this counts as deliberate aiming, and the shot goes direct.");
    }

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
    SweptToTarget,
};
inline constexpr TraceReason lastTraceReason = TraceReason::SweptToTarget;

struct TraceSegment {
    TraceKind kind = TraceKind::Ground;
    Vec3 from = Vec3::Zero();
    Vec3 to = Vec3::Zero(); ///< Where it stopped.
    std::optional<Hit> hit{};
    TraceReason reason = TraceReason::ReachedRange;
};

/// The measurements behind the shot's decisions. Each is set once the shot reaches the test that uses it.
struct ShotMeasures {
    float pitch = 0.0f;
    float elevationGain = 0.0f;
    float normalAngle = 0.0f;
    float slope = 0.0f;
};

inline constexpr std::size_t maxRampSegments = 13;

struct Shot {
    TraceKind result = TraceKind::Forward; ///< Never `Ground`.
    Vec3 end = Vec3::Zero();
    std::optional<Hit> hit{};
    FixedList<TraceSegment, 3 + maxRampSegments> segments;
    ShotMeasures measures;
};

[[nodiscard]] inline bool isTarget(const std::optional<Hit>& hit) {
    return hit && hit->object.kind == ObjectKind::Target;
}

/// Casts one segment. Its reason says only how it ended; the caller refines that.
[[nodiscard]] inline TraceSegment castSegment(const CollisionWorld& world, TraceKind kind, const Ray& ray) {
    // Levels are built on a grid, so a horizontal trace often runs exactly along an edge, where physics engines
    // disagree. Cast it 1 mm higher.
    const Vec3 offEdge = up(kind == TraceKind::Forward || kind == TraceKind::Elevation ? 1e-3f : 0.0f);
    auto hit = world.castRay({ray.origin + offEdge, ray.direction, ray.length, ray.filter});
    if (!hit) {
        return {kind, ray.origin, ray.at(ray.length), hit, TraceReason::ReachedRange};
    }
    if (offEdge.y() > 0.0f) { // Move the hit back to where the unraised trace meets that face.
        hit->distance =
            std::max(hit->distance + hit->normal.dot(offEdge) / std::min(hit->normal.dot(ray.direction), -0.02f), 0.0f);
        hit->point = ray.at(hit->distance);
    }
    return {kind, ray.origin, hit->point, hit, isTarget(hit) ? TraceReason::HitTarget : TraceReason::HitLevel};
}

} // namespace sightline
