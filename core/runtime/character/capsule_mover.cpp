#include "character/capsule_mover.h"

#include "math/fixed_list.h"
#include "math/tick.h"

namespace sightline {
namespace {

constexpr std::size_t maxContacts = 5;
using Planes = FixedList<Vec3, maxContacts>;

/// Returns the nearest velocity that goes into none of the planes: along one plane, along a crease, or zero in a
/// corner.
Vec3 clipped(const Vec3& velocity, const Planes& planes) {
    const auto allowed = [&](const Vec3& candidate) {
        return std::all_of(planes.begin(), planes.end(),
                           [&](const Vec3& normal) { return candidate.dot(normal) >= -1e-4f; });
    };
    if (allowed(velocity)) {
        return velocity;
    }
    for (const Vec3& normal : planes) {
        if (Vec3 along = velocity - normal * velocity.dot(normal); velocity.dot(normal) < 0.0f && allowed(along)) {
            return along;
        }
    }
    Vec3 best = Vec3::Zero();
    for (std::size_t i = 0; i < planes.size(); ++i) {
        for (std::size_t j = 0; j < i; ++j) {
            const Vec3 crease = planes[i].cross(planes[j]).normalized();
            const Vec3 along = crease * crease.dot(velocity);
            if (along.squaredNorm() > best.squaredNorm() && allowed(along)) {
                best = along;
            }
        }
    }
    return best;
}

/// Moves `feet` up to the hit, or all the way, and returns the fraction of the motion that is left.
float advance(Vec3& feet, const Vec3& motion, const std::optional<Hit>& hit) {
    const float fraction = hit ? hit->distance / motion.norm() : 1.0f;
    feet += motion * fraction;
    return 1.0f - fraction;
}

} // namespace

CapsuleMover::CapsuleMover(const CollisionWorld& world, const CharacterSettings& settings)
    : world_(&world), settings_(&settings), minNormalY_(std::cos(radians(settings.maxSlope + 0.1f))) {}

std::optional<Hit> CapsuleMover::sweep(const Vec3& feet, const Vec3& motion) const {
    return motion.squaredNorm() > 1e-12f ? world_->sweepCapsule(settings_->bodyAt(feet), motion) : std::nullopt;
}

bool CapsuleMover::isWalkable(const Vec3& normal) const { return normal.y() >= minNormalY_; }

bool CapsuleMover::canStandOn(const Hit& hit) const {
    if (hit.object.isActor() || hit.normal.y() < 0.05f) {
        return false;
    }
    if (isWalkable(hit.normal)) {
        return true;
    }
    // The round end meets a stair's edge at a steep angle, so look at the tread just behind the edge.
    constexpr float inset = 0.02f;
    constexpr float reach = 0.05f;
    const Vec3 above = hit.point - flat(hit.normal).normalized() * inset + up(reach);
    const auto tread = world_->castRay({above, up(-1.0f), 2.0f * reach, RayFilter::IgnoreActors});
    // The ray can start inside a steep face and find the floor that runs on beneath it; that is lower than the contact.
    return tread && isWalkable(tread->normal) && (above - tread->point).dot(tread->normal) > 0.0f &&
           std::abs((hit.point - tread->point).dot(tread->normal)) < inset;
}

bool CapsuleMover::isWedged(const Vec3& feet) const {
    // On a free slope the body falls by the drop times the squared sine of the slope. If it falls less, it is wedged.
    constexpr float drop = 0.05f;
    const Slide slide = fly(feet, up(-drop / tickSeconds));
    return feet.y() - slide.feet.y() < 0.9f * drop * (1.0f - minNormalY_ * minNormalY_);
}

Vec3 CapsuleMover::depenetrate(Vec3 feet) const {
    for (std::size_t attempt = 0; attempt < maxContacts; ++attempt) {
        const auto overlap = world_->overlapCapsule(settings_->bodyAt(feet));
        if (!overlap || overlap->depth < 1e-3f) {
            break;
        }
        // The push is swept, so that leaving one surface cannot carry the body through another.
        const Vec3 push = overlap->normal * overlap->depth;
        feet = fly(feet, push / tickSeconds).feet;
    }
    return feet;
}

Slide CapsuleMover::slideLevel(const Vec3& feet, const Vec3& velocity) const {
    Slide slide{feet, velocity, false};
    Planes walls;
    Vec3 ground = Vec3::UnitY();
    float seconds = tickSeconds;
    for (std::size_t contact = 0; contact < maxContacts && seconds > 0.0f; ++contact) {
        const Vec3 motion = (slide.velocity - up(slide.velocity.dot(ground) / ground.y())) * seconds;
        const auto hit = sweep(slide.feet, motion);
        seconds *= advance(slide.feet, motion, hit);
        if (hit && isWalkable(hit->normal)) {
            ground = hit->normal;
        } else if (hit) {
            // Treated as upright, so that pushing at a steep slope neither climbs it nor jitters. A flat ceiling
            // has no sideways normal, and blocks the way that the ground was lifting the body.
            const Vec3 sideways = flat(hit->normal).norm() > 1e-2f ? flat(hit->normal) : flat(ground);
            walls.push(sideways.normalized());
            slide.velocity = clipped(velocity, walls);
            slide.blocked = true;
        }
    }
    slide.stalled = seconds > 0.0f;
    return slide;
}

std::optional<Slide> CapsuleMover::stepUp(const Footing& from, const Vec3& velocity) const {
    Vec3 raised = from.feet;
    const Vec3 lift = up(settings_->stepHeight);
    advance(raised, lift, sweep(raised, lift));

    Slide slide = slideLevel(raised, velocity);
    const Vec3 drop = up(from.feet.y() - slide.feet.y());
    const auto landing = sweep(slide.feet, drop);
    if (!landing || landing->point.y() > from.height + settings_->stepHeight + 1e-3f || !canStandOn(*landing)) {
        return std::nullopt;
    }
    advance(slide.feet, drop, landing);
    return slide;
}

Slide CapsuleMover::walk(const Footing& from, const Vec3& velocity) const {
    Slide low = slideLevel(from.feet, velocity);
    if (low.blocked || low.stalled) {
        const auto high = stepUp(from, velocity);
        if (high && (high->feet - low.feet).dot(velocity.normalized()) > 1e-4f) {
            return *high;
        }
    }
    return low;
}

Slide CapsuleMover::fly(const Vec3& feet, const Vec3& velocity) const {
    Slide slide{feet, velocity, false};
    Planes planes;
    float seconds = tickSeconds;
    while (!planes.full() && seconds > 0.0f) {
        const Vec3 motion = slide.velocity * seconds;
        const auto hit = sweep(slide.feet, motion);
        seconds *= advance(slide.feet, motion, hit);
        if (!hit) {
            break;
        }
        if (isWalkable(hit->normal)) {
            planes.push(hit->normal);
        } else {
            slide.blocked = true;
            const bool wouldLift = hit->normal.y() > 0.0f && flat(slide.velocity).dot(hit->normal) < -1e-4f;
            planes.push(wouldLift ? flat(hit->normal).normalized() : hit->normal);
        }
        slide.velocity = clipped(velocity, planes);
    }
    return slide;
}

std::optional<Footing> CapsuleMover::findFooting(const Vec3& feet, float depth) const {
    const auto hit = sweep(feet, up(-depth));
    if (!hit) {
        return std::nullopt;
    }
    const Vec3 rest = feet - up(hit->distance);
    if (canStandOn(*hit)) {
        return Footing{rest, hit->point.y(), hit->normal};
    }
    if (isWedged(rest)) {
        return Footing{rest, rest.y(), Vec3::UnitY(), hit->object.isActor()};
    }
    return std::nullopt;
}

} // namespace sightline
