#include "trace/gun_trace.h"

#include "trace/ramp.h"

namespace sightline {
namespace {

/// Returns the free height above `from`, up to `wanted`.
float headroom(const CollisionWorld& world, const Vec3& from, float wanted) {
    constexpr float underCeiling = 0.05f;
    const auto ceiling = world.castRay({from, up(1.0f), wanted + underCeiling, RayFilter::IgnoreActors});
    return ceiling ? std::max(ceiling->distance - underCeiling, 0.0f) : wanted;
}

void endWith(Shot& shot, const TraceSegment& winner) {
    shot.result = winner.kind;
    shot.end = winner.to;
    shot.hit = winner.hit;
}

/// Returns whether the shot goes direct.
bool traceGround(Shot& shot, const CollisionWorld& world, const TraceSettings& settings, const Vec3& feet,
                 const Aim& aim) {
    const Vec3 muzzle = feet + up(settings.muzzleHeight);
    // A high camera pivot must not put the start above the ceiling.
    const float rise = aim.height - settings.muzzleHeight;
    const Vec3 start = muzzle + up(rise > 0.0f ? headroom(world, muzzle, rise) : rise);
    const Vec3 sight = directionOf(aim.yaw, aim.pitch);
    TraceSegment ground = castSegment(world, TraceKind::Ground, {start, sight, settings.range});
    if (!isTarget(ground.hit)) {
        const bool deliberate = aim.pitch < settings.minPitch || aim.pitch > settings.maxPitch;
        ground.reason = deliberate ? TraceReason::PitchOutsideLimits : TraceReason::LookingAtGround;
    }
    shot.segments.push(ground);
    if (ground.reason == TraceReason::LookingAtGround) {
        return false;
    }
    const Vec3 toEnd = ground.to - muzzle;
    const Vec3 direction = toEnd.norm() > 1e-4f ? toEnd.normalized() : sight;
    shot.segments.push(castSegment(world, TraceKind::Direct, {muzzle, direction, settings.range}));
    endWith(shot, shot.segments.back());
    return true;
}

/// Tilts the elevation trace, the least first, and returns the first one that hits a target.
std::optional<TraceSegment> sweepForTarget(const CollisionWorld& world, const TraceSettings& settings,
                                           const Ray& elevated) {
    constexpr float step = 2.5f; // At 10 m, this is a quarter of a target's height.
    for (int count = 1; static_cast<float>(count) * step <= settings.elevationSweep; ++count) {
        for (const float tilt : {static_cast<float>(count) * step, static_cast<float>(count) * -step}) {
            if (tilt < -settings.elevationSweep / 2.0f) {
                continue;
            }
            const float length = std::min(settings.closeDistance / std::cos(radians(tilt)), settings.range);
            const Vec3 direction = elevated.direction * std::cos(radians(tilt)) + up(std::sin(radians(tilt)));
            if (TraceSegment tilted = castSegment(world, TraceKind::Elevation, {elevated.origin, direction, length});
                isTarget(tilted.hit)) {
                tilted.reason = TraceReason::SweptToTarget;
                return tilted;
            }
        }
    }
    return std::nullopt;
}

void traceElevation(Shot& shot, const CollisionWorld& world, const TraceSettings& settings, const Ray& level,
                    const Hit& blocked) {
    const float rise = headroom(world, level.origin, settings.elevationHeight);
    if (rise < 1e-2f) {
        shot.segments.back().reason = TraceReason::NoHeadroom;
        return;
    }
    shot.segments.back().reason = TraceReason::BlockedClose;

    const Ray elevated{level.origin + up(rise), level.direction, level.length};
    TraceSegment high = castSegment(world, TraceKind::Elevation, elevated);
    shot.measures.elevationGain = (high.to - high.from).norm() - blocked.distance;
    if (!high.hit) {
        high.reason = TraceReason::ClearedObstacle;
    } else if (!isTarget(high.hit)) {
        high.reason = settings.useRamp ? testForRamp(world, settings, level, blocked, *high.hit, shot.measures)
                                       : TraceReason::StageOff;
    }
    shot.segments.push(high);

    if (high.reason == TraceReason::RampFound) {
        followRamp(world, settings, level, blocked, shot);
        endWith(shot, shot.segments.back());
    } else if (settings.useElevation && (isTarget(high.hit) || shot.measures.elevationGain >= settings.elevationGain)) {
        endWith(shot, high);
    }

    const bool stopsClose =
        shot.hit && !isTarget(shot.hit) && flat(shot.end - level.origin).norm() <= settings.closeDistance;
    if (const auto tilted =
            stopsClose && settings.useElevation ? sweepForTarget(world, settings, elevated) : std::nullopt) {
        shot.segments.keepIf([](const TraceSegment& segment) { return segment.kind < TraceKind::Elevation; });
        shot.segments.push(*tilted);
        endWith(shot, *tilted);
    }
}

} // namespace

Shot traceShot(const CollisionWorld& world, const TraceSettings& settings, const Vec3& feet, const Aim& aim) {
    Shot shot;
    shot.measures.pitch = aim.pitch;
    if (traceGround(shot, world, settings, feet, aim)) {
        return shot;
    }

    // The muzzle is on the body's axis, so that it cannot poke through a thin wall.
    const Ray level{feet + up(settings.muzzleHeight), forwardOf(aim.yaw), settings.range};
    const TraceSegment forward = castSegment(world, TraceKind::Forward, level);
    shot.segments.push(forward);
    endWith(shot, forward);
    if (!forward.hit || isTarget(forward.hit)) {
        return shot;
    }
    if (forward.hit->distance > settings.closeDistance) {
        shot.segments.back().reason = TraceReason::BlockedFar;
    } else if (settings.useElevation || settings.useRamp) {
        traceElevation(shot, world, settings, level, *forward.hit);
    }
    return shot;
}

} // namespace sightline
