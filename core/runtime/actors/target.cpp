#include "actors/target.h"

#include "collision/capsule.h"
#include "math/tick.h"

namespace sightline {

void damageTarget(TargetState& target, const TargetSettings& settings, float damage) {
    target.damage += damage;
    target.lastHit = damage;
    target.sinceHit = 0.0f;
    target.down = target.damage >= settings.health;
}

void tickTarget(TargetState& target) {
    constexpr float secondsDown = 2.5f;
    target.sinceHit += tickSeconds;
    if (target.down && target.sinceHit >= secondsDown) {
        target = {};
    }
}

template <class Test> std::optional<Hit> WorldWithTargets::nearestHit(std::optional<Hit> best, const Test& test) const {
    for (std::uint32_t index = 0; index < targets_.size(); ++index) {
        if (auto hit = isStanding(index) ? test(targets_[index].body()) : std::nullopt) {
            hit->object = {ObjectKind::Target, index};
            keepNearer(best, hit);
        }
    }
    return best;
}

std::optional<Hit> WorldWithTargets::castRay(const Ray& ray) const {
    if (ray.filter == RayFilter::IgnoreTargets) {
        return world_->castRay(ray);
    }
    return nearestHit(world_->castRay(ray), [&](const Capsule& body) { return castRayAt(body, ray); });
}

std::optional<Hit> WorldWithTargets::sweepCapsule(const Capsule& capsule, const Vec3& motion) const {
    const Vec3 direction = motion.normalized();
    const float length = motion.norm();
    return nearestHit(world_->sweepCapsule(capsule, motion), [&](const Capsule& body) {
        return sweepAgainstConvex(capsule, direction, length, [&](const Vec3& feet) {
            return separationFrom(body, {feet, capsule.radius, capsule.height});
        });
    });
}

std::optional<Overlap> WorldWithTargets::overlapCapsule(const Capsule& capsule) const {
    auto deepest = world_->overlapCapsule(capsule);
    for (std::size_t index = 0; index < targets_.size(); ++index) {
        if (isStanding(index)) {
            keepDeeper(deepest, overlapOf(capsule, separationFrom(targets_[index].body(), capsule)));
        }
    }
    return deepest;
}

} // namespace sightline
