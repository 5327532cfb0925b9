#include "frames/frame_path.h"

#include "math/tick.h"

namespace sightline {

double snapToTick(double time) {
    const double tick = std::round(time);
    return std::abs(time - tick) < 1e-4 * ticksPerSecond ? tick : time;
}

FrameSample FrameLeg::at(double time) const {
    const double fraction = to.time > from.time ? (time - from.time) / (to.time - from.time) : 1.0;
    FrameSample sample{.time = time, .look = from.look + (to.look - from.look) * fraction};
    sample.player = to.player + (from.player - to.player) * static_cast<float>(1.0 - fraction);
    if (fraction < 1.0) {
        const double bend =
            fraction < cornerFraction ? fraction / cornerFraction : (1.0 - fraction) / (1.0 - cornerFraction);
        sample.player += cornerOffset * static_cast<float>(bend);
    }
    if (from.ground && to.ground) {
        sample.ground = mix(*from.ground, *to.ground, static_cast<float>(fraction));
    } else if (fraction >= 1.0) {
        sample.ground = to.ground;
    }
    return sample;
}

Vec3 FrameLeg::velocity() const {
    if (to.time <= from.time) {
        return Vec3::Zero();
    }
    return flat(to.player - from.player) / static_cast<float>(to.time - from.time);
}

namespace {

/// Restores the moment within a leg at which a braking player came to rest, assuming that they braked evenly.
FrameLeg withGentleStop(FrameLeg leg, const Vec3& earlier, const Vec3& before) {
    const auto ticks = static_cast<float>(leg.to.time - leg.from.time);
    const float startSpeed = before.norm() - (earlier.norm() - before.norm()) / 2.0f;
    const Vec3 rest = flat(leg.to.player - leg.from.player);
    // A game that moves in ticks covers its last distance about half a tick sooner than a smooth motion would.
    const float stopTime = std::max(2.0f * rest.norm() / std::max(startSpeed, 1e-6f) - 0.45f, 0.1f);
    if (ticks > 1.0f && stopTime < ticks) {
        leg.cornerFraction = stopTime / ticks;
        leg.cornerOffset = rest * (1.0f - stopTime / ticks);
    }
    return leg;
}

} // namespace

FrameLeg withCorner(FrameLeg leg, const Vec3& earlier, const Vec3& before, const Vec3& after) {
    constexpr float tolerance = 0.1f;
    const Vec3 change = before - after;
    const float size = change.norm();
    const bool wasSteady = (before - earlier).norm() < tolerance * size;
    if (!wasSteady && after.isZero() && before.norm() < earlier.norm()) {
        return withGentleStop(leg, earlier, before);
    }
    if (size < 1e-3f || !wasSteady) {
        return leg;
    }
    const Vec3 surplus = leg.velocity() - after;
    const float fraction = surplus.dot(change) / (size * size);
    if (fraction > 0.0f && fraction < 1.0f && (surplus - change * fraction).norm() < tolerance * size) {
        leg.cornerFraction = fraction;
        leg.cornerOffset = change * (fraction * (1.0f - fraction) * static_cast<float>(leg.to.time - leg.from.time));
    }
    return leg;
}

} // namespace sightline
