#include "trace/ramp.h"

namespace sightline {
namespace {

constexpr float probeSpacing = 0.15f;
constexpr std::size_t maxProbes = 400;

/// The surface's heights at even steps along the shot. They never decrease, so the shot levels out over a crest.
struct Profile {
    float start = 0.0f;
    float spacing = 0.0f;
    FixedList<float, maxProbes + 1> heights;

    [[nodiscard]] float distanceOf(std::size_t probe) const { return start + spacing * static_cast<float>(probe); }
};

using Bends = FixedList<std::size_t, maxRampSegments + 1>;

Vec3 pointAlong(const Ray& forward, float distance, float height) { return flat(forward.at(distance)) + up(height); }

std::optional<Hit> probeDown(const CollisionWorld& world, const Vec3& from, float depth) {
    return world.castRay({from, up(-1.0f), depth, RayFilter::IgnoreActors});
}

Profile probeSurface(const CollisionWorld& world, const TraceSettings& settings, const Ray& forward, float start) {
    const float length = forward.length - start;
    const float probes = std::clamp(std::ceil(length / probeSpacing), 1.0f, static_cast<float>(maxProbes));
    Profile profile{.start = start, .spacing = length / probes, .heights = {}};
    const float steepest = std::tan(radians(settings.maxSlope));
    const float minNormalY = std::cos(radians(settings.maxSlope + 0.01f));
    const float reach = settings.maxStep + profile.spacing * steepest;

    float height = forward.origin.y() - settings.rampClearance;
    float climbable = height + reach; // One step above the steepest slope from any earlier probe.
    bool climbing = true;
    profile.heights.push(height);
    for (std::size_t probe = 1; probe <= static_cast<std::size_t>(probes); ++probe) {
        const Vec3 above = pointAlong(forward, profile.distanceOf(probe), height + reach);
        if (const auto surface = climbing ? probeDown(world, above, reach) : std::nullopt) {
            climbing = surface->normal.y() >= minNormalY && surface->point.y() <= climbable;
            if (climbing) {
                height = std::max(height, surface->point.y());
            }
        }
        climbable = std::min(climbable + profile.spacing * steepest, height + reach);
        profile.heights.push(height);
    }
    return profile;
}

/// Chooses the few probes to join with straight segments. A segment may pass above a stair's treads, but must clear
/// their front edges.
Bends chooseBends(const Profile& profile, const TraceSettings& settings) {
    const float allowedAbove = std::max(settings.rampClearance * 0.375f, 1e-3f);
    const float allowedBelow = std::max(settings.maxStep, 1e-3f);
    const auto& heights = profile.heights;

    // The crest is always a bend, so that the last segment is exactly level.
    const auto crest = static_cast<std::size_t>(
        std::find_if(heights.begin(), heights.end(), [&](float height) { return height > heights.back() - 1e-3f; }) -
        heights.begin());
    Bends bends;
    bends.push(0);
    if (crest > 0 && crest + 1 < heights.size()) {
        bends.push(crest);
    }
    bends.push(heights.size() - 1);

    while (!bends.full()) {
        float worst = 1.0f;
        std::size_t worstProbe = 0;
        std::size_t worstSpan = 0;
        for (std::size_t span = 1; span < bends.size(); ++span) {
            const std::size_t first = bends[span - 1];
            const std::size_t last = bends[span];
            for (std::size_t probe = first + 1; probe < last; ++probe) {
                const float fraction = static_cast<float>(probe - first) / static_cast<float>(last - first);
                const float above = heights[probe] - mix(heights[first], heights[last], fraction);
                if (const float error = std::max(above / allowedAbove, -above / allowedBelow); error > worst) {
                    worst = error;
                    worstProbe = probe;
                    worstSpan = span;
                }
            }
        }
        if (worstSpan == 0) {
            break;
        }
        bends.insert(worstSpan, worstProbe);
    }
    return bends;
}

} // namespace

TraceReason testForRamp(const CollisionWorld& world, const TraceSettings& settings, const Ray& forward, const Hit& low,
                        const Hit& high, ShotMeasures& measures) {
    const float run = high.distance - low.distance;
    const float rise = high.point.y() - low.point.y();
    measures.normalAngle = angleBetween(low.normal, high.normal);
    measures.slope = degrees(std::atan2(rise, std::max(run, 0.0f)));
    if (measures.normalAngle > settings.normalTolerance && !settings.unevenRamps) {
        return TraceReason::NormalsDiffer;
    }
    constexpr float standOff = 0.02f;
    if (run <= standOff) {
        return TraceReason::TooSteep;
    }

    // Probe from the elevation trace, which is known to be in the open, starting just before the low hit: the face
    // of a crate shows there as a drop to the floor.
    const int probes = static_cast<int>(std::clamp(std::ceil(run / probeSpacing), 1.0f, 64.0f));
    float firstHeight = 0.0f;
    float lastHeight = 0.0f;
    for (int probe = 0; probe <= probes; ++probe) {
        const float fraction = static_cast<float>(probe) / static_cast<float>(probes);
        const Vec3 above = pointAlong(forward, low.distance - standOff + run * fraction, high.point.y());
        const float expected = low.point.y() + rise * fraction;
        const auto surface = probeDown(world, above, rise + settings.maxStep);
        const auto isNear = [&](float height) {
            return std::abs(surface->point.y() - height) <= settings.maxStep + standOff;
        };
        // Between its ends, an uneven ramp may leave the straight line, but never by a whole step at once.
        const bool mayWander = settings.unevenRamps && probe > 0 && probe < probes;
        if (!surface || !(isNear(expected) || (mayWander && isNear(lastHeight)))) {
            return TraceReason::SurfaceBreaks;
        }
        lastHeight = surface->point.y();
        if (probe == 0) {
            firstHeight = lastHeight;
        }
    }
    // On stairs the hits land anywhere on two risers, so only the treads give the true slope.
    measures.slope = degrees(std::atan2(lastHeight - firstHeight, run));
    return measures.slope > settings.maxSlope + 0.01f ? TraceReason::TooSteep : TraceReason::RampFound;
}

void followRamp(const CollisionWorld& world, const TraceSettings& settings, const Ray& forward, const Hit& low,
                Shot& shot) {
    const float lead = settings.rampClearance / std::tan(radians(std::max(shot.measures.slope, 1.0f)));
    const Profile profile = probeSurface(world, settings, forward, std::max(low.distance - lead, 0.0f));
    const Bends bends = chooseBends(profile, settings);
    const auto pointAt = [&](std::size_t probe) {
        return pointAlong(forward, profile.distanceOf(probe), profile.heights[probe] + settings.rampClearance);
    };

    float remaining = forward.length - profile.start;
    for (std::size_t span = 1; span < bends.size(); ++span) {
        const Vec3 from = pointAt(bends[span - 1]);
        const Vec3 way = pointAt(bends[span]) - from;
        const bool last = span + 1 == bends.size() || way.norm() >= remaining;
        shot.segments.push(
            castSegment(world, TraceKind::Ramp, {from, way.normalized(), last ? remaining : way.norm()}));
        if (last || shot.segments.back().hit) {
            return;
        }
        shot.segments.back().reason = TraceReason::Bends;
        remaining -= way.norm();
    }
}

} // namespace sightline
